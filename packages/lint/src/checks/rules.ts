import { isEnforced, listOf, type TokenKind } from '@shamble/schema';
import { joinWords, quote, withArticle } from '@shamble/schema/internal';
import { deadRules } from '../analysis/dead-rules.ts';
import { effectsOf } from '../analysis/effects.ts';
import { nounFor } from '../analysis/naming.ts';
import { ruleLoops } from '../analysis/rule-loops.ts';
import type { Stage } from '../analysis/stage.ts';
import type { Subject } from '../analysis/subject.ts';
import { type TokenVerb, tokensOf } from '../analysis/tokens.ts';
import { type Check, FATAL, type Finding, onStage, together } from './check.ts';
import { exampleMission, examples } from './examples.ts';
import { cardsPlayedByHand } from './horde-cards.ts';
import { unenforcedCards, zombiProblems } from './zombi-problems.ts';

function* absentFields(subject: Subject): Iterable<Finding> {
  if (subject.draft.kind !== 'mission' && subject.draft.kind !== 'example') return;
  for (const { name, path, keywords, fields } of subject.mentions.references) {
    if (!name.startsWith('event.') || !keywords.includes(name)) continue;
    const offered = [...new Set(fields)].map((field) => `event.${field}`);
    if (offered.includes(name)) continue;
    const advice =
      offered.length > 0
        ? `only ${joinWords(offered.map(quote), 'and')}`
        : 'no survivor, zone or token';
    yield {
      path,
      message: `${quote(name)} stands for nothing here: this rule is told of ${advice}.`,
    };
  }
}

const ACTS_ON: [TokenVerb, TokenKind[]][] = [
  ['open', ['door']],
  ['close', ['door']],
  ['lock', ['door', 'car']],
  ['unlock', ['door', 'car']],
  ['start', ['spawn']],
  ['stop', ['spawn']],
];

function* wrongTokens({ scenario, subject }: Stage): Iterable<Finding> {
  for (const { effect, path } of effectsOf(scenario)) {
    for (const [verb, kinds] of ACTS_ON) {
      const selector = tokensOf(effect, verb);
      const names = typeof selector === 'string' || Array.isArray(selector) ? listOf(selector) : [];
      for (const name of names) {
        const actual = subject.names.alike(name).find((each) => each.name === name && !each.pack);
        if (!actual || subject.names.find(kinds, name)) continue;
        const message = `${quote(verb)} acts on ${withArticle(nounFor(kinds))}, but ${quote(name)} is ${withArticle(nounFor([actual.namespace]))}.`;
        yield { path: [...path, verb], message };
      }
    }
  }
}

function* neverFiring({ scenario }: Stage): Iterable<Finding> {
  for (const { path, reason } of deadRules(scenario)) {
    const rule = scenario['special-rules'][Number(path[1])];
    yield { path, message: `${quote(rule?.title ?? '')} can never apply: ${reason}.` };
  }
}

function* loops(stage: Stage): Iterable<Finding> {
  const rules = stage.scenario['special-rules'];
  for (const loop of ruleLoops(stage)) {
    const [first, ...others] = loop.map((index) => quote(rules[index]?.title ?? ''));
    const route = others.length === 0 ? 'itself' : [...others, first].join(', which sets off ');
    yield {
      path: ['special-rules', loop[0] ?? 0, 'times'],
      message: `${first} may never stop: it sets off ${route}. Use "times: once-per-round", or an "if" that the rule makes false.`,
    };
  }
}

const textAlone = onStage(function* ({ scenario }): Iterable<Finding> {
  for (const [index, rule] of scenario['special-rules'].entries()) {
    for (const key of listOf(rule['applied-by'])) {
      if (listOf<unknown>(scenario.board[key]).length > 0) continue;
      yield {
        path: ['special-rules', index, 'applied-by'],
        severity: 'error',
        message: `${quote(rule.title)} is said to be applied by the board's ${quote(key)}, but the board has none.`,
      };
    }
    if (isEnforced(rule)) continue;
    yield {
      path: ['special-rules', index, 'title'],
      message: `${quote(rule.title)} is only text: it is printed, but play, simulation and these checks ignore it.`,
    };
  }
});

function rule(title: string, lines: string): string {
  return `\nspecial-rules:\n  - title: ${title}\n${lines.replace(/^/gm, '    ')}`;
}

export const ruleChecks: Check[] = [
  {
    code: 'absent-event-field',
    ...FATAL,
    title: 'A rule uses something that its event does not tell',
    explanation:
      '`event.survivor`, `event.zone` and `event.token` stand for what set the rule off. Not every event has all three: nobody in particular starts a round.',
    ...examples(
      exampleMission({
        rest: rule(
          'Car alarm',
          'when: { start-of: round }\ntimes: always\nthen:\n  - add-noise: { at: ⟦event.zone|H1⟧, amount: 2 }',
        ),
      }),
    ),
    find: absentFields,
  },
  {
    code: 'wrong-token',
    severity: 'error',
    title: 'An effect names a token that it cannot act on',
    explanation:
      '`open` and `close` act on doors, `lock` and `unlock` on doors and cars, and `start` and `stop` on spawn zones. On anything else they do nothing.',
    ...examples(
      exampleMission({
        board: '\n    - { id: sewer, at: H1 }',
        rest: rule(
          'Cave-in',
          'when: { level-reached: orange }\ntimes: once\nthen:\n  - ⟦close|stop⟧: sewer',
        ),
      }),
    ),
    find: onStage(wrongTokens),
  },
  {
    code: 'rule-never-runs',
    severity: 'warning',
    title: 'A rule can never apply',
    explanation:
      'The rule waits for something that nothing brings about: a flag that is never set, a timer that is never started, a door that stays locked. Rules that wait for one another are found too. On a Zombi card, the moment may be one that never comes for that type of card.',
    ...examples(
      exampleMission({
        rest: `\ntimers: { fuse: 5 }\n${rule('The blast', 'when: { timer-ended: fuse }\ntimes: once\nthen:\n  - burn: H1')}⟦|
  - title: The fuse is lit
    when: { start-of: game }
    times: once
    then:
      - start-timer: fuse⟧`,
      }),
    ),
    needs: 'resolved',
    find: together(onStage(neverFiring), zombiProblems('rule-never-runs')),
  },
  {
    code: 'rule-may-loop',
    severity: 'warning',
    title: 'Rules may set one another off without end',
    explanation:
      'What a rule does can set off rules, itself included. If all the rules of such a circle have `times: always` and none has a condition that runs out, the game may never get back to the players.',
    ...examples(
      exampleMission({
        rest: rule(
          'They come in pairs',
          'when: { zombie-spawned: { zombie: runner } }\ntimes: ⟦always|once-per-round⟧\nthen:\n  - spawn: { zombie: runner, at: event.zone }',
        ),
      }),
    ),
    needs: 'whole',
    find: onStage(loops),
  },
  {
    code: 'not-enforced',
    severity: 'info',
    title: 'A rule is only text',
    explanation:
      'A special rule or a card with `text` and no logic is legal: it is printed, and people can follow it. The engine cannot, so test play, the simulated difficulty and the other checks all leave it out. A Horde card that has only a name is also resolved by hand. This note never fails a run.',
    ...examples(
      exampleMission({
        rest: rule(
          'Picked clean',
          'text: Nobody may search.⟦|\nrule: { forbid: { action: search } }⟧',
        ),
      }),
    ),
    needs: 'whole',
    find: together(textAlone, unenforcedCards, cardsPlayedByHand),
  },
];
