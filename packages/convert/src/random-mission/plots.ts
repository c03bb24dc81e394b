// What a random mission is about. Each plot puts its objectives in rooms and says what wins.
import type { Zone } from '@shamble/engine';
import { type Goal, makeCell } from '@shamble/schema';
import { type DoorSpot, distancesFrom, type Layout } from './layout.ts';

export interface Setting extends Layout {
  readonly start: Zone;
  /** A few rooms that lie apart, the farthest from the start first. */
  readonly rooms: readonly Zone[];
}

export interface Plot {
  readonly story: string;
  readonly doors: readonly object[];
  readonly objectives: readonly object[];
  readonly goals: readonly Goal[];
}

const XP = 5;
const thenEscape = (goal: Goal): Goal[] => [{ 'in-order': [goal, { escape: 'all' }] }];

function supplyRun({ doors, rooms }: Setting): Plot {
  return {
    story:
      'The shelves at home are bare. Strip these few blocks of all that is useful, and be gone before the whole street knows.',
    doors,
    objectives: rooms.map(({ name }) => ({ at: name, xp: XP })),
    goals: thenEscape({ take: 'all' }),
  };
}

function search({ doors, rooms }: Setting): Plot {
  return {
    story:
      'Somebody hid a working radio around here, and did not live to say where. Turn the place over.',
    doors,
    objectives: rooms.map(({ name }, index) => ({
      ...(index === 0 && { id: 'radio' }),
      at: name,
      ...(index === 0 && { color: 'blue' }),
      shuffle: 'hiding-places',
      xp: XP,
    })),
    goals: thenEscape({ take: 'radio' }),
  };
}

/** A door, of the layout or printed on it, that is the only way to a room, and the zones before it. */
function onlyDoorTo(
  { geometry, start }: Setting,
  room: Zone,
): { door: DoorSpot; outside: Set<number> } | undefined {
  for (const { cell, side, border } of geometry.doors) {
    const zones = geometry.zones.map((zone) => ({
      ...zone,
      exits: zone.exits.filter((exit) => exit.border !== border),
    }));
    const outside = new Set(distancesFrom({ ...geometry, zones }, start.id).keys());
    if (!outside.has(room.id)) return { door: { at: makeCell(cell), side }, outside };
  }
  return undefined;
}

function lockedAway(setting: Setting): Plot | undefined {
  const [prize, ...others] = setting.rooms;
  const lock = prize && onlyDoorTo(setting, prize);
  const keyRoom = others.find(({ id }) => lock?.outside.has(id));
  if (!prize || !lock || !keyRoom) return undefined;
  const { at, side } = lock.door;
  return {
    story:
      'The medicine is behind a steel door that no axe will shift. Its keeper went out with the key, and is still somewhere near.',
    doors: [
      ...setting.doors.filter((door) => door.at !== at || door.side !== side),
      { at, side, color: 'blue', key: 'key' },
    ],
    objectives: [
      { id: 'medicine', at: prize.name, xp: XP },
      ...others.map((room) =>
        room === keyRoom
          ? { id: 'key', at: room.name, color: 'blue', xp: XP }
          : { at: room.name, xp: XP },
      ),
    ],
    goals: thenEscape({ take: 'medicine' }),
  };
}

export const PLOTS: readonly ((setting: Setting) => Plot | undefined)[] = [
  supplyRun,
  search,
  lockedAway,
];
