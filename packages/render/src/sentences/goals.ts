import {
  decksInPlay,
  dispatch,
  type Escape,
  type Goal,
  listOf,
  type Stock,
  type WordTable,
} from '@shamble/schema';
import { quantity } from './amounts.ts';
import { conditionsClause } from './conditions.ts';
import { everyOne, list, noun, sentence, spaced, withArticle } from './english.ts';
import type { Names } from './names.ts';
import {
  cardsNoun,
  placePhrase,
  tokensNoun,
  tokensPhrase,
  whoPhrase,
  zombiesNoun,
} from './selectors.ts';

/** The most cards of a tag that a goal names one by one. */
const MAX_NAMED_CARDS = 6;

function stockPhrase({ cards, count = 1, each }: Stock, names: Names): string {
  const thing = cardsNoun(cards, names);
  return spaced(
    count === 1 ? withArticle(thing) : quantity(count, thing),
    each && 'for each living survivor',
  );
}

/** The cards that a tag stands for, of those that the mission is played with. */
function taggedCards({ cards }: Stock, { catalog, scenario }: Names): string | undefined {
  const decks = decksInPlay(catalog, 'equipment', scenario?.decks?.equipment?.use);
  const inPlay = new Set([
    ...decks.flatMap((deck) => [...deck.cards.map(({ id }) => id), ...Object.keys(deck.reprints)]),
    ...(scenario?.cards.map(({ id }) => id) ?? []),
  ]);
  const tagged = [...catalog.cards.values()]
    .filter(({ id, tags }) => inPlay.has(id) && tags.some((tag) => listOf(cards).includes(tag)))
    .map(({ name }) => name);
  return tagged.length > 0 && tagged.length <= MAX_NAMED_CARDS
    ? `(${list(tagged, 'or')})`
    : undefined;
}

function escapeClause(terms: Escape, names: Names): string {
  const everyone = terms.who === 'remaining' ? 'every living survivor' : 'every survivor';
  const party =
    terms.count === undefined ? everyone : `at least ${quantity(terms.count, noun('survivor'))}`;
  const cargo = terms.carrying?.map((stock) => stockPhrase(stock, names));
  const aim = [
    `${terms['by-car'] ? 'drive' : 'get'} ${party} out through the exit`,
    ...(terms.with ? [`including ${whoPhrase(terms.with, names).text}`] : []),
    ...(cargo?.length ? [`carrying ${list(cargo)}`] : []),
  ];
  const leaving = terms['by-car']
    ? "A car there may leave as its driver's turn ends"
    : 'A survivor there may leave as their turn ends';
  const zombies = terms['despite-zombies'] ? 'even past zombies' : 'if the zone is free of zombies';
  return `${aim.join(', ')}. ${leaving}, ${zombies}`;
}

function clausesOf(goals: readonly Goal[], names: Names): string[] {
  return goals.map((goal) => {
    const clause = goal.text?.trim().replace(/\.$/, '') ?? dispatch(GOALS, goal, names);
    return clause.charAt(0).toLowerCase() + clause.slice(1);
  });
}

const GOALS: WordTable<Goal, Names, string> = {
  take: (take, names) => {
    const { objectives, count } =
      typeof take === 'string' || Array.isArray(take)
        ? { objectives: take, count: undefined }
        : take;
    return count === undefined
      ? `take ${tokensPhrase(objectives, names, 'every', 'objective').text}`
      : `take ${quantity(count, tokensNoun(objectives, names, 'objective'))}`;
  },
  escape: (terms, names) => escapeClause(typeof terms === 'string' ? { who: terms } : terms, names),
  reach: ({ at, who = 'any' }, names) =>
    `bring ${whoPhrase(who, names).text} to ${placePhrase(at, names, 'any')}`,
  find: (find, names) => {
    const stock = typeof find === 'string' ? { cards: find } : find;
    return spaced(`find ${stockPhrase(stock, names)}`, taggedCards(stock, names));
  },
  kill: (kill, names) => {
    const { zombie, count = 1 } = typeof kill === 'string' ? { zombie: kill } : kill;
    const thing = zombiesNoun(zombie, names);
    return `kill ${count === 1 ? withArticle(thing) : quantity(count, thing)}`;
  },
  clear: (clear, names) =>
    `clear ${clear.in ? placePhrase(clear.in, names) : 'the board'} of ${everyOne(zombiesNoun(clear.zombie, names))}`,
  open: (doors, names) => `open ${tokensPhrase(doors, names, 'every', 'door').text}`,
  'switch-on': (which, names) => `turn on ${tokensPhrase(which, names, 'every', 'switch').text}`,
  destroy: (tokens, names) => `destroy ${tokensPhrase(tokens, names).text}`,
  deliver: ({ tokens, to, count }, names) =>
    spaced(
      'deliver',
      count === undefined
        ? tokensPhrase(tokens, names).text
        : quantity(count, tokensNoun(tokens, names)),
      `to ${placePhrase(to, names, 'any')}`,
    ),
  survive: (round) => `hold out until the end of round ${round}`,
  fulfil: (conditions, names) => `see to it that ${conditionsClause(conditions, names)}`,
  'in-order': (goals, names) => clausesOf(goals, names).join(', then '),
  'any-order': (goals, names) => list(clausesOf(goals, names)),
  either: (goals, names) => `either ${clausesOf(goals, names).join(', or ')}`,
};

/** The goal as players read it: the author's `text`, or else what its logic says. */
export function goalSentence(goal: Goal, names: Names): string {
  return goal.text ?? sentence(dispatch(GOALS, goal, names));
}
