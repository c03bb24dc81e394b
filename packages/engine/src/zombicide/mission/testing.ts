import type { Match } from '../../kernel/match.ts';
import type { ZombicideTypes } from '../model/protocol.ts';
import { given } from '../testing.ts';

export const END_TURN = '{ kind: end-turn }';
export const END_ROUND = `${END_TURN}, ${END_TURN}`;
/** Takes the action that `whenAsked` defines. */
export const ASK = '{ kind: special, rule: asked }';

export function whenAsked(effects: string): string {
  return `{ id: asked, title: Asked, action: { label: Ask, cost: 0 }, times: always, then: [${effects}] }`;
}

/** Each part is YAML in flow style, without the brackets of its list. */
interface Trial {
  readonly rules?: string;
  readonly goals?: string;
  readonly dice?: string;
  readonly piles?: string;
  readonly steps: string;
}

/**
 * Plays on a block that has one of everything that a rule can name. Phil acts first, in B1, between
 * Doug in A1 and a Walker in D1.
 */
export function onTheBlock({
  rules = '',
  goals = '',
  dice = '',
  piles = '',
  steps,
}: Trial): Match<ZombicideTypes> {
  return given(
    `
    position:
      board:
        tiles: [[7B]]
        exit: B1
        doors:
          - { id: shutter, at: B2, side: north }
          - { id: hatch, at: B2, side: west, locked: true }
          - { id: gap, at: B3, side: south, open: true }
        objectives: [{ id: pass, at: B1, xp: 7 }]
        spawns: [{ id: nest, at: D1, burns: true }, { id: sleeper, at: D4, asleep: true }]
        cars: [{ id: van, at: B1, kind: police }]
        switches: [{ id: lever, at: B1 }]
        tokens: [{ id: crate, label: Crate, at: B1, carry: freely }]
        companions: [{ id: nurse, name: Nurse, at: A2 }, { id: doctor, name: Doctor }]
        zombies: [{ zombie: walker, at: D1 }]
      team:
        - { survivor: phil, at: B1, cards: [pistol, fire-axe, gasoline] }
        - { survivor: doug, at: A1, cards: [molotov], wounds: 1 }
      counters: { alarms: 2 }
      piles: [${piles}]
      flags: [lit]
      timers: { fuse: 1 }
      notes: [{ id: diary, text: Dear diary, then: [{ set-flag: lit }] }]
      goals: [${goals}]
      special-rules: [${rules}]
    dice: [${dice}]
    draws: { spawn: [92, 91, 95], equipment: [water, katana, rice] }
    steps: [${steps}]`,
    'prison-outbreak',
  );
}
