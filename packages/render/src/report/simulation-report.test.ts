import { Chance, mergeTallies, Simulation, subjectForDeck, withDeck } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, parseContent } from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import { reportPage } from './html/page.ts';
import { simulationReport } from './simulation-report.ts';
import { storedReport, storeResults } from './stored-results.ts';
import { builtInSetup, quietBlock, studyOf, tallyOf } from './testing.ts';
import { reportText } from './text.ts';

function reportOn(subject, games, changes) {
  const study = studyOf(subject, changes);
  return simulationReport(study, tallyOf(study, games));
}

/** Lost at the end of round 1 on a roll of `least` or more, and otherwise won in round 2. */
const gamble = (least) =>
  quietBlock(`goals: [{ survive: 2 }]
special-rules:
  - title: Fate
    when: { end-of: round }
    times: once
    then: [{ roll: [{ at-least: ${least}, then: [{ lose: Bad luck }] }] }]`);

it('counts the survivors whom a rule adds at the start among the team', () => {
  const rescue = quietBlock(`goals: [{ survive: 1 }]
special-rules:
  - { title: Cornered, when: { start-of: game }, times: once, then: [{ add-survivor: { at: D2 } }] }`);
  expect(JSON.stringify(reportText(reportOn(rescue, 1)))).toContain(
    '3 survivors (2, and 1 that the mission adds)',
  );
});

describe('a mission whose course is fixed', () => {
  const doomed =
    quietBlock(`goals: [{ in-order: [{ survive: 2 }, { survive: 9, text: See the dawn. }] }]
defeat: [{ round: { at-least: 4 } }]
special-rules:
  - { title: Chime, when: { start-of: round }, times: always, then: [{ say: Dong }] }
  - { title: Late bell, when: { becomes: [{ round: { at-least: 7 } }] }, times: once, then: [{ say: Ding }] }
  - { title: Hush, rule: { forbid: { action: make-noise } } }
  - { title: House rule, text: Be kind. }`);
  const report = reportOn(doomed, 5);

  it('has its losses, their round and their cause in words', () => {
    expect(report).toMatchObject({ games: 5, wins: 0, losses: 5, medianRounds: 4, meanRounds: 4 });
    expect(report.defeats).toEqual([{ cause: 'Round 4 has begun', count: 5 }]);
    expect(report.typical).toMatchObject({ win: null, loss: { seed: 's-1', rounds: 4 } });
  });

  it('has the round of each goal', () => {
    expect(report.goals).toMatchObject([
      { text: 'Hold out until the end of round 2.', games: 5, medianRound: 2 },
      { text: 'See the dawn.', games: 0, medianRound: null },
    ]);
  });

  it('lists the rule that never fired and the one not enforced, but no standing rule', () => {
    expect([report.neverFired, report.unenforced]).toEqual([['Late bell'], ['House rule']]);
  });

  it('reads the table as each round begins', () => {
    const quiet = { games: 5, zombies: 0, survivors: 2, danger: { blue: 1, red: 0 } };
    expect(report.timeline).toMatchObject([1, 2, 3].map((round) => ({ round, ...quiet })));
  });

  it.each([2, 3])('is unfinished, not lost, with a cap of %i rounds', (roundCap) => {
    const capped = reportOn(doomed, 3, { roundCap });
    expect(capped).toMatchObject({ losses: 0, unfinished: 3, medianRounds: roundCap });
  });
});

it('counts deaths by zone and cause', () => {
  const plague = quietBlock(`goals: [{ survive: 2 }]
special-rules: [{ title: Plague, when: { start-of: round }, times: once, then: [{ wound: { to: all, amount: 2 } }] }]`);
  const study = studyOf(plague);
  const start = new Simulation(study).main.game.engine.start('any').world.table.survivors[0].zone;
  const zone = new Simulation(study).main.game.plan.geometry.zones[start].name;
  const report = reportOn(plague, 4);
  expect(report.deaths).toEqual({
    byCause: [{ cause: 'A special rule', count: 8 }],
    byZone: [{ zone, count: 8 }],
  });
  expect(reportPage(report, plague)).toContain(`The deadliest zones: ${zone} (8)`);
});

it('finds a known chance, and the difference between two on the same seeds', () => {
  const { interval, comparison } = reportOn(gamble(4), 300, { versus: gamble(6) });
  const covers = ([low, high], truth) => low < truth && truth < high;
  expect(covers(interval, 3 / 6)).toBe(true);
  expect(covers(comparison.interval, 5 / 6 - 3 / 6)).toBe(true);
  // The same die decides both, so the easier version never loses a game that the other won.
  expect(comparison.conceded).toBe(0);
  expect(comparison.interval[0]).toBeGreaterThan(0.2);
});

