import {
  type Barricade,
  type Board,
  type Cache,
  type Car,
  type Companion,
  type Door,
  listOf,
  type Marker,
  type Objective,
  type SpawnZone,
} from '@shamble/schema';
import { groupBy } from '@shamble/schema/internal';
import { conditionsClause } from '../conditions.ts';
import { effectsClause } from '../effects.ts';
import {
  agree,
  counted,
  list,
  noun,
  type Part,
  present,
  sentences,
  spaced,
  withArticle,
} from '../english.ts';
import { cardNoun, type Names, piecesNamed } from '../names.ts';
import { KIND_NOUNS, type Piece, pointOut } from '../pieces.ts';
import { tokensPhrase } from '../selectors.ts';
import { tally } from './set-up.ts';
import type { SheetRule } from './sheet.ts';

/** Stands for a token in a rule's text, until the tokens that share the rule are known. */
const IT = '\u0000';

/** `each police car` or `each car`, when the pieces are several and the board has no other such. */
function wholeSet(pieces: readonly Piece[], names: Names): string | undefined {
  const [first, second] = pieces;
  if (!first || !second) return undefined;
  const areAll = (fits: (piece: Piece) => boolean): boolean =>
    names.pieces.every((piece) => fits(piece) === pieces.includes(piece));
  if (areAll(({ noun }) => noun.one === first.noun.one)) return `each ${first.noun.one}`;
  return areAll(({ kind }) => kind === first.kind)
    ? `each ${KIND_NOUNS[first.kind].one}`
    : undefined;
}

/** One sentence for each thing that is true of some tokens, naming all of which it is true. */
function shared<Token extends object>(
  tokens: readonly Token[],
  rulesOf: (token: Token, names: Names) => Part[],
  names: Names,
): string[] {
  const claims = tokens.flatMap((token) =>
    present(rulesOf(token, names)).map((text) => ({ token, text })),
  );
  return groupBy(claims, ({ text }) => text).map(([text, group]) => {
    const pieces = names.pieces.filter((piece) => group.some(({ token }) => token === piece.token));
    const subject = wholeSet(pieces, names) ?? pointOut(pieces, names.pieces, 'any').text;
    return text.replace(IT, () => subject);
  });
}

function allTaken(keys: string | string[], names: Names): string {
  return conditionsClause([{ taken: keys }], names);
}

function allOn(switches: string | string[], names: Names): string {
  return `${agree(tokensPhrase(switches, names), 'is', 'are all')} on`;
}

/** What comes of taking it, beside experience. */
export function rewardsOf({ gives, then }: Objective, names: Names): Part[] {
  const cards = listOf(gives).map((card) => withArticle(cardNoun(card, names)));
  return [
    cards.length > 0 && `the taker gains ${list(cards)}, while any are left`,
    then && effectsClause(then, names),
  ];
}

function objectiveRules(objective: Objective, names: Names): Part[] {
  const { door, switch: lever, xp, title } = objective;
  const whereabouts = [
    door && `${IT} goes to whoever opens ${names.token(door)}`,
    lever && `${IT} goes to whoever first works ${names.token(lever)}`,
  ];
  // What an objective card asks and does is for its taker to find out.
  if (title) return whereabouts;
  return [
    xp && `${IT} earns its taker ${counted(xp, names.point)}`,
    ...whereabouts,
    objective.if && `${IT} can be taken only if ${conditionsClause(objective.if, names)}`,
    ...rewardsOf(objective, names).map((reward) => reward && `when ${IT} is taken, ${reward}`),
  ];
}

function doorRules(door: Door, names: Names): Part[] {
  return [
    door.key && `${IT} is locked until ${allTaken(door.key, names)}`,
    door.switch && `${IT} is open while ${allOn(door.switch, names)}, and cannot be forced`,
    door.locked && `${IT} is locked, and cannot be opened unless a rule says so`,
    door.if && `a survivor can open ${IT} only if ${conditionsClause(door.if, names)}`,
  ];
}

