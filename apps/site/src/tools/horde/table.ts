import type { HordeAnswer, HordeDecision, HordeTypes, HordeView } from '@shamble/engine';
import type { Narrator } from '@shamble/render';
import type { HordeDeck } from '@shamble/schema';

/** A game as the shared screen shows it. */
export interface HordeScreen {
  readonly view: HordeView;
  readonly decision: HordeDecision;
  readonly options: readonly HordeAnswer[];
  readonly narrator: Narrator<HordeTypes>;
  readonly names: readonly string[];
  readonly deck: HordeDeck;
}

/** What a tap on the screen is about. */
export type Subject =
  { on: 'horde' } | { on: 'permanent'; id: number } | { on: 'survivor'; seat: number };

function subjectsOf(answer: HordeAnswer): Subject[] {
  const subjects: Subject[] = [];
  if ('id' in answer && answer.id !== undefined) subjects.push({ on: 'permanent', id: answer.id });
  if ('by' in answer) subjects.push({ on: 'survivor', seat: answer.by });
  else if ('player' in answer) subjects.push({ on: 'survivor', seat: answer.player });
  return subjects.length > 0 ? subjects : [{ on: 'horde' }];
}

/** The reports that the players would look for under a subject. Each has at least one subject. */
export function reportsOn(subject: Subject, options: readonly HordeAnswer[]): HordeAnswer[] {
  const isAbout = (other: Subject): boolean => JSON.stringify(other) === JSON.stringify(subject);
  return options.filter((answer) => answer.kind !== 'done' && subjectsOf(answer).some(isAbout));
}

/** A label that leaves out what the subject's own heading says. */
export function briefLabel(answer: HordeAnswer, subject: Subject): string | undefined {
  if (subject.on !== 'permanent') return undefined;
  if (answer.kind === 'move') return answer.to === 'exile' ? 'Exile' : `To its ${answer.to}`;
  return BRIEF[answer.kind];
}

const BRIEF: Partial<Record<HordeAnswer['kind'], string>> = {
  block: 'Block',
  destroy: 'Destroy',
  damage: 'Damage',
  tap: 'Tap',
  untap: 'Untap',
  'set-power': 'Set power',
  'set-toughness': 'Set toughness',
};
