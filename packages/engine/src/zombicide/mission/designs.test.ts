import { readdirSync, readFileSync } from 'node:fs';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, parseContent } from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import { runExample } from '../../examples/index.ts';
import { compileGame } from '../../games.ts';
import { checkConformance } from '../../kernel/conformance.ts';

const folder = new URL('designs/', import.meta.url);
const missionIn = (file) => parseContent(readFileSync(new URL(file, folder), 'utf8'));

/** Plays a design with Phil and then Doug, by the `dice`, `draws` and `steps` of an example. */
function play(id, body, team = {}) {
  const mission = missionIn(`${id}.yaml`);
  const script = body.replaceAll(/\n {6}/g, '\n');
  const header = `format: 1\nkind: example\nid: test\ntitle: Test\nof: ${id}`;
  const { of: _, ...example } = parseContent(header + script);
  const members = ['phil', 'doug'].map((survivor) => ({ survivor, cards: [], ...team[survivor] }));
  const position = { ...mission, team: mission.team.length > 0 ? mission.team : members };
  const { failures, game } = runExample(
    { ...example, uses: mission.uses, position },
    builtInLibrary,
  );
  expect(failures).toEqual([]);
  return game;
}

const PASS = '{ kind: end-turn }, { kind: end-turn }';
/** These zombie cards show nothing at Blue. */
const BLANKS = '1, 5, 9, 13, 17, 21';

it.each(readdirSync(folder))('%s is wholly enforced, and survives random play', (file) => {
  const mission = missionIn(file);
  const { engine } = compileGame(mission, catalogFor(builtInLibrary, mission.uses));
  expect(engine.rules.unenforced).toEqual([]);
  for (const seed of ['a', 'b']) expect(checkConformance(engine, seed).faults).toEqual([]);
});

describe('a choice of first step', () => {
  it('opens one door for the objectives', () => {
    play(
      'two-ways-in',
      `
      draws: { spawn: [${BLANKS}] }
      steps:
        - do: [{ kind: take-objective, objective: map }, { kind: take-objective, objective: code }]
          expect: { holds: [{ open: front }, { not: { open: side } }] }
        - do: [{ kind: move, to: B2 }, { kind: escape }, { kind: move, to: B2 }, { kind: escape }]
          expect: { result: won }`,
    );
  });

  it('opens the other for the spawn zones, which fall to fire or to three actions', () => {
    play(
      'two-ways-in',
      `
      steps:
        - do: { kind: ranged, with: molotov, at: A1 }
          refused: { answer: { kind: special, rule: wreck }, rule: special-rules }
          expect: { holds: [{ not: { active: west-nest } }, { not: { open: side } }] }
        - do: [{ kind: end-turn }, { kind: special, rule: wreck }]
          expect:
            events: [{ kind: acted, action: special, cost: 3 }]
            holds: [{ open: side }, { not: { open: front } }]`,
      { phil: { cards: ['molotov'] }, doug: { at: 'D1' } },
    );
  });
});

it('hides two keys among decoys, for doors that need a danger level', () => {
  play(
    'keys-and-decoys',
    `
      draws: { west: [blue-key], east: [east-decoy], spawn: [37, 38, 39, 40] }
      steps:
        - refused: { answer: { kind: open-door, door: outer }, rule: colored-doors }
        - do: [{ kind: move, to: A1 }, { kind: take-objective, objective: objective.1 }, { kind: move, to: B1 }]
        - do: [{ kind: take-objective, objective: objective.3 }, { kind: end-turn }]
          expect: { holds: [{ taken: [blue-key, east-decoy] }, { not: { taken: green-key } }] }
        - do: [{ kind: move, to: D2 }, { kind: take-objective, objective: objective.4 }, { kind: end-turn }]
          refused: { answer: { kind: open-door, door: outer }, rule: special-rules }
          expect: { survivors: { phil: { xp: 4 }, doug: { xp: 7 } } }
        - do: [${PASS}, { kind: move, to: D1 }, { kind: move, to: B1 }, { kind: open-door, door: outer }, { kind: move, to: B2 }]
        - do: { kind: open-door, door: inner }
          expect: { holds: [{ open: [outer, inner] }] }
        - do: [{ kind: move, to: B4 }, { kind: escape }]
          expect: { result: won, survivors: { phil: { status: standing } } }`,
    { phil: { cards: ['crowbar'] }, doug: { cards: ['crowbar'], at: 'D1', xp: 3 } },
  );
});