it('sweeps the team size', () => {
  const crowd = quietBlock('goals: [{ survive: 1 }]\ndefeat: [{ team-size: { at-most: 2 } }]');
  const { sweep } = reportOn(crowd, 2, { sweep: [1, 2, 3] });
  expect(sweep.map(({ teamSize, wins }) => [teamSize, wins])).toEqual([
    [1, 0],
    [2, 0],
    [3, 2],
  ]);
});

describe.each([
  ['a mission', gamble(4), 'random'],
  ['the dice game', builtInSetup('when-zombies-attack', 'zombie-meat'), 'reference'],
  ['Zombi', builtInSetup('zombi', 'standard'), 'reference'],
  ['the Horde', builtInSetup('zombie-horde', 'standard'), 'reference'],
])('%s', (_, subject, bot) => {
  const study = studyOf(subject, { bot });
  const simulation = new Simulation(study);
  const games = Array.from({ length: 12 }, (_, index) => simulation.play(index + 1));
  const report = simulationReport(study, games.reduce(mergeTallies));

  it('gives the same report whatever the order of play and of merging', () => {
    const another = new Simulation(structuredClone(study));
    const shuffled = Chance.fromSeed('order').shuffled('games', [...games.keys()]);
    const tally = shuffled.map((index) => another.play(index + 1)).reduce(mergeTallies);
    expect(JSON.stringify(simulationReport(study, tally))).toBe(JSON.stringify(report));
  });

  it('keeps a tally of the same size however often it is merged', () => {
    const once = games.reduce(mergeTallies);
    const shape = (tally) => JSON.stringify(tally).replace(/:\d+/g, ':');
    expect(shape(mergeTallies(once, once))).toBe(shape(once));
  });

  it('has typical games that play again as reported', () => {
    const typical = Object.entries(report.typical).filter(([, game]) => game);
    expect(typical).not.toEqual([]);
    for (const [name, { seed, rounds }] of typical) {
      const { engine, state } = simulation.replay(seed);
      expect(state.outcome.result).toBe(name === 'win' ? 'won' : 'lost');
      expect(engine.round(state)).toBe(rounds);
    }
  });

  it('prints whole figures, also before any game has ended', () => {
    for (const each of [report, simulationReport(study, [])]) {
      const printed = JSON.stringify(reportText(each)) + reportPage(each, subject);
      expect(printed).not.toMatch(/NaN|undefined|Infinity/);
      expect(printed).toMatch(/not (of )?people/);
    }
  });
});

it('says that the Horde faces a model, and which content is a stand-in', () => {
  const { notes } = reportOn(builtInSetup('zombie-horde', 'standard'), 1, { bot: 'reference' });
  expect(notes.join(' ')).toMatch(/stand-ins.*The Restless Dead.*No Magic is played/);
});

it('keeps an author’s words as text, whatever they are', () => {
  const subject = quietBlock(`goals: [{ survive: 2, text: <img src=x> }]
special-rules:
  - { title: </li><script>, text: Nothing }
  - { title: Doom, when: { start-of: round }, times: once, then: [{ lose: __proto__ }] }`);
  const report = reportOn(subject, 2);
  expect(report.defeats).toEqual([{ cause: '__proto__', count: 2 }]);
  expect(reportPage(report, subject)).not.toMatch(/<script|<img/);
});

it('hides kept results once the content or the rules have changed', () => {
  const study = studyOf(gamble(4));
  const tally = tallyOf(study, 3);
  const stored = JSON.parse(JSON.stringify(storeResults(study, tally)));
  expect(storedReport(stored, gamble(4))).toEqual(simulationReport(study, tally));
  expect(storedReport(stored, gamble(5))).toBeUndefined();
  expect(storedReport({ ...stored, rulesVersion: 0 }, gamble(4))).toBeUndefined();
});

describe('a deck swapped in', () => {
  const deck = (keys) => parseContent(`format: 1\nkind: deck\ntitle: Mine\n${keys}`, 'deck.yaml');
  const home = catalogFor(builtInLibrary, []);
  const spawnCards = (subject) => new Simulation(studyOf(subject)).main.game.plan.spawnCards.length;
  const calm =
    'type: spawn\ncards: [{ blue: nothing, yellow: nothing, orange: nothing, red: nothing }]';

  it('takes the place of its namesake, and otherwise joins the rest', () => {
    const subject = gamble(4);
    expect(spawnCards(withDeck(subject, deck(`id: season-1-zombies\n${calm}`), home))).toBe(1);
    expect(spawnCards(withDeck(subject, deck(`id: extra\n${calm}`), home))).toBe(
      spawnCards(subject) + 1,
    );
  });

  it('is the whole Horde', () => {
    const horde = deck(
      'id: few\ntype: horde\ncards: [{ name: Rat, count: 7, type: Creature, power: 1, toughness: 1 }]',
    );
    const report = reportOn(subjectForDeck(horde, home, builtInLibrary), 1, { bot: 'reference' });
    expect(report.timeline[0].library).toBe(7);
    expect(() => withDeck(gamble(4), horde, home)).toThrow('no use for a deck of the type `horde`');
  });
});
