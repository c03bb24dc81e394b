import { buildGeometry, type Geometry, type LaidTile, type Zone } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, makeCell, type Side, type TileFace } from '@shamble/schema';
import type { Dice } from './dice.ts';

export const PACK = 'zombicide-1e';
export const SIDE = 3;

export interface Entrance {
  door: { at: string; side: Side };
  rooms: Zone[];
}

export interface RandomBoard {
  tiles: LaidTile[];
  /** Streets that are all joined to each other. */
  streets: Zone[];
  /** One way from those streets into each building that is walled in. */
  entrances: Entrance[];
}

/** The nine tiles of the box in any order, each with either face up and any turn. */
export function randomBoard(dice: Dice): RandomBoard {
  const tiles = dice.shuffled(physicalTiles()).map(
    (faces, index): LaidTile => ({
      face: dice.pick(faces),
      turn: dice.pick([0, 90, 180, 270] as const),
      slot: { column: index % SIDE, row: Math.floor(index / SIDE) },
    }),
  );
  const geometry = buildGeometry(tiles, []);
  const open = reachableFrom(geometry, dice.pick(geometry.zones.filter((zone) => !zone.indoors)));
  const streets = [...open].filter((zone) => !zone.indoors);
  const entrances = geometry.buildings.flatMap((building): Entrance[] => {
    const rooms = geometry.zones.filter(({ id }) => building.includes(id));
    const fronts = geometry.borders.filter(
      ({ zones }) =>
        zones.some((id) => building.includes(id)) && streets.some(({ id }) => zones.includes(id)),
    );
    if (fronts.length === 0 || rooms.some((room) => open.has(room))) return [];
    const { cell, side } = dice.pick(dice.pick(fronts).edges);
    return [{ door: { at: makeCell(cell), side }, rooms }];
  });
  return { tiles, streets, entrances: dice.shuffled(entrances) };
}

function physicalTiles(): TileFace[][] {
  const faces = [...catalogFor(builtInLibrary, [PACK]).tiles.values()];
  return faces
    .filter(({ id, back }) => back === undefined || id < back)
    .map((front) => faces.filter(({ id }) => id === front.id || id === front.back));
}

function reachableFrom({ zones }: Geometry, start: Zone): Set<Zone> {
  const reached = new Set([start]);
  for (const { exits } of reached) {
    for (const exit of exits) reached.add(zones[exit.zone] ?? start);
  }
  return reached;
}
