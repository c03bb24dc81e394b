import { listOf } from '@shamble/schema';
import { distinct } from '../../../kernel/piles.ts';
import { amountOf, countOf } from '../../model/amounts.ts';
import type { Play } from '../../model/scene.ts';
import { tell } from '../../model/story.ts';
import { type EffectTable, SPECIAL } from './table.ts';

declare module '../../model/protocol.ts' {
  interface Events {
    'counter-changed': { counter: string; value: number };
    'flag-changed': { flag: string; set: boolean };
    /** With `null`, it was stopped. */
    'timer-changed': { timer: string; rounds: number | null };
    said: { title: string | null; text: string };
    achieved: { achievement: string };
    /** The campaign module keeps the count. */
    'cxp-awarded': { survivor: string; amount: number };
  }
}

/** Keeps a counter that doubles itself a whole number that JSON can hold. */
const LARGEST_COUNT = 1_000_000;

function setCounter(play: Play, counter: string, to: number): void {
  const value = Math.max(-LARGEST_COUNT, Math.min(LARGEST_COUNT, to));
  tell(play, { counters: { ...play.table.story.counters, [counter]: value } });
  play.emit({ kind: 'counter-changed', counter, value, rule: SPECIAL });
}

function setFlag(play: Play, flag: string, set: boolean): void {
  const others = play.table.story.flags.filter((each) => each !== flag);
  tell(play, { flags: set ? [...others, flag] : others });
  play.emit({ kind: 'flag-changed', flag, set, rule: SPECIAL });
}

export function setTimer(play: Play, timer: string, rounds: number | null): void {
  const { [timer]: _, ...others } = play.table.story.timers;
  tell(play, { timers: rounds ? { ...others, [timer]: rounds } : others });
  play.emit({ kind: 'timer-changed', timer, rounds, rule: SPECIAL });
}

export const storyEffects: EffectTable<
  | 'add'
  | 'set'
  | 'set-flag'
  | 'clear-flag'
  | 'start-timer'
  | 'stop-timer'
  | 'say'
  | 'read-note'
  | 'achieve'
  | 'give-cxp'
  | 'win'
  | 'lose'
> = {
  add: ({ counter, amount }, { play }) =>
    setCounter(play, counter, amountOf(play, { counter }) + amountOf(play, amount)),
  set: ({ counter, to }, { play }) => setCounter(play, counter, amountOf(play, to)),
  'set-flag': (flag, { play }) => setFlag(play, flag, true),
  'clear-flag': (flag, { play }) => setFlag(play, flag, false),
  'start-timer': (timer, { play }) =>
    setTimer(play, timer, play.plan.scenario.timers[timer] ?? null),
  'stop-timer': (timer, { play }) => setTimer(play, timer, null),
  say: (text, { play }) => play.emit({ kind: 'said', title: null, text, rule: SPECIAL }),
  'read-note'(id, { play, scope }) {
    const note = play.plan.scenario.notes.find((each) => each.id === id);
    if (!note) return;
    play.emit({ kind: 'said', title: note.title ?? null, text: note.text, rule: SPECIAL });
    play.schedule({
      kind: 'run-effects',
      title: note.title ?? id,
      effects: note.then ?? [],
      scope,
    });
  },
  achieve(ids, { play }) {
    tell(play, { achievements: distinct([...play.table.story.achievements, ...listOf(ids)]) });
    for (const achievement of listOf(ids))
      play.emit({ kind: 'achieved', achievement, rule: 'achievements' });
  },
  'give-cxp': ({ to, amount }, errand) =>
    errand.forEachSurvivor(to, ({ id }) => {
      errand.play.emit({
        kind: 'cxp-awarded',
        survivor: id,
        amount: countOf(errand.play, amount),
        rule: 'cxp',
      });
    }),
  win: (cause, { play }) =>
    tell(play, { verdict: play.table.story.verdict ?? { result: 'won', cause } }),
  lose: (cause, { play }) => tell(play, { verdict: { result: 'lost', cause } }),
};
