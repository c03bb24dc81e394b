import { type Geometry, NOWHERE, zoneAt } from '@shamble/engine';
import {
  type Board,
  type Car,
  type Catalog,
  listOf,
  makeColumn,
  type Objective,
  type Path,
  type Scenario,
  type SpawnZone,
} from '@shamble/schema';
import { CAR_NOUNS } from '../sentences/pieces.ts';
import type { Piece } from './scene.ts';
import { badgeOf, cardNames, createCodes, nameOf, zombieGroupName } from './wording.ts';

type Cells = string | readonly string[] | undefined;

/** A piece before its address is looked up. A list of cells makes one piece in each. */
type Placed = Omit<Piece, 'zone'> & { readonly at: Cells; readonly path: Path };

export const CAR_CODES: Readonly<Record<Car['kind'], string>> = {
  police: 'POL',
  pimpmobile: 'PIM',
  muscle: 'MUS',
};

function each<T>(
  path: Path,
  items: readonly T[],
  place: (item: T, index: number) => Omit<Placed, 'path'>,
): Placed[] {
  return items.map((item, index) => ({ ...place(item, index), path: [...path, index] }));
}

function findNamed<T extends { id?: string | undefined; tags?: readonly string[] }>(
  items: readonly T[],
  name: string | undefined,
): T | undefined {
  if (name === undefined) return undefined;
  return items.find(({ id, tags }) => id === name || tags?.includes(name));
}

/** Says which colours to shuffle, never where each one lies. Several pools are lettered. */
function faceDown(pool: string, { objectives }: Board): Pick<Piece, 'name' | 'code' | 'dormant'> {
  const pools = [...new Set(objectives.flatMap(({ shuffle }) => shuffle ?? []))];
  const letter = pools.length > 1 ? makeColumn(pools.indexOf(pool)) : '';
  const colors = objectives.flatMap(({ shuffle, color = 'red' }) =>
    shuffle === pool ? color : [],
  );
  const mix = [...new Set(colors)]
    .sort()
    .map((color) => `${colors.filter((own) => own === color).length} ${color}`);
  const name = `Objective${letter && ` ${letter}`}, face down, shuffled from ${mix.join(', ')}`;
  return { name, code: `${letter}?`, dormant: true };
}

export function objectivePiece(objective: Objective, board: Board): Omit<Placed, 'path'> {
  const { shuffle, color = 'red' } = objective;
  const door = findNamed(board.doors, objective.door);
  const lever = findNamed(board.switches, objective.switch);
  const look =
    shuffle === undefined ? { name: nameOf(color, 'objective'), color } : faceDown(shuffle, board);
  const name = nameOf(
    undefined,
    look.name,
    door && `on the door at ${door.at} ${door.side}`,
    lever && 'on the switch',
  );
  return { ...look, kind: 'objective', at: objective.at ?? door?.at ?? lever?.at, name };
}

function spawnPiece(spawn: SpawnZone, index: number, board: Board): Omit<Placed, 'path'> {
  const followed = findNamed([...board.zombies, ...board.cars], spawn.follows);
  const dormant = Boolean(spawn.asleep || spawn['starts-after'] || spawn.switch);
  const color = spawn.color ?? 'red';
  const name = nameOf(
    color,
    spawn.guillotine ? 'Guillotine' : 'spawn zone',
    followed && 'moving',
    dormant && 'inactive at first',
  );
  return {
    kind: 'spawn',
    at: spawn.at ?? listOf(followed?.at)[0],
    name,
    color,
    dormant,
    code: String(index + 1),
  };
}

function tokens(board: Board, catalog: Catalog): Placed[] {
  const codeOf = createCodes();
  return [
    { kind: 'start', at: board.start, name: 'Survivors start here', path: ['board', 'start'] },
    { kind: 'exit', at: board.exit, name: 'Exit', path: ['board', 'exit'] },
    ...each(['board', 'spawns'], board.spawns, (spawn, index) => spawnPiece(spawn, index, board)),
    ...each(['board', 'objectives'], board.objectives, (objective) =>
      objectivePiece(objective, board),
    ),
    ...each(['board', 'switches'], board.switches, ({ at, color }) => ({
      kind: 'switch',
      at,
      color,
      name: nameOf(color, 'switch'),
      dormant: true,
    })),
    ...each(['board', 'cars'], board.cars, ({ at, kind, locked, key }) => ({
      kind: 'car',
      at,
      code: CAR_CODES[kind],
      dormant: Boolean(locked || key),
      name: nameOf(undefined, CAR_NOUNS[kind].one, (locked || key) && 'locked'),
    })),
    ...each(['board', 'tokens'], board.tokens, ({ at, label, count }) => ({
      kind: 'token',
      at,
      code: codeOf(label),
      ...badgeOf(label, count),
    })),
    ...each(['board', 'caches'], board.caches, ({ at, label = 'Equipment cards', cards }) => ({
      kind: 'cache',
      at,
      name: `${label}: ${cardNames(cards, catalog)}`,
      code: codeOf(label),
      count: cards.length,
    })),
    ...each(['board', 'noise'], board.noise, ({ at, amount }) => ({
      kind: 'noise',
      at,
      ...badgeOf('Lasting noise', amount),
    })),
    ...each(['board', 'rubble'], board.rubble, (at) => ({ kind: 'rubble', at, name: 'Rubble' })),
    ...each(['board', 'crates'], board.crates, (at) => ({
      kind: 'crate',
      at,
      name: 'Epic weapon crate',
    })),
    ...each(['board', 'trapdoors'], board.trapdoors, (at, index) => ({
      kind: 'trapdoor',
      at,
      code: makeColumn(index),
      name: 'Trapdoor, to the one with the same letter',
    })),
    { kind: 'tree', at: board.trees?.at, name: 'Tree, face down', path: ['board', 'trees', 'at'] },
  ];
}

function figures({ board, team }: Scenario, catalog: Catalog): Placed[] {
  const personCode = createCodes();
  const zombieCode = createCodes();
  return [
    ...each(['team'], team, ({ at, survivor }) => {
      const name = catalog.survivors.get(survivor)?.name ?? survivor;
      return { kind: 'survivor', at, name, code: personCode(name) };
    }),
    ...each(['board', 'companions'], board.companions, ({ at, name }) => ({
      kind: 'companion',
      at,
      name: `${name} (companion)`,
      code: personCode(name),
    })),
    ...each(['board', 'zombies'], board.zombies, (group) => {
      const name = zombieGroupName(group, catalog);
      return {
        kind: 'zombie',
        at: group.at,
        code: zombieCode(catalog.zombies.get(group.zombie)?.name ?? group.zombie),
        ...badgeOf(name, group.count),
      };
    }),
  ];
}

function inZones({ at, ...piece }: Placed, geometry: Geometry): Piece[] {
  return listOf(at).flatMap((address, index) => {
    const zone = zoneAt(geometry, address);
    if (zone === NOWHERE) return [];
    // An entry such as a group of zombies keeps its list of cells under `at`.
    const list =
      piece.kind === 'zombie' || piece.kind === 'noise' ? [...piece.path, 'at'] : piece.path;
    return [{ ...piece, zone, path: typeof at === 'string' ? piece.path : [...list, index] }];
  });
}

/** What lies in the zones at set-up. Whatever is off the board is left out. */
export function setUpPieces(scenario: Scenario, catalog: Catalog, geometry: Geometry): Piece[] {
  return [...tokens(scenario.board, catalog), ...figures(scenario, catalog)].flatMap((placed) =>
    inZones(placed, geometry),
  );
}
