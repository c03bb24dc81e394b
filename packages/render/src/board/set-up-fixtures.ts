import type { Geometry } from '@shamble/engine';
import { type Barricade, type Board, type Door, parseCell } from '@shamble/schema';
import { DOOR_NOUNS } from '../sentences/pieces.ts';
import type { Fixture } from './scene.ts';
import { nameOf } from './wording.ts';

const BARRICADE_NAMES: Readonly<Record<Barricade['state'], string>> = {
  complete: 'Barricade',
  incomplete: 'Incomplete barricade',
  site: 'Place for a barricade',
};

type DoorState = Pick<Door, 'kind' | 'color' | 'open' | 'locked' | 'key' | 'switch' | 'if'>;

/** The geometry's doors, in its order. `doors` are those of the mission, which come first. */
export function doorFixtures(geometry: Geometry, doors: readonly DoorState[]): Fixture[] {
  return geometry.doors.map(({ cell, side }, index) => {
    const door = doors[index];
    if (!door) return { kind: 'door', cell, side, open: false, name: 'Door' };
    const { kind, color, open = false } = door;
    const locked = !open && Boolean(door.locked || door.key || door.switch || door.if);
    const name = nameOf(color, DOOR_NOUNS[kind].one, open && 'open', locked && 'locked');
    return { kind, cell, side, color, open, locked, name, path: ['board', 'doors', index] };
  });
}

export function barricadeFixtures(board: Board): Fixture[] {
  return board.barricades.flatMap(({ at, side, state, wide }, index): Fixture[] => {
    const cell = parseCell(at);
    if (!cell) return [];
    const kind = state === 'site' ? 'barricade-site' : 'barricade';
    return [
      {
        kind,
        cell,
        side,
        wide,
        open: state !== 'complete',
        name: BARRICADE_NAMES[state],
        path: ['board', 'barricades', index],
      },
    ];
  });
}
