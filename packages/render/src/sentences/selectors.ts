import {
  type Area,
  type Cards,
  listOf,
  type PickMode,
  type Place,
  parseCell,
  type Terrain,
  type TokenKind,
  type Tokens,
  type Who,
  type Zombies,
} from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { bounded } from './amounts.ts';
import {
  eitherNoun,
  joinPhrases,
  list,
  listAs,
  type Noun,
  noun,
  type Phrase,
  type Reading,
  singular,
  spaced,
  spellOut,
  withArticle,
} from './english.ts';
import { cardNoun, type Names, piecesNamed, zombieNoun } from './names.ts';
import { KIND_NOUNS, pointOut } from './pieces.ts';

type Named = string | string[];
export type SurvivorQuery = Exclude<Who, Named>;

const TERRAINS: Record<Terrain, string> = {
  street: 'street',
  alley: 'alley',
  park: 'park',
  corridor: 'corridor',
  room: 'room',
  'dark-room': 'dark',
  chamber: 'chamber',
};

function isNamed(selector: Named | object): selector is Named {
  return typeof selector === 'string' || Array.isArray(selector);
}

/** `every zone`, `a random zone`, `one zone of your choice`. */
function determined(thing: string, reading: Reading, pick?: PickMode): string {
  if (pick === 'random') return `a random ${thing}`;
  if (pick === 'chosen') return `one ${thing} of your choice`;
  return `${reading} ${thing}`;
}

export function cardsNoun(cards: Cards, names: Names): Noun {
  return eitherNoun(listOf(cards).map((name) => cardNoun(name, names)));
}

export function zombiesNoun(zombies: Zombies | undefined, names: Names): Noun {
  return eitherNoun(listOf(zombies ?? 'any').map((name) => zombieNoun(name, names)));
}

function tilesPhrase(tiles: Named): string {
  const ids = listOf(tiles);
  return `${ids.length === 1 ? 'tile' : 'tiles'} ${list(ids)}`;
}

function areaPhrase({ id, label, at, tiles }: Area, reading: Reading): string {
  const extent = listAs(reading, [...listOf(at), tiles && `the zones of ${tilesPhrase(tiles)}`]);
  if (label === undefined) return extent || `the ${spellOut(id)}`;
  return spaced(/^the /i.test(label) ? label : `the ${label}`, extent && `(${extent})`);
}

function namedPlace(name: string, names: Names, reading: Reading): string {
  const board = names.scenario?.board;
  const area = board?.areas.find(({ id }) => id === name);
  if (area) return areaPhrase(area, reading);
  if (piecesNamed(name, names).length > 0) {
    return `the zone of ${tokensPhrase(name, names, reading).text}`;
  }
  if (names.catalog.survivors.has(name) || board?.companions.some(({ id }) => id === name)) {
    return `${names.survivor(name)}'s zone`;
  }
  if (name === 'start' || name === 'exit') return `the ${name} zone`;
  if (name === 'anywhere') return `${reading} zone`;
  if (name === 'event.zone') return 'that zone';
  return parseCell(name) ? name.toUpperCase() : `the zone of ${zombieNoun(name, names).one}`;
}

export function placePhrase(place: Place, names: Names, reading: Reading = 'every'): string {
  if (isNamed(place)) {
    const places = listOf(place).map((name) => namedPlace(name, names, reading));
    return listAs(reading, places);
  }
  const { within, except, terrain, tiles, pick } = place;
  const terrains = listOf(terrain).map((one) => TERRAINS[one]);
  return spaced(
    determined(spaced(list(terrains, 'or'), 'zone'), reading, pick),
    within && `among ${placePhrase(within, names)}`,
    tiles && `on ${tilesPhrase(tiles)}`,
    except && `except ${placePhrase(except, names)}`,
  );
}

/** `in G2`, or nothing for no place. */
export function inPlace(
  place: Place | undefined,
  names: Names,
  reading: Reading = 'every',
): string | undefined {
  return place === undefined ? undefined : `in ${placePhrase(place, names, reading)}`;
}

