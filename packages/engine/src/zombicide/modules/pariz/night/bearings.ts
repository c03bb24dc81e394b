import { type Side, sides } from '@shamble/schema';
import { itemAt } from '../../../../kernel/piles.ts';
import { OPPOSITE_SIDE } from '../../../board/grid.ts';
import { type Crossing, cellBeyond, type ZoneId, zoneOfCell } from '../../../board/index.ts';
import type { Scene } from '../../../model/scene.ts';

/** How a Light Beam token lies: towards a neighbouring zone, or against a wall. */
export interface Bearing {
  readonly side: Side;
  readonly toward: ZoneId | null;
}

function sidesOf({ geometry }: Scene, from: ZoneId, { border }: Crossing): Side[] {
  const { zones, edges, gaps, door } = itemAt(geometry.borders, border);
  const seen = (door < 0 ? gaps : edges).map(({ side }) => side);
  return zones[0] === from ? seen : seen.map((side) => OPPOSITE_SIDE[side]);
}

/** The sides on which a zone meets a wall or the edge of the board. */
export function wallsOf(scene: Scene, zone: ZoneId): Side[] {
  const { cells, exits } = scene.zone(zone);
  const isWalledOff = (other: ZoneId): boolean =>
    other !== zone && !exits.some((exit) => exit.zone === other);
  return sides.filter((side) =>
    cells.some((cell) => isWalledOff(zoneOfCell(scene.geometry, cellBeyond(cell, side)))),
  );
}

/** Every way to lay a beam in a zone, those against a wall first. */
export function bearingsFrom(scene: Scene, zone: ZoneId): Bearing[] {
  return [
    ...wallsOf(scene, zone).map((side) => ({ side, toward: null })),
    ...scene.zone(zone).exits.map((exit) => ({
      side: itemAt(sidesOf(scene, zone, exit), 0),
      toward: exit.zone,
    })),
  ];
}

/** How a beam lies that nobody has pointed yet: against a wall, where there is one. */
export function restingBearing(scene: Scene, zone: ZoneId): Bearing {
  return itemAt(bearingsFrom(scene, zone), 0);
}

export function bearingToward(scene: Scene, from: ZoneId, to: ZoneId): Bearing | undefined {
  return bearingsFrom(scene, from).find(({ toward }) => toward === to);
}

/** How a beam lies in a new zone, still pointing the same way. */
export function bearingAlong(scene: Scene, zone: ZoneId, side: Side): Bearing {
  const ahead = scene.zone(zone).exits.find((exit) => sidesOf(scene, zone, exit).includes(side));
  return { side, toward: ahead?.zone ?? null };
}
