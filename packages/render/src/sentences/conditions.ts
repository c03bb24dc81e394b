import { type Comparison, type Condition, dispatch, listOf, type WordTable } from '@shamble/schema';
import { bounded } from './amounts.ts';
import {
  agree,
  joinPhrases,
  list,
  type Noun,
  noun,
  type Part,
  type Phrase,
  quoted,
  singular,
  spaced,
  spellOut,
} from './english.ts';
import { achievementName, goalName, labelled, type Names } from './names.ts';
import {
  asQuery,
  cardsNoun,
  inPlace,
  levelOrAbove,
  qualities,
  survivorsTail,
  tokensNoun,
  tokensPhrase,
  whoPhrase,
  zombiesNoun,
} from './selectors.ts';

/** A statement and its denial, so that `not` reads as well as any other word. */
interface Clause {
  readonly holds: string;
  readonly fails: string;
}

function both(say: (sense: keyof Clause) => string): Clause {
  return { holds: say('holds'), fails: say('fails') };
}

function denied({ holds, fails }: Clause): Clause {
  return { holds: fails, fails: holds };
}

function is(subject: Phrase, state: string): Clause {
  const start = agree(subject, 'is', 'are');
  return {
    holds: `${start} ${state}`,
    fails: `${start} ${subject.plural ? 'not all' : 'not'} ${state}`,
  };
}

function hasBeen(subject: Phrase, done: string): Clause {
  const start = agree(subject, 'has', 'have');
  return {
    holds: `${start} been ${done}`,
    fails: `${start} ${subject.plural ? 'not all' : 'not'} been ${done}`,
  };
}

function valueIs(subject: string, bounds: Comparison): Clause {
  return both((sense) => `${subject} is ${bounded(bounds, sense).text}`);
}

function thereAre(bounds: Comparison, thing: Noun, where: Part): Clause {
  return both((sense) => {
    const { text, plural } = bounded(bounds, sense, thing);
    return spaced(plural ? 'there are' : 'there is', text, where);
  });
}

/** Whether the bounds only ask for some, or only for none. */
function asksFor(bounds: Comparison): 'some' | 'none' | undefined {
  const { exactly, 'at-least': least, 'at-most': most } = bounds;
  if (exactly === 0 || most === 0) return 'none';
  return exactly === undefined && most === undefined && (least ?? 1) === 1 ? 'some' : undefined;
}

/** One named survivor or figure is either there or not: it is never counted. */
function isOrIsNot(bounds: Comparison, clause: Clause): Clause {
  return asksFor(bounds) === 'none' ? denied(clause) : clause;
}

const STATUSES = {
  standing: 'on the board',
  down: 'down',
  dead: 'dead',
  escaped: 'safely away',
} as const;

function joined(clauses: readonly Clause[], conjunction: 'and' | 'or'): Clause {
  const say = (sense: keyof Clause, word: 'and' | 'or'): string => {
    const parts = clauses.map((clause) => clause[sense]);
    return spaced(word === 'or' && parts.length > 1 && 'either', list(parts, word));
  };
  return {
    holds: say('holds', conjunction),
    fails: say('fails', conjunction === 'and' ? 'or' : 'and'),
  };
}

const CONDITIONS: WordTable<Condition, Names, Clause> = {
  round: (bounds) => valueIs('the round number', bounds),
  counter: (counter) => valueIs(labelled('counter', counter.name), counter),
  flag: (flag) => is(singular(quoted(spellOut(flag))), 'marked'),
  taken: (which, names) => hasBeen(tokensPhrase(which, names, 'every', 'objective'), 'taken'),
  open: (which, names) => is(tokensPhrase(which, names, 'every', 'door'), 'open'),
  active: (which, names) => is(tokensPhrase(which, names, 'every', 'switch'), 'active'),
  tokens: (tokens, names) => {
    const isPlaced = typeof tokens.which === 'object' && 'aboard' in tokens.which;
    return thereAre(tokens, tokensNoun(tokens.which, names), isPlaced ? '' : 'in play');
  },
  survivors: (survivors, names) => {
    const query = asQuery(survivors.who);
    const asked = qualities(query, names);
    const status = STATUSES[survivors.status ?? 'standing'];
    if (typeof query.named === 'string' && asksFor(survivors)) {
      const state = list([(survivors.status || !asked) && status, asked]);
      return isOrIsNot(survivors, is(whoPhrase(query.named, names), state));
    }
    const tail = survivorsTail(query, names);
    const where = spaced((survivors.status || !query.in) && status, tail);
    return thereAre(survivors, noun('survivor'), where);
  },
  together: (who, names) => is(whoPhrase(who, names), 'in one zone'),
  zombies: (zombies, names) => {
    const thing = zombiesNoun(zombies.zombie, names);
    const where = inPlace(zombies.in, names) ?? 'on the board';
    return thing.proper
      ? isOrIsNot(zombies, is(singular(thing.one), where))
      : thereAre(zombies, thing, where);
  },
  killed: (killed, names) => {
    const thing = zombiesNoun(killed.zombie, names);
    return thing.proper
      ? isOrIsNot(killed, hasBeen(singular(thing.one), 'killed'))
      : both((sense) => `${agree(bounded(killed, sense, thing), 'has', 'have')} been killed`);
  },
  cards: (cards, names) => {
    const query = asQuery(cards['held-by']);
    const tail = survivorsTail(query, names);
    const team = tail ? { text: `the survivors ${tail}`, plural: true } : singular('the team');
    const holder = query.named ? whoPhrase(query, names) : team;
    const thing = cardsNoun(cards.which, names);
    return both(
      (sense) => `${agree(holder, 'holds', 'hold')} ${bounded(cards, sense, thing).text}`,
    );
  },
  danger: (level) => is(singular('the danger level'), levelOrAbove(level)),
  'team-size': (bounds) =>
    both((sense) => `the team started with ${bounded(bounds, sense, noun('survivor')).text}`),
  players: (bounds) => thereAre(bounds, noun('player'), undefined),
  reached: (goals, names) => {
    const phrases = listOf(goals).map((id) => singular(goalName(id, names)));
    return hasBeen(joinPhrases('every', phrases), 'reached');
  },
  night: (night) => both((sense) => (night === (sense === 'holds') ? 'it is night' : 'it is day')),
  achieved: (id, names) =>
    both(
      (sense) => `the team ${sense === 'holds' ? 'has' : 'lacks'} ${achievementName(id, names)}`,
    ),
  any: (conditions, names) => joined(clausesOf(conditions, names), 'or'),
  all: (conditions, names) => joined(clausesOf(conditions, names), 'and'),
  not: (condition, names) => denied(dispatch(CONDITIONS, condition, names)),
};

function clausesOf(conditions: readonly Condition[], names: Names): Clause[] {
  return conditions.map((condition) => dispatch(CONDITIONS, condition, names));
}

/** What must hold, as a clause to follow "if": `the blue door is open and it is night`. */
export function conditionsClause(conditions: readonly Condition[], names: Names): string {
  return joined(clausesOf(conditions, names), 'and').holds;
}
