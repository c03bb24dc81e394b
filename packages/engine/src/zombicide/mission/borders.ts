import { type Door, listOf, type Marker } from '@shamble/schema';
import type { Crossing, ZoneId } from '../board/index.ts';
import { zonesOfDoor } from '../core/actions/doors.ts';
import type { Module, ModuleMaker } from '../model/module.ts';
import type { Scene } from '../model/scene.ts';
import type { TokenOf } from '../model/tokens.ts';
import type { Limits, Mover } from '../model/ways.ts';

type Blocked = Mover | 'sight';

/** Whether sight stops at a door. One that a tile prints has no terms. */
export function stopsSight(door: Pick<Door, 'sight'> | undefined, isOpen: boolean): boolean {
  return door?.sight === undefined ? !isOpen : door.sight === 'blocked';
}

export const blocks = (marker: Marker | undefined, what: Blocked): boolean =>
  listOf(marker?.blocks).includes(what);

/** The tokens that block something where they lie. One that is carried blocks nothing. */
export function blockersOf({ plan, table }: Scene, what: Blocked): TokenOf<'token'>[] {
  return table.tokens
    .filter((token) => token.kind === 'token')
    .filter(
      ({ inPlay, holder, source }) =>
        inPlay && holder === null && blocks(plan.scenario.board.tokens[source], what),
    );
}

const zonesBlocking = (scene: Scene, what: Blocked): ZoneId[] =>
  blockersOf(scene, what).map(({ zone }) => zone);

function forEachMover<Value>(make: (mover: Mover) => Value): Record<Mover, Value> {
  return { survivors: make('survivors'), zombies: make('zombies'), cars: make('cars') };
}

function limitsOf(scene: Scene): Limits {
  const doors = scene.table.tokens
    .filter((token) => token.kind === 'door')
    .filter(({ inPlay }) => inPlay)
    .map((token) => ({
      token,
      terms: scene.plan.scenario.board.doors[token.source],
      border: scene.geometry.doors[token.source]?.border ?? -1,
    }));
  const refusedTo = (mover: Mover): Crossing[] =>
    doors.flatMap(({ token, terms, border }) => {
      const isForOthers = terms?.only === (mover === 'zombies' ? 'survivors' : 'zombies');
      return zonesOfDoor(scene, token)
        .filter((zone) => isForOthers || (terms?.['one-way'] && zone === token.zone))
        .map((zone) => ({ border, zone }));
    });
  return {
    walled: doors.flatMap(({ token, terms, border }) =>
      terms?.kind === 'gap' && !token.open ? border : [],
    ),
    opaque: doors.flatMap(({ token, terms, border }) =>
      stopsSight(terms, token.open) ? border : [],
    ),
    crossings: forEachMover(refusedTo),
    zones: forEachMover((mover) => zonesBlocking(scene, mover)),
  };
}

const limited: Module = {
  modifiers: {
    obstacles: (obstacles, _, scene) => ({
      ...obstacles,
      screened: [...obstacles.screened, ...zonesBlocking(scene, 'sight')],
      limits: limitsOf(scene),
    }),
  },
};

const plugged: Module = {
  opens: () => [{ change: { kind: 'hold-back-spawns' } }],
  modifiers: {
    spawnZones: (zones, _, { ways }) =>
      zones.filter((zone) => !ways.closedTo('zombies').includes(zone)),
  },
};

/** What gaps, a door's `one-way`, `only` and `sight`, and a token's `blocks` mean. */
export const borders: ModuleMaker = ({ scenario: { board } }) => {
  const hasLimits =
    board.doors.some((door) => door.kind === 'gap' || door['one-way'] || door.only || door.sight) ||
    board.tokens.some((marker) => marker.blocks);
  return [
    ...(hasLimits ? [limited] : []),
    ...(board.tokens.some((marker) => blocks(marker, 'zombies')) ? [plugged] : []),
  ];
};
