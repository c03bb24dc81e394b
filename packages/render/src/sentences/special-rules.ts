import { listOf, type SpecialRule, type Times } from '@shamble/schema';
import { conditionsClause } from './conditions.ts';
import { effectsClause } from './effects.ts';
import { counted, noun, present, quoted, sentence, sentences, spaced } from './english.ts';
import type { Names } from './names.ts';
import { inPlace, whoPhrase } from './selectors.ts';
import { standingRuleClause } from './standing-rules.ts';
import { triggerClause } from './triggers.ts';

const LIMITS: Record<Times, string | undefined> = {
  once: 'once in the game',
  'once-per-round': 'once a round',
  'once-per-survivor': 'once for each survivor',
  always: undefined,
};

/** The rule as players read it: the author's `text`, or else what its logic says. */
export function ruleSentence(rule: SpecialRule, names: Names): string {
  if (rule.text) return rule.text;
  const { when, action, times = 'always' } = rule;
  const condition = rule.if && conditionsClause(rule.if, names);
  const outcome = effectsClause(rule.then ?? [], names);

  if (when) {
    // A failed `if` uses up no firing, so it is part of what happens for the first time.
    const moment = spaced(triggerClause(when, times, names), condition && `and ${condition}`);
    return sentence(`${moment}, ${outcome}`);
  }
  if (action) {
    const offer = spaced(
      action.who ? whoPhrase(action.who, names, 'any').text : 'a survivor',
      inPlace(action.at, names, 'any'),
      `may ${quoted(action.label)}`,
      action.cost === 0 ? 'for free' : `for ${counted(action.cost, noun('action'))}`,
    );
    const terms = present([LIMITS[times], condition && `if ${condition}`, offer]);
    return sentences([terms.join(', '), `when they do, ${outcome}`]);
  }
  const clauses = listOf(rule.rule).map((one) => standingRuleClause(one, names));
  if (!rule.while) return sentences(clauses);
  return sentence(`as long as ${conditionsClause(rule.while, names)}, ${clauses.join('; ')}`);
}