/** `kind` is what `all` and `any` range over. */
export function tokensPhrase(
  tokens: Tokens,
  names: Names,
  reading: Reading = 'every',
  kind: TokenKind = 'token',
): Phrase {
  if (!isNamed(tokens)) {
    const thing = tokensNoun(tokens, names, kind).one;
    return singular(determined(thing, reading, tokens.pick));
  }
  const { one } = KIND_NOUNS[kind];
  const written = listOf(tokens);
  const pieces = [...new Set(written.flatMap((name) => piecesNamed(name, names)))];
  const others = written
    .filter((name) => piecesNamed(name, names).length === 0)
    .map((name) => {
      if (name === 'event.token') return `that ${one}`;
      if (name === 'any') return `any ${one}`;
      return name === 'all' ? `${reading} ${one}` : names.token(name);
    });
  const found = pieces.length > 0 ? [pointOut(pieces, names.pieces, reading)] : [];
  return joinPhrases(reading, [...found, ...others.map(singular)]);
}

/** The tokens as something to count: `cars in G2`, `Crate tokens`. */
export function tokensNoun(tokens: Tokens, names: Names, kind: TokenKind = 'token'): Noun {
  const query: Exclude<Tokens, Named> = isNamed(tokens) ? { named: tokens } : tokens;
  const written = listOf(query.named).filter((name) => name !== 'all' && name !== 'any');
  const pieces = written.flatMap((name) => piecesNamed(name, names));
  const [first] = pieces;
  const alike = first && pieces.every((piece) => piece.noun.one === first.noun.one);
  const thing = alike ? first.noun : KIND_NOUNS[query.kind ?? first?.kind ?? kind];
  const areAll =
    alike && names.pieces.filter(({ noun }) => noun.one === thing.one).length === pieces.length;
  const tail = spaced(
    written.length > 0 && !areAll && `among ${tokensPhrase(written, names).text}`,
    query.aboard && `aboard ${tokensPhrase(query.aboard, names, 'any', 'car').text}`,
    inPlace(query.in, names, 'any'),
  );
  return noun(spaced(thing.one, tail), spaced(thing.many, tail));
}

function namedSurvivors(who: Named, names: Names, reading: Reading): Phrase {
  const phrases = listOf(who).map((name) => {
    if (name === 'event.survivor') return 'that survivor';
    if (name === 'any') return 'any survivor';
    return name === 'all' ? `${reading} survivor` : names.survivor(name);
  });
  return joinPhrases(reading, phrases.map(singular));
}

/** What a query asks of a survivor, in words that need no verb to agree: `in G2`, `at Red`. */
export function qualities(query: SurvivorQuery, names: Names): string {
  const { holding, carrying, leading, level, experience, except } = query;
  const load = carrying && bounded(query.load ?? {}, 'holds', tokensNoun(carrying, names)).text;
  return spaced(
    list([
      inPlace(query.in, names, 'any'),
      query['in-car'] !== undefined && (query['in-car'] ? 'in a car' : 'on foot'),
      level && `at ${levelOrAbove(level)}`,
      holding && `holding ${withArticle(cardsNoun(holding, names))}`,
      load && `carrying ${load}`,
      leading && `leading ${leading === 'any' ? 'a companion' : names.survivor(leading)}`,
      experience && `with the ${experience === 'most' ? 'most' : 'fewest'} ${names.point.many}`,
    ]),
    except && `other than ${namedSurvivors(except, names, 'every').text}`,
  );
}

export function levelOrAbove(level: string): string {
  return level === 'red' ? 'Red' : `${capitalise(level)} or above`;
}

/** The selector as a query, without a `named` that only says "everyone". */
export function asQuery(who: Who | undefined): SurvivorQuery {
  const query: SurvivorQuery = who !== undefined && isNamed(who) ? { named: who } : { ...who };
  const everyone = listOf(query.named).some((name) => name === 'all' || name === 'any');
  return everyone ? { ...query, named: undefined } : query;
}

export function whoPhrase(who: Who, names: Names, reading: Reading = 'every'): Phrase {
  if (isNamed(who)) return namedSurvivors(who, names, reading);
  const query = asQuery(who);
  const asked = qualities(query, names);
  if (query.named && (query.pick ?? 'each') === 'each') {
    const { text, plural } = namedSurvivors(query.named, names, reading);
    return { text: spaced(text, asked && `(if ${asked})`), plural };
  }
  return singular(spaced(determined('survivor', reading, query.pick), survivorsTail(query, names)));
}

/** What follows `survivors` to say which are meant. */
export function survivorsTail(query: SurvivorQuery, names: Names): string {
  const among = query.named && `among ${namedSurvivors(query.named, names, 'every').text}`;
  return spaced(among, qualities(query, names));
}
