import {
  type Cards,
  dangerLevels,
  listOf,
  type Place,
  type TokenKind,
  type Tokens,
  type Who,
  type Zombies,
} from '@shamble/schema';
import { distinct } from '../../kernel/piles.ts';
import { type Geometry, NOWHERE, type ZoneId } from '../board/index.ts';
import { isObjectiveNamed, isTokenNamed, zoneOfToken } from '../core/tokens.ts';
import { isZombieNamed, wholeHorde } from '../core/zombies/horde.ts';
import { isCardNamed } from '../model/plan.ts';
import { cardsOf } from '../model/profile.ts';
import type { Squad } from '../model/protocol.ts';
import type { Scene } from '../model/scene.ts';
import { perSurroundings } from '../model/surroundings.ts';
import type { Survivor, SurvivorStatus } from '../model/table.ts';
import type { Token, TokenOf } from '../model/tokens.ts';
import { meets } from './amounts.ts';
import type { Scope } from './story.ts';

/** A selector written as a map, and not as one or more names. */
export function isQuery<Query extends object>(
  selector: string | string[] | Query,
): selector is Query {
  return typeof selector === 'object' && !Array.isArray(selector);
}

function zonesOnTiles({ geometry }: Scene, faces: string | string[] | undefined): ZoneId[] {
  const wanted = listOf(faces).map((face) => face.toUpperCase());
  if (wanted.length === 0) return [];
  return geometry.zones
    .filter(({ tiles }) =>
      tiles.some((tile) => wanted.includes(geometry.tiles[tile]?.face.id.toUpperCase() ?? '')),
    )
    .map(({ id }) => id);
}

function allZones({ geometry }: Scene): ZoneId[] {
  return geometry.zones.filter(({ cells }) => cells.length > 0).map(({ id }) => id);
}

const areasOn = new WeakMap<Geometry, ReadonlyMap<string, readonly ZoneId[]>>();

/** The zones of each named area. They change only with the layout. */
function areasOf(scene: Scene): ReadonlyMap<string, readonly ZoneId[]> {
  const known = areasOn.get(scene.geometry);
  if (known) return known;
  const areas = new Map(
    scene.plan.scenario.board.areas.map(({ id, at, tiles }) => [
      id,
      [...listOf(at).map((cell) => scene.zoneAt(cell)), ...zonesOnTiles(scene, tiles)],
    ]),
  );
  areasOn.set(scene.geometry, areas);
  return areas;
}

function zonesNamed(scene: Scene, name: string, scope: Scope): readonly ZoneId[] {
  const { plan, table } = scene;
  const { board } = plan.scenario;
  if (name === 'event.zone') return [scope.zone ?? NOWHERE];
  if (name === 'start') return listOf(board.start).map((cell) => scene.zoneAt(cell));
  if (name === 'exit') return table.exits;
  if (name === 'anywhere') return allZones(scene);
  const area = areasOf(scene).get(name);
  if (area) return area;
  const tokens = table.tokens.filter((token) => isTokenNamed(board, token, name));
  if (tokens.length > 0) return tokens.map((token) => zoneOfToken(scene, token));
  const survivor = table.survivors.find(({ id }) => id === name);
  if (survivor)
    return survivor.status === 'standing' || survivor.status === 'down' ? [survivor.zone] : [];
  const zone = scene.zoneAt(name);
  if (zone !== NOWHERE) return [zone];
  return wholeHorde(table).flatMap((squad) => (squad.figure === name ? [squad.zone] : []));
}

export function zonesOf(scene: Scene, place: Place, scope: Scope = {}): ZoneId[] {
  if (!isQuery(place)) {
    const zones = listOf(place).flatMap((name) => zonesNamed(scene, name, scope));
    return distinct(zones).filter((zone) => zone !== NOWHERE);
  }
  const excluded = place.except ? zonesOf(scene, place.except, scope) : [];
  const onTiles = place.tiles && zonesOnTiles(scene, place.tiles);
  const terrains = listOf(place.terrain);
  return zonesOf(scene, place.within ?? 'anywhere', scope).filter(
    (zone) =>
      !excluded.includes(zone) &&
      (!onTiles || onTiles.includes(zone)) &&
      (terrains.length === 0 || terrains.includes(scene.zone(zone).terrain)),
  );
}

/** With no place, every zone is in it. */
export function isIn(
  scene: Scene,
  zone: ZoneId,
  place: Place | undefined,
  scope: Scope = {},
): boolean {
  if (place === undefined) return true;
  if (typeof place !== 'string') return zonesOf(scene, place, scope).includes(zone);
  return zone !== NOWHERE && zonesNamed(scene, place, scope).includes(zone);
}

export function answersTo(
  { plan }: Scene,
  token: Token,
  names: string | string[],
  scope: Scope = {},
): boolean {
  return listOf(names).some((name) =>
    name === 'event.token'
      ? token.id === scope.token
      : isTokenNamed(plan.scenario.board, token, name),
  );
}

const tokensByKind = perSurroundings(({ table }) => {
  const byKind = new Map<string, Token[]>();
  for (const token of table.tokens) {
    const others = byKind.get(token.kind);
    if (others) others.push(token);
    else byKind.set(token.kind, [token]);
  }
  return byKind;
});

