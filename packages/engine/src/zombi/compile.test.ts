import { builtInLibrary, ruleLink } from '@shamble/packs';
import {
  catalogFor,
  contentsOf,
  decksInPlay,
  listOf,
  parseContent,
  withPacks,
  zombiCardsOf,
  zombiDeckProblems,
} from '@shamble/schema';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkConformance, Engine, playOut, randomBot } from '../kernel/index.ts';
import { compileZombi } from './compile.ts';

const catalog = catalogFor(builtInLibrary, ['zombi']);
const setups = contentsOf(catalog.packs, 'setup');
const standard = setups.find(({ id }) => id === 'standard');
const decks = decksInPlay(catalog, 'zombi');
const cards = zombiCardsOf(decks);

describe('the stand-in decks', () => {
  it('have the printed size, at least 60 different cards, and no problems', () => {
    const size = (side) =>
      [...cards.values()]
        .filter((card) => card.side === side)
        .reduce((sum, card) => sum + card.copies + card.starting, 0);
    expect([size('human'), size('zombie')]).toEqual([120, 103]);
    expect(cards.size).toBeGreaterThanOrEqual(60);
    expect(zombiDeckProblems(decks)).toEqual([]);
    expect(compileZombi(standard, catalog).engine.rules.unenforced).toEqual([]);
  });

  it('execute: every card enters play, every effect runs, every weapon strikes, every goal advances', () => {
    const waiting = new Set(
      [...cards.values()].flatMap(({ id, rules, goal, type }) => [
        `${id} enters`,
        ...rules.flatMap((rule) => listOf(rule.then).map((one) => `${id} ${JSON.stringify(one)}`)),
        ...(goal ? [`${id} advances`] : []),
        ...(['gun', 'melee', 'zombie', 'ally'].includes(type) ? [`${id} strikes`] : []),
      ]),
    );
    const saw = (ref, what) => waiting.delete(`${ref?.split('#')[0]} ${what}`);
    const game = compileZombi({ ...standard, 'starting-hand': 8 }, catalog, { players: 4 });
    const { rules } = game.engine;
    const engine = new Engine({
      ...rules,
      run(frame, play) {
        if (frame.kind === 'effect') saw(frame.source.card, JSON.stringify(frame.effect));
        rules.run(frame, play);
      },
      react(event) {
        if (event.kind === 'played' || event.kind === 'dealt') saw(event.card, 'enters');
        if (event.kind === 'progressed') saw(event.goal, 'advances');
        if (event.kind === 'attacked') saw(event.weapon ?? event.by, 'strikes');
      },
    });
    for (let seed = 0; seed < 200 && waiting.size > 0; seed++) {
      const bot = seed % 3 === 0 ? randomBot(`${seed}`) : game.referenceBot(`${seed}`);
      playOut(engine, engine.start(`${seed}`), bot);
    }
    expect([...waiting]).toEqual([]);
  }, 60_000);

  it('let three humans win 35 to 65% of games between reference bots', () => {
    const { engine, referenceBot } = compileZombi(standard, catalog, { players: 3 });
    const wins = Array.from({ length: 200 }, (_, index) => `balance-${index}`).filter((seed) => {
      const state = engine.start(seed);
      playOut(engine, state, referenceBot(seed));
      return state.outcome?.result === 'won';
    });
    expect(wins.length).toBeGreaterThanOrEqual(70);
    expect(wins.length).toBeLessThanOrEqual(130);
  }, 60_000);
});

