import { listOf } from '@shamble/schema';
import { distinct } from '../../../kernel/piles.ts';
import { amountOf, countOf } from '../../model/amounts.ts';
import { nothing } from '../../model/changes.ts';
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

export const storyEffects = {
  add: {
    perform: ({ counter, amount }, { play }) =>
      setCounter(play, counter, amountOf(play, { counter }) + amountOf(play, amount)),
    changes: (terms) => [{ kind: 'add', ...terms }],
    raises: [],
  },
  set: {
    perform: ({ counter, to }, { play }) => setCounter(play, counter, amountOf(play, to)),
    changes: (terms) => [{ kind: 'set', ...terms }],
    raises: [],
  },
  'set-flag': {
    perform: (flag, { play }) => setFlag(play, flag, true),
    changes: (flag) => [{ kind: 'flag', flag, set: true }],
    raises: [],
  },
  'clear-flag': {
    perform: (flag, { play }) => setFlag(play, flag, false),
    changes: (flag) => [{ kind: 'flag', flag, set: false }],
    raises: [],
  },
  'start-timer': {
    perform: (timer, { play }) => setTimer(play, timer, play.plan.scenario.timers[timer] ?? null),
    changes: (timer) => [{ kind: 'timer', timer, runs: true }],
    raises: ['timer-ended'],
  },
  'stop-timer': {
    perform: (timer, { play }) => setTimer(play, timer, null),
    changes: (timer) => [{ kind: 'timer', timer, runs: false }],
    raises: [],
  },
  say: {
    perform: (text, { play }) => play.emit({ kind: 'said', title: null, text, rule: SPECIAL }),
    changes: nothing,
    raises: [],
  },
  'read-note': {
    perform(id, { play, scope }) {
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
    changes: (note) => [{ kind: 'note', note }],
    raises: [],
  },
  achieve: {
    perform(ids, { play }) {
      tell(play, { achievements: distinct([...play.table.story.achievements, ...listOf(ids)]) });
      for (const achievement of listOf(ids))
        play.emit({ kind: 'achieved', achievement, rule: 'achievements' });
    },
    changes: (ids) => listOf(ids).map((achievement) => ({ kind: 'achieve', achievement })),
    raises: [],
  },
  'give-cxp': {
    perform: ({ to, amount }, run) =>
      run.forEachSurvivor(to, ({ id }) => {
        run.play.emit({
          kind: 'cxp-awarded',
          survivor: id,
          amount: countOf(run.play, amount),
          rule: 'cxp',
        });
      }),
    changes: nothing,
    raises: [],
  },
  win: {
    perform: (cause, { play }) =>
      tell(play, { verdict: play.table.story.verdict ?? { result: 'won', cause } }),
    changes: () => [{ kind: 'win' }],
    raises: [],
  },
  lose: {
    perform: (cause, { play }) => tell(play, { verdict: { result: 'lost', cause } }),
    changes: (cause) => [{ kind: 'lose', cause }],
    raises: [],
  },
} satisfies Partial<EffectTable>;
