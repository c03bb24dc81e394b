import { type Geometry, isLocked, type ZombicideScene } from '@shamble/engine';
import { type Barricade, parseCell } from '@shamble/schema';
import { DOOR_NOUNS } from '../sentences/pieces.ts';
import type { Fixture } from './scene.ts';
import { nameOf } from './wording.ts';

const BARRICADE_NAMES: Readonly<Record<Barricade['state'], string>> = {
  complete: 'Barricade',
  incomplete: 'Incomplete barricade',
  site: 'Place for a barricade',
};

/** The geometry's doors, all plain and closed. */
export function printedDoors({ doors }: Geometry): Fixture[] {
  return doors.map(({ cell, side }) => ({ kind: 'door', cell, side, open: false, name: 'Door' }));
}

/** The doors and barricades, as they stand. */
export function fixturesOf(scene: ZombicideScene): Fixture[] {
  const { board } = scene.plan.scenario;
  const { tokens } = scene.table;
  const doors = tokens
    .filter((token) => token.kind === 'door')
    .flatMap((token): Fixture[] => {
      const place = scene.geometry.doors[token.source];
      if (!place) return [];
      const listed = board.doors[token.source];
      const { kind = 'door', color } = listed ?? {};
      // A door that joins no two zones is never in play, and was not removed either.
      const open = token.open || (!token.inPlay && place.border >= 0);
      const locked = !open && isLocked(scene, token);
      const name = nameOf(color, DOOR_NOUNS[kind].one, open && 'open', locked && 'locked');
      const path = listed && ['board', 'doors', token.source];
      return [{ kind, cell: place.cell, side: place.side, color, open, locked, name, path }];
    });
  const barricades = tokens
    .filter((token) => token.kind === 'barricade')
    .flatMap(({ source, state }): Fixture[] => {
      const listed = board.barricades[source];
      const cell = listed && parseCell(listed.at);
      if (!cell || state === 'broken') return [];
      const kind = state === 'site' ? 'barricade-site' : 'barricade';
      const look = { name: BARRICADE_NAMES[state], path: ['board', 'barricades', source] };
      return [
        { kind, cell, side: listed.side, wide: listed.wide, open: state !== 'complete', ...look },
      ];
    });
  return [...doors, ...barricades];
}