function spawnRules(spawn: SpawnZone, names: Names): Part[] {
  const { follows, 'starts-after': after, 'level-up': levels } = spawn;
  const leader =
    follows &&
    (piecesNamed(follows, names).length > 0 ? names.token(follows) : names.zombie(follows));
  return [
    after && `${IT} sleeps until ${tokensPhrase(after, names, 'any', 'objective').text} is taken`,
    spawn.switch && `${IT} is active only while ${allOn(spawn.switch, names)}`,
    spawn.asleep && `${IT} sleeps until a rule activates it`,
    leader && `${IT} goes wherever ${leader} goes`,
    levels && `read the cards for ${IT} ${counted(levels, noun('danger level'))} higher, up to Red`,
    (spawn.burns ?? spawn.guillotine) && `a Molotov destroys ${IT}`,
  ];
}

function carSearch({ kind, holds }: Car, names: Names): string {
  if (holds?.length === 0) return `${IT} has nothing to search for`;
  if (!holds && kind === 'police') {
    return `${IT} can be searched again and again: draw until a weapon shows, and discard the rest`;
  }
  const usual = kind === 'muscle' ? 'a random Epic weapon' : 'a random pimpmobile weapon';
  const find = holds
    ? spaced(tally(holds.map(names.card), 'or'), holds.length > 1 && '(at random)')
    : usual;
  return `${IT} can be searched once, for ${find}`;
}

function carRules(car: Car, names: Names): Part[] {
  return [
    !car.locked && !car.key && `${IT} can be driven`,
    car.locked && `${IT} is locked, and cannot be driven unless a rule says so`,
    car.key && `${IT} can be driven once ${allTaken(car.key, names)}`,
    carSearch(car, names),
  ];
}

function barricadeRules({ state, rebuild, wide }: Barricade): Part[] {
  return [
    state === 'site' && `${IT} is not there yet, but can be built`,
    wide && `${IT} blocks its way with one token, however wide`,
    !rebuild && `once broken, ${IT} is gone for good`,
  ];
}

function markerRules({ carry }: Marker): Part[] {
  const room = { freely: 'no room', 'in-a-slot': 'one slot', 'in-a-hand': 'one hand' };
  return [
    carry && `${IT} can be carried, put down and loaded into cars. It takes up ${room[carry]}`,
  ];
}

function cacheRule({ at, label, access }: Cache): string {
  const place = spaced(at, label && `(${label})`);
  return access === 'search'
    ? `a search at ${place} may take one of the cards that lie there instead of drawing`
    : `a survivor at ${place} may trade with the cards that lie there`;
}

function companionRule({ name, skills }: Companion, names: Names): Part {
  return skills.length > 0 && `${name} and their leader have ${list(skills.map(names.skill))}`;
}

/** The rules that a board's tokens carry in their keys, under one heading for each kind. */
export function boardRules(board: Board, names: Names): SheetRule[] {
  const sections: [string, Part[]][] = [
    ['Objectives', shared(board.objectives, objectiveRules, names)],
    ['Doors', shared(board.doors, doorRules, names)],
    ['Spawn zones', shared(board.spawns, spawnRules, names)],
    ['Switches', shared(board.switches, ({ once }) => [once && `once on, ${IT} stays on`], names)],
    ['Cars', shared(board.cars, carRules, names)],
    ['Barricades', shared(board.barricades, barricadeRules, names)],
    ['Things to carry', shared(board.tokens, markerRules, names)],
    ['Cards on the board', board.caches.map(cacheRule)],
    ['Trapdoors', board.trapdoors.map((ends) => `a tunnel joins ${list(ends)}`)],
    ['Companions', board.companions.map((companion) => companionRule(companion, names))],
  ];
  return sections
    .map(([title, parts]) => ({ title, text: sentences(parts), enforced: true }))
    .filter(({ text }) => text !== '');
}
