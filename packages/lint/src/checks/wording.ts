import { type GoalNode, goalTreeOf } from '@shamble/engine';
import {
  changesPlay,
  hasWording,
  languageOf,
  type MessageFault,
  messageFaults,
  missingMessages,
  type Names,
  namesIn,
  numbersMissing,
  tokensSpokenFor,
} from '@shamble/render';
import { type EquipmentCard, type Mission, type Path, wordOf } from '@shamble/schema';
import { guess, joinWords, quote } from '@shamble/schema/internal';
import type { Subject } from '../analysis/subject.ts';
import { type Check, type Finding, inKind, together } from './check.ts';
import { exampleMission, examples, header } from './examples.ts';

/** An author's text, and the logic whose sentence it replaces. */
interface Replacement {
  readonly path: Path;
  readonly text: string | undefined;
  readonly logic: unknown;
}

function ofCards(cards: readonly EquipmentCard[]): Replacement[] {
  return cards.map((card, index) => ({
    path: ['cards', index],
    text: card.text,
    logic: [card.abilities, card['discard-for']],
  }));
}

function ofGoals({ parts }: GoalNode, list: Path): Replacement[] {
  return parts.flatMap((part, index) => {
    const path = [...list, index];
    const { text } = part.goal;
    return text ? [{ path, text, logic: part.goal }] : ofGoals(part, [...path, wordOf(part.goal)]);
  });
}

function ofRules({ 'special-rules': rules }: Mission, names: () => Names): Replacement[] {
  return rules.map((rule, index) => ({
    path: ['special-rules', index],
    text: rule.hidden ? undefined : rule.text,
    // Its text speaks for the hidden rules of the same title too.
    logic: [
      rule,
      rules.filter(({ hidden, title }) => hidden && title === rule.title),
      rule['applied-by'] && tokensSpokenFor(rule, names()).filter(({ title }) => !title),
    ],
  }));
}

/** Most files have no text to check, so the names are made only when one does. */
function* lackingNumbers(all: readonly Replacement[], names: () => Names): Iterable<Finding> {
  for (const { path, text, logic } of all) {
    if (text === undefined || !/:-?[1-9]|start-timer/.test(JSON.stringify(logic))) continue;
    const missing = numbersMissing(text, logic, names()).map(String);
    if (missing.length === 0) continue;
    yield {
      path: [...path, 'text'],
      message: `This text is printed instead of the generated sentence, but does not say ${joinWords(missing, 'or')}, which the game goes by. Put the number in, or if the text is only story, call it "flavor".`,
    };
  }
}

function namesOf(subject: Subject): Names {
  const { content, catalog } = subject;
  const mission = content?.kind === 'mission' ? content : undefined;
  return namesIn(
    catalog,
    mission,
    languageOf(content && 'uses' in content ? content : {}, catalog),
  );
}

const textsLackingNumbers = together(
  inKind('mission', (mission, subject) =>
    lackingNumbers(
      [
        ...ofRules(mission, () => subject.once(namesOf)),
        ...ofGoals(goalTreeOf(mission).root, ['goals']),
        ...ofCards(mission.cards),
      ],
      () => subject.once(namesOf),
    ),
  ),
  inKind('deck', (deck, subject) =>
    deck.type === 'equipment'
      ? lackingNumbers(ofCards(deck.cards), () => subject.once(namesOf))
      : [],
  ),
);

const hiddenRules = inKind('mission', function* ({ 'special-rules': rules }, subject) {
  for (const [index, rule] of rules.entries()) {
    const isTold = rules.some(({ title, text, hidden }) => title === rule.title && text && !hidden);
    if (!rule.hidden || isTold || !changesPlay(rule, subject.once(namesOf))) continue;
    yield {
      path: ['special-rules', index, 'hidden'],
      message: `${quote(rule.title)} does something that players at a table must know of, but is left off the sheet. Show it, hide the counter that it keeps too, or give it the title of a rule whose "text" tells of it.`,
    };
  }
});

function* unknownLanguage({ content, catalog, knowsItsPacks }: Subject): Iterable<Finding> {
  if (!content || !('language' in content) || content.kind === 'language' || !knowsItsPacks) return;
  const { language: tag } = content;
  if (tag === undefined || hasWording(tag, catalog)) return;
  yield {
    path: ['language'],
    message: `No pack in use has the messages of ${quote(tag)}, so sheets and cards are worded in English. Start them in your pack with "shamble new language ${tag}".`,
  };
}

