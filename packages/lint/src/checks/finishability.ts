import { type Finishability, finishabilityOf, RuleLoopError } from '@shamble/engine';
import { type Walkthrough, walkthroughOf } from '@shamble/render';
import { ContentError } from '@shamble/schema';
import { effectsOf } from '../analysis/effects.ts';
import type { Subject } from '../analysis/subject.ts';
import { type Check, type Finder, type Finding, inKind } from './check.ts';
import { exampleMission, examples } from './examples.ts';

/** The search's verdict, or why the mission could not be set up for it. */
type Outcome = Finishability | { answer: 'unplayable'; reason: string };

const outcomes = new WeakMap<Subject, Outcome>();

function search(subject: Subject): Outcome | undefined {
  const { content, catalog } = subject;
  if (content?.kind !== 'mission') return undefined;
  // `no-goal` speaks for a mission that nothing wins.
  if (content.goals.length === 0 && !effectsOf(content).some(({ effect }) => 'win' in effect))
    return undefined;
  try {
    outcomes.set(subject, finishabilityOf(content, catalog));
  } catch (error) {
    // `rule-may-loop` speaks for rules that never end.
    if (error instanceof RuleLoopError) return undefined;
    if (!(error instanceof ContentError)) throw error;
    outcomes.set(subject, { answer: 'unplayable', reason: error.message });
  }
  return outcomes.get(subject);
}

/** The verdict on a mission in English, if the checks got as far as the search. */
export function walkthroughFor(subject: Subject): Walkthrough | undefined {
  const outcome = outcomes.get(subject);
  return outcome && outcome.answer !== 'unplayable' ? walkthroughOf(outcome) : undefined;
}

function findingFor(outcome: Outcome): Finding {
  if (outcome.answer === 'unplayable') {
    const message = `Whether the mission can be finished is not decided, as it cannot be set up. ${outcome.reason.replace(/\.?$/, '.')}`;
    return { path: ['board'], part: 'key', message };
  }
  const chain = 'obstacle' in outcome ? (outcome.obstacle?.chain ?? []) : [];
  const [first, ...others] = chain.flatMap(({ path }) => (path ? [path] : []));
  // A cycle ends with a link that it has had already.
  const isCycle = 'obstacle' in outcome && outcome.obstacle?.ending === 'cycle';
  const culprit = others.at(isCycle ? -2 : -1);
  const fallback = outcome.plan.scenario.goals.length > 0 ? 'goals' : 'special-rules';
  return {
    ...(first ? { path: first } : { path: [fallback], part: 'key' }),
    message: walkthroughOf(outcome).summary,
    ...(culprit && { related: { path: culprit, message: 'This is where it fails.' } }),
    ...(outcome.answer === 'depends' && { severity: 'warning' }),
  };
}

function onAnswers(...answers: Outcome['answer'][]): Finder {
  return inKind('mission', (_, subject) => {
    const outcome = subject.once(search);
    return outcome && answers.includes(outcome.answer) ? [findingFor(outcome)] : [];
  });
}

const lockedShop = (passAt: string): string => `
  doors:
    - { at: A2, side: north }
    - { id: shutter, at: F3, side: west, color: blue, key: pass }
  objectives:
    - { id: pass, at: ${passAt}, color: blue }
    - { id: insulin, at: G1 }`;

export const finishabilityChecks: Check[] = [
  {
    code: 'unreachable-goal',
    severity: 'error',
    title: 'The mission cannot be finished',
    explanation:
      'With combat left out, no way of playing reaches this goal. The message follows what the goal needs down to the cause: a key behind its own door, a room with no way in, a card that no deck holds.\n\nIt is a warning when only some deals of face-down objectives fail, or only some sizes of team, and then it names one. Waive it if the gamble is meant. `shamble validate --explain` prints the route of a mission that can be finished.',
    ...examples(exampleMission({ board: lockedShop('⟦G2|A4⟧'), goal: 'take: insulin' })),
    needs: 'sound',
    slow: true,
    find: onAnswers('unfinishable', 'depends'),
  },
  {
    code: 'not-decided',
    severity: 'info',
    title: 'It is not known whether the mission can be finished',
    explanation:
      'The search neither found a win nor proved that there is none, and the message says why. A rule that is only text may change anything. A skill may stand in for a missing weapon. Where rules close doors or set deadlines, the search tries orders of steps up to a limit. Such a mission is often at fault, so play it through.',
    ...examples(
      exampleMission({ rest: '\ndefeat:\n  - round: { at-least: ⟦2|12⟧ }' }).replace(
        'escape: all',
        'survive: 5',
      ),
    ),
    needs: 'sound',
    slow: true,
    find: onAnswers('undecided', 'unplayable'),
  },
];