/** The tokens that match, in play or not. */
export function tokensOf(scene: Scene, tokens: Tokens, scope: Scope = {}): Token[] {
  const { named, kind, in: place, aboard } = isQuery(tokens) ? tokens : { named: tokens };
  const zones = place && zonesOf(scene, place, scope);
  const cars = aboard && tokensOfKind(scene, 'car', aboard, scope);
  const candidates = kind === undefined ? scene.table.tokens : tokensByKind(scene).get(kind);
  return (candidates ?? []).filter(
    (token) =>
      (named === undefined || answersTo(scene, token, named, scope)) &&
      (!cars || (token.kind === 'token' && cars.some(({ id }) => id === token.holder))) &&
      (!zones || zones.includes(zoneOfToken(scene, token))),
  );
}

export function tokensOfKind<Kind extends TokenKind>(
  scene: Scene,
  kind: Kind,
  tokens: Tokens,
  scope: Scope = {},
): Extract<Token, { kind: Kind }>[] {
  return tokensOf(scene, tokens, scope).filter(
    (token): token is Extract<Token, { kind: Kind }> => token.kind === kind,
  );
}

/** How many objectives of these names have been taken. */
export function countTaken({ plan, table }: Scene, names: string | string[]): number {
  const { board } = plan.scenario;
  return table.taken.filter((source) =>
    listOf(names).some((name) => isObjectiveNamed(board, source, name)),
  ).length;
}

export function isAmongCards(scene: Scene, card: string, names: Cards): boolean {
  return listOf(names).some((name) => isCardNamed(scene.card(card), name));
}

export function countCards(scene: Scene, holders: readonly Survivor[], names: Cards): number {
  return holders.flatMap(cardsOf).filter((card) => isAmongCards(scene, card, names)).length;
}

export function carriedBy({ table }: Scene, holder: string): TokenOf<'token'>[] {
  return table.tokens
    .filter((token) => token.kind === 'token')
    .filter((token) => token.inPlay && token.holder === holder);
}

function isNamed(survivor: Survivor, names: string | string[], scope: Scope): boolean {
  if (typeof names !== 'string') return names.some((name) => isNamed(survivor, name, scope));
  if (names === 'all' || names === 'any') return !survivor.companion;
  return survivor.id === (names === 'event.survivor' ? scope.survivor : names);
}

type SurvivorQuery = Exclude<Who, string | string[]>;

function fits(scene: Scene, survivor: Survivor, query: SurvivorQuery, scope: Scope): boolean {
  const { named = 'all', except, holding, carrying, leading, level, 'in-car': inCar } = query;
  const load =
    carrying &&
    carriedBy(scene, survivor.id).filter((token) => answersTo(scene, token, carrying, scope));
  const leads = ({ id, leader, status }: Survivor): boolean =>
    leader === survivor.id && status === 'standing' && (leading === 'any' || leading === id);
  return (
    isNamed(survivor, named, scope) &&
    !(except && isNamed(survivor, except, scope)) &&
    isIn(scene, survivor.zone, query.in, scope) &&
    (!holding || countCards(scene, [survivor], holding) > 0) &&
    (!load || meets(scene, load.length, query.load ?? {})) &&
    (!leading || scene.table.survivors.some(leads)) &&
    (!level || survivor.level >= dangerLevels.indexOf(level)) &&
    (inCar === undefined || inCar === (survivor.car !== null))
  );
}

export function survivorsOf(
  scene: Scene,
  who: Who = 'all',
  scope: Scope = {},
  status: SurvivorStatus = 'standing',
): Survivor[] {
  const { survivors } = scene.table;
  if (!isQuery(who))
    return survivors.filter((one) => one.status === status && isNamed(one, who, scope));
  const found = survivors.filter((one) => one.status === status && fits(scene, one, who, scope));
  if (!who.experience) return found;
  const extreme = (who.experience === 'least' ? Math.min : Math.max)(...found.map(({ xp }) => xp));
  return found.filter(({ xp }) => xp === extreme);
}

/** With no selector, every survivor matches. */
export function isAmong(
  scene: Scene,
  survivor: Survivor,
  who: Who | undefined,
  scope: Scope = {},
): boolean {
  if (who === undefined) return true;
  if (!isQuery(who)) return isNamed(survivor, who, scope);
  return survivorsOf(scene, who, scope, survivor.status).includes(survivor);
}

export function isAmongZombies(
  scene: Scene,
  zombie: Pick<Squad, 'type' | 'figure'>,
  names: Zombies = 'any',
): boolean {
  return listOf(names).some((name) => isZombieNamed(scene, zombie, name));
}

export function squadsOf(
  scene: Scene,
  { zombie, in: place }: { zombie?: Zombies | undefined; in?: Place | undefined },
  scope: Scope = {},
): Squad[] {
  const zones = place && zonesOf(scene, place, scope);
  return wholeHorde(scene.table).filter(
    (squad) => (!zones || zones.includes(squad.zone)) && isAmongZombies(scene, squad, zombie),
  );
}

export function countKills(scene: Scene, names: Zombies = 'any'): number {
  const { zombies } = scene.plan.catalog;
  let total = 0;
  for (const [name, count] of Object.entries(scene.table.kills)) {
    const isType = zombies.has(name);
    if (
      isType
        ? isAmongZombies(scene, { type: name }, names)
        : name !== 'any' && listOf(names).includes(name)
    ) {
      total += count;
    }
  }
  return total;
}