function faultMessage(fault: MessageFault): string {
  switch (fault.kind) {
    case 'unknown-key': {
      const meant = guess(fault.key, fault.known)?.name;
      return `Nothing is printed with ${quote(fault.key)}.${meant ? ` Did you mean ${quote(meant)}?` : ''}`;
    }
    case 'syntax':
      return `This message cannot be read (${fault.reason}). Each "{" needs its "}", and each "select" or "plural" an "other".`;
    case 'unknown-value':
      return `This message is given no ${quote(fault.name)}. It can use ${joinWords(fault.known.map(quote), 'and') || 'no value'}.`;
    case 'value-left-out':
      return `This message leaves out {${fault.name}}, so a sheet would not say all that the game does.`;
  }
}

const MOST_NAMED = 5;

const GERMAN = `${header('language', 'german', 'Deutsch')}\nlanguage: de\n`;
const CANADIAN = `${header('language', 'canadian', 'Français canadien')}\nlanguage: fr-CA\n`;

export const wordingChecks: readonly Check[] = [
  {
    code: 'text-lacks-number',
    severity: 'warning',
    title: 'A text leaves out a number of its logic',
    explanation:
      'The `text` of a rule, a goal or an equipment card is printed in place of the generated sentence, so it must hold each number that the game uses, in figures or in words. Story that should come before the sentence belongs in `flavor`.',
    needs: 'resolved',
    ...examples(
      exampleMission({
        rest: `special-rules:
  - title: Alarm
    ⟦text|flavor⟧: A bell rings in the back room.
    when: { entered: { at: D1 } }
    times: once
    then: [{ add-noise: { at: D1, amount: 3 } }]`,
      }),
    ),
    find: textsLackingNumbers,
  },
  {
    code: 'hidden-rule',
    severity: 'warning',
    title: 'A hidden rule changes play',
    explanation:
      '`hidden: true` is for rules that only keep count for others. One that does more would be played by the engine and unknown at a table, unless the `text` of a rule with the same title tells of it.',
    needs: 'resolved',
    ...examples(
      exampleMission({
        rest: `special-rules:
  - title: Alarm⟦\n    hidden: true|⟧
    when: { entered: { at: D1 } }
    times: once
    then: [{ add-noise: { at: D1, amount: 3 } }]`,
      }),
    ),
    find: hiddenRules,
  },
  {
    code: 'unknown-language',
    severity: 'warning',
    title: 'No messages are known for a language',
    explanation:
      'English (`en`) and French (`fr`) are built in. Any other language needs a file of `kind: language` in the pack, or in a pack that it uses.',
    ...examples(exampleMission({ rest: 'language: ⟦de|fr⟧' })),
    find: unknownLanguage,
  },
  {
    code: 'bad-message',
    severity: 'error',
    title: "A language's message cannot be used",
    explanation:
      'A message is written in ICU MessageFormat. It has the key of an English message, and uses the same values.',
    ...examples(`${CANADIAN}messages:\n  goal.survive: Tenez jusqu’au tour {⟦tour|round⟧}\n`),
    find: inKind('language', (wording) =>
      messageFaults(wording).map((fault) => ({
        path: [fault.table, fault.key],
        part: fault.kind === 'unknown-key' ? 'key' : 'value',
        message: faultMessage(fault),
      })),
    ),
  },
  {
    code: 'missing-message',
    severity: 'warning',
    title: 'A language lacks messages',
    explanation:
      'What a language lacks is printed in English. A regional one such as `fr-CA` takes what it lacks from `fr` first, so it need hold only what differs.',
    failing: GERMAN,
    mended: CANADIAN,
    find: inKind('language', function* (wording, { catalog }) {
      const keys = missingMessages(wording, catalog.packs);
      if (keys.length === 0) return;
      const more = keys.length > MOST_NAMED ? [`${keys.length - MOST_NAMED} more`] : [];
      const listed = joinWords([...keys.slice(0, MOST_NAMED).map(quote), ...more], 'and');
      yield { path: ['language'], message: `These would be printed in English: ${listed}.` };
    }),
  },
];
