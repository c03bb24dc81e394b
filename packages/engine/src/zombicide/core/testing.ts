import type { Match } from '../../kernel/match.ts';
import type { ZombicideTypes } from '../model/protocol.ts';
import { given } from '../testing.ts';

/** Each part is YAML in flow style, without its outer brackets or braces. */
interface Situation {
  /** By default 7B: a ring of eight street zones, A1 to D4, around the room B2. */
  readonly tiles?: string;
  readonly board?: string;
  /** Further keys of the position. */
  readonly rules?: string;
  readonly team: string;
  readonly dice?: string;
  readonly draws?: string;
  readonly uses?: string;
}

/** Plays steps from a situation, and throws if one fails. */
export function from(situation: Situation, ...steps: string[]): Match<ZombicideTypes> {
  const { tiles = '7B', board = '', rules = '', team, dice = '', draws = '' } = situation;
  return given(
    `
    position: { board: { tiles: [[${tiles}]], ${board} }, team: [${team}], ${rules} }
    dice: [${dice}]
    draws: { ${draws} }
    steps: [${steps.map((step) => `{ ${step} }`).join(', ')}]`,
    situation.uses ?? 'zombicide-1e',
  );
}

/** A member of the team. */
export function member(survivor: string, at: string, cards = '', more = ''): string {
  return `{ survivor: ${survivor}, at: ${at}, cards: [${cards}], ${more} }`;
}

/** A step that gives answers, and expects the outcome. */
export function doing(answers: string, outcome = ''): string {
  return `do: [${answers}], expect: { ${outcome} }`;
}

/** A step in which an answer is refused by a rule. */
export function refusing(answer: string, rule: string): string {
  return `refused: { answer: ${answer}, rule: ${rule} }`;
}

export const END = '{ kind: end-turn }';
export const DONE = '{ kind: done }';
export const SEARCH = '{ kind: search }';
export const move = (to: string): string => `{ kind: move, to: ${to} }`;
export const shoot = (card: string, at: string): string =>
  `{ kind: ranged, with: ${card}, at: ${at} }`;
export const strike = (card: string, at: string): string =>
  `{ kind: melee, with: ${card}, at: ${at} }`;
export const open = (door: string): string => `{ kind: open-door, door: ${door} }`;
export const discard = (card: string): string => `{ kind: discard, card: ${card} }`;
export const pick = (survivor: string): string => `{ kind: survivor, survivor: ${survivor} }`;
