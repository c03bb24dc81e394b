import type { Amount } from '@shamble/schema';
import { listOf } from '@shamble/schema';
import { tell } from '../../model/story.ts';
import { ROUND_OVER } from '../firings.ts';
import { rulesOfStanding } from '../standing-rules.ts';
import type { EffectRun } from './effect-run.ts';
import type { EffectTable } from './table.ts';

/** The round at whose end so many have ended. Set-up counts as the start of the first. */
function lastRound(run: EffectRun, rounds: Amount): number {
  const { round, story } = run.play.table;
  const first = Math.max(1, round) + Number(story.fired.includes(ROUND_OVER));
  return first + Math.max(1, run.count(rounds)) - 1;
}

export const timingEffects = {
  after: {
    perform({ rounds, then: effects }, run) {
      const { play, title, scope } = run;
      const later = { round: lastRound(run, rounds), title, effects, scope };
      tell(play, { postponed: [...play.table.story.postponed, later] });
    },
    changes: ({ rounds, then }) => [
      { kind: 'branch', path: ['then'], effects: then, guards: [{ kind: 'delay', rounds }] },
    ],
    raises: [],
  },
  apply: {
    perform({ rule, for: span }, run) {
      const { play, scope } = run;
      const until = span === 'game' ? null : span === 'turn' ? span : lastRound(run, span);
      if (until === 'turn' && !play.table.turn) return;
      tell(play, {
        applied: [...play.table.story.applied, { rule: JSON.stringify(rule), until, scope }],
      });
    },
    changes: ({ rule }) =>
      listOf(rule)
        .map(rulesOfStanding)
        .flatMap(([rules, argument]) => rules.changes(argument)),
    raises: [],
  },
} satisfies Partial<EffectTable>;