it('starts two survivors apart, who must meet, and lets only one of them open a door', () => {
  const game = play(
    'rendezvous',
    `
      draws: { spawn: [2, 14] }
      steps:
        - refused: { answer: { kind: take-objective, objective: radio }, rule: special-rules }
          expect: { survivors: { phil: { at: A1, xp: 7, cards: [crowbar, pistol] }, doug: { at: D1, xp: 3 } } }
        - do: [{ kind: move, to: B1 }, { kind: end-turn }, { kind: move, to: B1 }]
          refused: { answer: { kind: open-door, door: precinct }, rule: special-rules }
        - do: [{ kind: move, to: A1 }, { kind: take-objective, objective: radio }, { kind: end-turn }]
          expect: { result: playing }
        - do: { kind: open-door, door: precinct }
          expect: { result: won }`,
  );
  const numbers = game.plan.spawnCards.map(({ number }) => number).sort((a, b) => a - b);
  expect(numbers).toEqual(Array.from({ length: 24 }, (_, index) => index + 1));
});

describe('a siren on a car', () => {
  it('runs a spawn zone while it is on, and its noise travels with the car', () => {
    play(
      'siren',
      `
      draws: { spawn: [2, 1] }
      steps:
        - do: [{ kind: special, rule: siren }, { kind: enter-car, car: cruiser, seat: driver }, { kind: drive, to: A1 }]
        - do: { kind: end-turn }
          expect: { zombies: { B4: { walker: 1 } } }
        # Without the siren the two survivors are equally loud, and the Walker would split.
        - do: [${PASS}]
          expect: { zombies: { A4: { walker: 1 }, D4: {} } }
        - do: { kind: special, rule: siren }
          expect: { holds: [{ not: { active: curious } }] }`,
      { doug: { at: 'D1' } },
    );
  });

  it('no longer stops the spawn zone once the hidden token is found', () => {
    play(
      'siren',
      `
      draws: { fuse-box: [short-circuit] }
      steps:
        - do:
            - { kind: take-objective, objective: objective.1 }
            - { kind: special, rule: siren }
            - { kind: special, rule: siren }
          expect: { holds: [{ active: curious }, { not: { flag: wailing } }] }`,
    );
  });
});

it('counts radio calls, rolls against them, counts down and rolls for the exit', () => {
  play(
    'airlift',
    `
      dice: [2, 2, 5]
      draws: { spawn: [${BLANKS}] }
      steps:
        - do: { kind: special, rule: radio }
          refused: { answer: { kind: special, rule: radio }, rule: special-rules }
        - do: [${PASS}]
          expect: { holds: [{ not: { active: drawn-by-rotors } }] }
        - do: [{ kind: special, rule: radio }, ${PASS}]
          expect: { holds: [{ active: drawn-by-rotors }, { counter: { name: calls, exactly: 2 } }] }
        - do: [${PASS}, ${PASS}, ${PASS}, ${PASS}]
          expect: { no-events: [{ kind: exit-moved }] }
        - do: [${PASS}]
          expect: { events: [{ kind: exit-moved, at: D1 }] }
        - do: [{ kind: move, to: D1 }, { kind: escape }, { kind: move, to: D1 }, { kind: escape }]
          expect: { result: won }`,
  );
});

it('spawns where a named Abomination stands, which stays put on a 4 or more', () => {
  play(
    'brood-mother',
    `
      dice: [4, 3]
      draws: { spawn: [1, 2] }
      steps:
        - do: [${PASS}]
          expect: { events: [{ kind: spawn-card-drawn, at: A1 }], zombies: { A1: { abomination: 1 } } }
        - do: [${PASS}]
          expect: { zombies: { A1: {}, B1: { abomination: 1, walker: 1 } } }
        - do: [{ kind: move, to: D1 }, { kind: ranged, with: molotov, at: B1 }]
          expect: { result: won }`,
    { phil: { cards: ['molotov'] } },
  );
});

it('draws until a weapon, springs a fixed group, and lends a gun to one survivor a round', () => {
  play(
    'gun-nest',
    `
      dice: [1, 1, 6, 6, 6, 6, 6, 6]
      draws: { equipment: [water, rice, katana], spawn: [1] }
      steps:
        - do: { kind: take-objective, objective: locker }
          expect: { survivors: { phil: { cards: [crowbar, katana] } } }
        - do: { kind: open-door, door: armoury }
          expect: { zombies: { B2: { fatty: 2, walker: 4 } } }
        - do: { kind: ranged, with: machine-gun, at: B2 }
          refused: { answer: { kind: ranged, with: machine-gun, at: B2 }, rule: ranged }
        # In the next round it serves Doug.
        - do: [{ kind: end-turn }, { kind: ranged, with: machine-gun, at: B2 }, { kind: ranged, with: machine-gun, at: B2 }]
          expect: { zombies: { B2: { fatty: 2 } } }
        - do: { kind: ranged, with: machine-gun, at: B2 }
          expect: { result: won }`,
    { phil: { cards: ['crowbar'] } },
  );
});

