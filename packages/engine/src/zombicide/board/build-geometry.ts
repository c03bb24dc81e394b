import { makeCell } from '@shamble/schema';
import { type DoorPlace, planBorders } from './borders.ts';
import { planFloors } from './floor-plan.ts';
import type { Border, Geometry, LaidTile, Step, Zone, ZoneId } from './geometry.ts';
import { Groups } from './groups.ts';
import { crossingsOf, traceLines } from './sight-lines.ts';
import { isIndoors } from './turned-face.ts';

function findBuildings(indoors: readonly boolean[], borders: readonly Border[]): ZoneId[][] {
  const groups = new Groups();
  for (const { zones, gaps, door } of borders) {
    if (gaps.length > 0 && door === -1 && zones.every((zone) => indoors[zone]))
      groups.join(...zones);
  }
  const buildings = new Map<ZoneId, ZoneId[]>();
  indoors.forEach((isRoom, zone) => {
    const leader = groups.leaderOf(zone);
    if (isRoom) buildings.set(leader, [...(buildings.get(leader) ?? []), zone]);
  });
  return [...buildings.values()];
}

function findExits(zoneCount: number, borders: readonly Border[]): Step[][] {
  const exits = Array.from({ length: zoneCount }, (): Step[] => []);
  for (const { id, zones, gaps, door } of borders) {
    if (gaps.length === 0 && door === -1) continue;
    exits[zones[0]]?.push({ border: id, zone: zones[1] });
    exits[zones[1]]?.push({ border: id, zone: zones[0] });
  }
  return exits;
}

/** The zones, borders, buildings and lines of sight of some tiles with a mission's doors on them. */
export function buildGeometry(
  tiles: readonly LaidTile[],
  doorPlaces: readonly DoorPlace[],
): Geometry {
  const plan = planFloors(tiles);
  const { borders, doors } = planBorders(plan, tiles, doorPlaces);
  const indoors = plan.floors.map(({ terrain }) => isIndoors(terrain));
  const isRoom = (zone: ZoneId): boolean => indoors[zone] === true;
  const buildings = findBuildings(indoors, borders);
  const exits = findExits(plan.floors.length, borders);
  const crossings = crossingsOf(plan, borders);
  const zones = plan.floors.map(
    (floor, id): Zone => ({
      id,
      name: floor.cells[0] ? makeCell(floor.cells[0]) : floor.spareName,
      cells: floor.cells,
      terrain: floor.terrain,
      indoors: isRoom(id),
      building: isRoom(id) ? buildings.findIndex((rooms) => rooms.includes(id)) : -1,
      tiles: floor.tiles,
      manholes: floor.manholes,
      exits: exits[id] ?? [],
      sightLines: traceLines(plan, crossings, floor.cells, isRoom),
    }),
  );
  const { cellsPerTile, columns, rows, zoneOfCell, zoneOfLetter } = plan;
  return {
    cellsPerTile,
    columns,
    rows,
    tiles,
    zones,
    borders,
    doors,
    buildings,
    zoneOfCell,
    zoneOfLetter,
  };
}