describe('setting up', () => {
  const dealt = (settings, players, draws) => {
    const events = [];
    const { engine } = compileZombi({ ...standard, ...settings }, catalog, { players });
    engine.start('deal', (event) => events.push(event), { draws });
    return events.filter(({ rule }) => ['setup', 'starting-gear', 'ammunition'].includes(rule));
  };

  it('deals the top two Starting cards to each human, and then the Characters', () => {
    const starting = ['cleaver', 'tyre-iron', 'hip-flask', 'field-dressing'];
    expect(dealt({}, 2, { starting, characters: ['customs-officer', 'docker'] })).toMatchObject([
      { seat: 1, card: 'cleaver' },
      { seat: 1, card: 'tyre-iron' },
      { seat: 2, card: 'hip-flask' },
      { seat: 2, card: 'field-dressing' },
      { seat: 1, card: 'customs-officer' },
      { seat: 2, card: 'docker' },
    ]);
  });

  it('can give a Character the gear that it names, loaded', () => {
    expect(
      dealt({ 'starting-gear': 'by-character' }, 1, { characters: ['customs-officer'] }),
    ).toMatchObject([
      { card: 'customs-officer' },
      { card: 'service-revolver' },
      { card: 'pistol-rounds' },
      { kind: 'loaded', weapon: 'service-revolver' },
    ]);
  });

  it('can deal a weapon and an Item at random instead, and loads a gun', () => {
    const draws = {
      characters: ['docker'],
      starting: ['service-revolver', 'cleaver', 'hip-flask'],
    };
    expect(dealt({ 'starting-gear': 'random' }, 1, draws)).toMatchObject([
      { card: 'docker' },
      { card: 'service-revolver' },
      { card: 'hip-flask' },
      { card: 'pistol-rounds' },
      { kind: 'loaded' },
    ]);
  });

  it('serves six humans, and refuses seven', () => {
    const gear = dealt({ 'starting-gear': 'by-character' }, 6);
    expect(gear.filter(({ kind }) => kind === 'dealt')).toHaveLength(18);
    expect(() => compileZombi(standard, catalog, { players: 7 })).toThrow('1 to 6 humans, not 7');
  });

  it('names a deck or a pile that does not exist', () => {
    expect(() => compileZombi({ ...standard, decks: ['nope'] }, catalog)).toThrow('deck `nope`');
    expect(() => dealt({}, 1, { spawn: ['x'] })).toThrow('no pile `spawn`');
  });

  it('shuffles in the deck of another pack', () => {
    const head = 'format: 1, id: more, title: More';
    const manifest = parseContent(`{ ${head}, kind: pack, uses: [zombi] }`);
    const content = parseContent(
      `{ ${head}, kind: deck, type: zombi, side: zombie, cards: [{ id: eel, name: Eel, type: zombie, count: 4, wounds: 1, damage: 1 }] }`,
    );
    const library = withPacks(builtInLibrary, [{ manifest, files: [{ path: 'a.yaml', content }] }]);
    const { engine } = compileZombi(standard, catalogFor(library, ['more']));
    const { resources } = engine.start('more').world.piles;
    expect([resources.length, resources.filter((id) => id === 'eel').length]).toEqual([70, 4]);
  });
});

it('hides hands, piles and drawn cards from the other seats', () => {
  const { engine } = compileZombi({ ...standard, 'starting-hand': 5 }, catalog);
  const events = [];
  const state = engine.start('hidden', (event) => events.push(event));
  expect(engine.view(state, 2).hand).toEqual(state.world.hands[2]);
  expect(engine.view(state, 'onlooker').hand).toEqual([]);
  expect(engine.view(state, 2)).not.toHaveProperty('hands');
  expect(engine.view(state, 2)).not.toHaveProperty('piles');
  const drew = events.find(({ kind, seat }) => kind === 'drew' && seat === 1);
  expect([0, 1, 2].map((seat) => 'card' in engine.redact(drew, seat))).toEqual([
    false,
    true,
    false,
  ]);
  expect(engine.imagine(state, 2, 'other').world.hands[0]).not.toEqual(state.world.hands[0]);
});

it('keeps the contract of every game, and cites only rules that have a page', () => {
  const games = [
    fc.constantFrom(...setups),
    fc.integer({ min: 1, max: 6 }),
    fc.nat(),
    fc.boolean(),
  ];
  fc.assert(
    fc.property(...games, (setup, players, seed, isRandom) => {
      const { engine, referenceBot } = compileZombi(setup, catalog, { players });
      const bot = isRandom ? randomBot(`${seed}`) : referenceBot(`${seed}`);
      const { faults, rules } = checkConformance(engine, `${seed}`, { bot });
      expect(faults).toEqual([]);
      expect([...rules].filter((rule) => !ruleLink(rule, ['zombi']))).toEqual([]);
    }),
    { seed: 5, numRuns: 25 },
  );
}, 60_000);