describe('a keycard and a patient', () => {
  const team = { phil: { cards: ['crowbar'] }, doug: { cards: ['crowbar'] } };
  const found = `
      draws: { spawn: [${BLANKS}, 37] }
      steps:
        - refused: { answer: { kind: open-door, door: ward }, rule: special-rules }
        - do: [{ kind: take-objective, objective: desk }, { kind: open-door, door: ward }, { kind: end-turn }]
        - do: { kind: move, to: B2 }
          expect: { holds: [{ flag: found }], result: playing }`;

  it('is won by carrying her out, at two actions a move', () => {
    play(
      'stretcher',
      `${found}
        - do: { kind: pick-up, token: patient }
          refused: { answer: { kind: move, to: B1 }, rule: actions }
        - do: [{ kind: end-turn }, { kind: move, to: B1 }, ${PASS}]
        - do: [{ kind: end-turn }, { kind: move, to: D1 }, { kind: end-turn }, { kind: move, to: D2 }]
          expect: { result: won }`,
      team,
    );
  });

  it('is lost if she is left alone', () => {
    play(
      'stretcher',
      `${found}
        - do: { kind: move, to: B1 }
          expect: { result: lost }`,
      team,
    );
  });

  it('is lost after five rounds', () => {
    play(
      'stretcher',
      `${found}
        - do: [{ kind: end-turn }, ${PASS}, ${PASS}, ${PASS}]
          expect: { result: playing }
        - do: [${PASS}]
          expect: { result: lost }`,
      team,
    );
  });

  it('is lost with the card', () => {
    play(
      'stretcher',
      `
      steps:
        - do: [{ kind: take-objective, objective: desk }, { kind: discard, card: keycard }, { kind: done }]
          expect: { result: lost }`,
      { phil: { cards: ['pan', 'water', 'water', 'rice', 'rice'] } },
    );
  });
});

describe('cargo and stacked spawn zones', () => {
  it('burns a loaded car on a 6, and not one with the cargo beside it', () => {
    play(
      'fuel-run',
      `
      dice: [6, 5, 6]
      steps:
        - do: [{ kind: ranged, with: pistol, at: B1 }, { kind: end-turn }]
          expect: { no-events: [{ kind: burned }] }
        - do: [{ kind: move, to: B1 }, { kind: pick-up, token: drum }, { kind: put-down, token: drum, into: van }]
        - do: [{ kind: move, to: D1 }, { kind: end-turn }, { kind: ranged, with: pistol, at: B1 }]
          expect: { no-events: [{ kind: burned }] }
        - do: { kind: ranged, with: pistol, at: B1 }
          expect: { events: [{ kind: burned, at: B1 }] }
      draws: { spawn: [${BLANKS}] }`,
      { phil: { cards: ['pistol'], at: 'A1' }, doug: { at: 'D1' } },
    );
  });

  it('stacks a burnt spawn zone on another that the players choose', () => {
    play(
      'fuel-run',
      `
      draws: { spawn: [2, 14, 1] }
      steps:
        - do: { kind: ranged, with: molotov, at: A1 }
          refused: { answer: { kind: zone, zone: A1 }, rule: special-rules }
        - do: [{ kind: zone, zone: A4 }, ${PASS}]
          expect: { zombies: { A1: {}, A4: { walker: 2 } } }`,
      { phil: { cards: ['molotov'] } },
    );
  });
});

it('lays two more crates than survivors, which fill hands, and a cache to trade with', () => {
  play(
    'removal-men',
    `
      dice: [1]
      draws: { spawn: [1] }
      steps:
        - expect: { holds: [{ tokens: { which: crate, exactly: 4 } }] }
        - do: [{ kind: trade, with: cache.1 }, { kind: take, card: shotgun }, { kind: give, card: pan }, { kind: done }]
          expect: { survivors: { phil: { cards: [shotgun] } } }
        - do: [{ kind: end-turn }, { kind: pick-up, token: crate }, { kind: ranged, with: pistol, at: B1 }]
        - do: [{ kind: end-turn }, { kind: pick-up, token: crate.2 }]
          refused: { answer: { kind: ranged, with: pistol, at: B2 }, rule: ranged }
          expect: { zombies: { B2: { walker: 1 } }, survivors: { doug: { cards: [pistol], actions: 2 } } }`,
    { phil: { cards: ['pan'] }, doug: { cards: ['pistol'] } },
  );
});
