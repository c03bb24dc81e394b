import type { Match } from '../../../kernel/match.ts';
import type { ZombicideTypes } from '../../model/protocol.ts';
import { given } from '../../testing.ts';

/** Each part is YAML in flow style, without its brackets. */
interface Trial {
  readonly cards?: string;
  /** More keys for the survivor with the skill. */
  readonly hero?: string;
  readonly teammate?: string;
  readonly zombies?: string;
  readonly board?: string;
  readonly dice?: string;
  readonly draws?: string;
  readonly steps: readonly string[];
}

/** A street from A1 to E1, which turns south at each end round a room of two zones, B2 and C2. */
const FACE = `{ id: lane, grid: [stuvw, xabby, xabby, zzzzz, zzzzz], openings: [a-b, b-y],
  zones: { s: street, t: street, u: street, v: street, w: street, x: street, y: street, z: street, a: room, b: room } }`;

/** Plays Doug, with one more skill, from A1. His own Blue skill matters only when he searches. */
export function withSkill(pack: string, skill: string, trial: Trial): Match<ZombicideTypes> {
  const {
    cards = '',
    hero = '',
    teammate,
    zombies = '',
    board = '',
    dice = '',
    draws = '',
  } = trial;
  const team = [`{ survivor: doug, skills: [${skill}], cards: [${cards}], ${hero} }`];
  const emptyHanded = teammate?.includes('cards') ? '' : 'cards: [], ';
  if (teammate !== undefined) team.push(`{ survivor: ned, ${emptyHanded}${teammate} }`);
  const position = `{ team: [${team}], board: { tiles: [[lane]], faces: [${FACE}], start: A1, zombies: [${zombies}], ${board} } }`;
  const steps = trial.steps.map((step) => `{ ${step} }`);
  return given(
    `position: ${position}\ndice: [${dice}]\ndraws: { ${draws} }\nsteps: [${steps}]`,
    pack,
  );
}

export const walkers = (count: number, at: string): string =>
  `{ zombie: walker, count: ${count}, at: ${at} }`;

export const END = '{ kind: end-turn }';

export const use = (power: string, target = ''): string =>
  `{ kind: use-skill, power: ${power}, ${target} }`;

export const doug = (facts: string): string => `expect: { survivors: { doug: { ${facts} } } }`;

export const ned = (facts: string): string => `expect: { survivors: { ned: { ${facts} } } }`;

export const left = (at: string, zombies: string): string =>
  `expect: { zombies: { ${at}: { ${zombies} } } }`;

export const refused = (answer: string, rule: string): string =>
  `refused: { answer: ${answer}, rule: ${rule} }`;

export const shoot = (card: string, at: string): string =>
  `{ kind: ranged, with: ${card}, at: ${at} }`;

export const swing = (card: string, at = 'A1'): string =>
  `{ kind: melee, with: ${card}, at: ${at} }`;
