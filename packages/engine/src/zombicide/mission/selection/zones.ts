import { listOf, type Place } from '@shamble/schema';
import { distinct } from '../../../kernel/piles.ts';
import { type Geometry, NOWHERE, type ZoneId } from '../../board/index.ts';
import { isTokenNamed, zoneOfToken } from '../../core/tokens.ts';
import { wholeHorde } from '../../core/zombies/horde.ts';
import type { Scene } from '../../model/scene.ts';
import type { Scope } from '../../model/story.ts';
import { isQuery } from './query.ts';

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
  if (survivor) return survivor.status === 'standing' ? [survivor.zone] : [];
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
