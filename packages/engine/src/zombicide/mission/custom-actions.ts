import { ContentError } from '../../kernel/errors.ts';
import { countOf } from '../model/amounts.ts';
import { type Action, type Actor, type ModuleMaker, refusal } from '../model/module.ts';
import { scopeOf } from '../model/story.ts';
import { holds } from './conditions.ts';
import { fire, isUsedUp, ruleName } from './firings.ts';
import { isAmong } from './selection/survivors.ts';
import { isIn } from './selection/zones.ts';

declare module '../model/protocol.ts' {
  interface Answers {
    /** An action that a special rule adds, by the rule's name. */
    special: { rule: string };
  }
}

export const customActions: ModuleMaker = ({ scenario }) => {
  const entries = scenario['special-rules'].flatMap((rule, index) =>
    rule.action ? [{ name: ruleName(rule, index), rule, index, action: rule.action }] : [],
  );
  const entryNamed = (name: string): (typeof entries)[number] => {
    const entry = entries.find((each) => each.name === name);
    if (!entry) throw new ContentError(`No special rule ${name} has an action`);
    return entry;
  };

  function whyNot(name: string, { scene, survivor }: Actor): string | undefined {
    const { rule, index, action } = entryNamed(name);
    const scope = scopeOf(survivor);
    if (!isIn(scene, survivor.zone, action.at, scope)) return 'cannot be done in this zone';
    if (!isAmong(scene, survivor, action.who, scope)) return 'is not for this survivor';
    if (isUsedUp(scene, rule, index, scope)) return 'has been done as often as it may';
    return holds(scene, rule.if, scope) ? undefined : 'cannot be done as things stand';
  }

  const special: Action<'special'> = {
    kind: 'special',
    otherwise: refusal('special-rules', 'The mission has no such action.'),
    cost: ({ rule }, { scene, survivor }) =>
      countOf(scene, entryNamed(rule).action.cost, scopeOf(survivor)),
    candidates: () => entries.map(({ name }) => ({ kind: 'special', rule: name })),
    refuse({ rule }, actor) {
      const reason = whyNot(rule, actor);
      return reason === undefined
        ? undefined
        : refusal('special-rules', `"${entryNamed(rule).action.label}" ${reason}.`);
    },
    perform(answer, survivor, play) {
      const { rule, index } = entryNamed(answer.rule);
      fire(play, rule, index, scopeOf(survivor));
    },
  };
  return entries.length === 0 ? [] : [{ actions: [special] }];
};
