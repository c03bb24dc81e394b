import {
  isLocked,
  NOWHERE,
  type ZombicideScene,
  type ZombicideToken,
  zoneOfToken,
} from '@shamble/engine';
import { makeColumn } from '@shamble/schema';
import { groupBy, sum } from '@shamble/schema/internal';
import { CAR_NOUNS } from '../sentences/pieces.ts';
import type { Piece } from './scene.ts';
import { CAR_CODES, objectivePiece } from './set-up-pieces.ts';
import { cardNames, createCodes, nameOf } from './wording.ts';

type Face = Omit<Piece, 'zone'>;

interface Context {
  readonly scene: ZombicideScene;
  readonly codeOf: (name: string) => string;
}

function carFace(token: Extract<ZombicideToken, { kind: 'car' }>, { scene }: Context): Face {
  const kind = scene.plan.scenario.board.cars[token.source]?.kind ?? 'police';
  const aboard = scene.table.survivors.filter(
    (one) => one.car === token.id && one.status === 'standing',
  );
  const locked = isLocked(scene, token);
  const name = nameOf(
    undefined,
    CAR_NOUNS[kind].one,
    locked && 'locked',
    ...aboard.map((one) => `${one.name} ${one.driving ? 'driving' : 'aboard'}`),
    token.cards.length > 0 && `holding ${cardNames(token.cards, scene.plan.catalog)}`,
  );
  return { kind: 'car', name, code: CAR_CODES[kind], dormant: locked };
}

/** Doors and barricades lie on borders, and are no pieces. */
function faceOf(token: ZombicideToken, context: Context): Face | null {
  const { scene, codeOf } = context;
  const { board } = scene.plan.scenario;
  switch (token.kind) {
    case 'door':
    case 'barricade':
      return null;
    case 'objective': {
      const listed = board.objectives[token.source];
      if (!listed) return null;
      const shuffle = token.faceDown ? listed.shuffle : undefined;
      const { at: _, ...face } = objectivePiece({ ...listed, shuffle }, board);
      return face;
    }
    case 'spawn': {
      const { color = 'red', guillotine } = board.spawns[token.source] ?? {};
      const name = nameOf(
        color,
        guillotine ? 'Guillotine' : 'spawn zone',
        !token.awake && 'inactive',
      );
      const code = token.source < 0 ? undefined : String(token.source + 1);
      return { kind: 'spawn', name, color, code, dormant: !token.awake };
    }
    case 'car':
      return carFace(token, context);
    case 'switch': {
      const color = board.switches[token.source]?.color;
      const name = nameOf(color, 'switch', token.on ? 'on' : 'off');
      return { kind: 'switch', name, color, dormant: !token.on };
    }
    case 'token': {
      const label = board.tokens[token.source]?.label ?? 'Token';
      const name = nameOf(undefined, label, token.holder !== null && 'carried');
      return { kind: 'token', name, code: codeOf(label) };
    }
    case 'cache': {
      const label = board.caches[token.source]?.label ?? 'Equipment cards';
      const name = `${label}: ${cardNames(token.cards, scene.plan.catalog) || 'empty'}`;
      return { kind: 'cache', name, code: codeOf(label), count: token.cards.length };
    }
    case 'crate':
      return { kind: 'crate', name: 'Epic weapon crate' };
    case 'trapdoor':
      return {
        kind: 'trapdoor',
        name: `Trapdoor ${makeColumn(token.source)}`,
        code: makeColumn(token.source),
      };
    case 'tree':
      return { kind: 'tree', name: token.shows === null ? 'Tree, face down' : 'Tree, face up' };
    case 'exploration':
      return {
        kind: 'exploration',
        name: `Unexplored way ${token.side}`,
      };
  }
}

function tokenPieces(scene: ZombicideScene): Piece[] {
  const { board } = scene.plan.scenario;
  const context = { scene, codeOf: createCodes() };
  return scene.table.tokens.flatMap((token) => {
    const face = faceOf(token, context);
    if (!face || !token.inPlay) return [];
    const zone = zoneOfToken(scene, token);
    // An objective on a door or a switch has no zone of its own.
    const host = token.kind === 'objective' && zone === NOWHERE && board.objectives[token.source];
    const at = host && objectivePiece(host, board).at;
    return [{ ...face, zone: typeof at === 'string' ? scene.zoneAt(at) : zone }];
  });
}

function figures({ table, plan }: ZombicideScene): Piece[] {
  const personCode = createCodes();
  const zombieCode = createCodes();
  // Codes are given out in a fixed order, so that they stay the same all game long.
  const people = table.survivors.map((survivor) => ({ survivor, code: personCode(survivor.name) }));
  for (const { name } of plan.catalog.zombies.values()) zombieCode(name);
  return [
    ...people
      .filter(({ survivor: { status } }) => status === 'standing' || status === 'down')
      .map(({ survivor: { name, zone, companion, status, side }, code }): Piece => {
        const remarks = [companion && 'companion', side === 'zombivor' && 'Zombivor'];
        return {
          kind: companion ? 'companion' : 'survivor',
          zone,
          code,
          name: nameOf(undefined, name, ...remarks, status === 'down' && 'down'),
          dormant: status === 'down',
        };
      }),
    ...table.zombies.flatMap((groups, zone) =>
      groups.map(({ type, count }): Piece => {
        const name = plan.catalog.zombies.get(type)?.name ?? type;
        return { kind: 'zombie', zone, name, code: zombieCode(name), count };
      }),
    ),
  ];
}

/** Like pieces in one zone become one, with a count. */
function stacked(pieces: readonly Piece[]): Piece[] {
  return groupBy(pieces, ({ zone, name, code }) => `${zone} ${code} ${name}`).flatMap(
    ([, [first, ...rest]]) => {
      if (!first || rest.length === 0) return first ?? [];
      const count = sum([first, ...rest].map(({ count = 1 }) => Number(count)));
      return { ...first, count };
    },
  );
}

/** What lies in the zones of a game in progress. Whatever is off the board is left out. */
export function gamePieces(scene: ZombicideScene): Piece[] {
  const { table, geometry } = scene;
  const marks = (zones: readonly number[], face: Face): Piece[] =>
    zones.map((zone) => ({ ...face, zone }));
  const pieces = [
    ...marks(table.exits, { kind: 'exit', name: 'Exit' }),
    ...tokenPieces(scene),
    ...marks(scene.ways.obstacles.buried, { kind: 'rubble', name: 'Rubble' }),
    ...figures(scene),
    ...marks(table.noise, { kind: 'noise', name: 'Noise' }),
    ...marks(table.lastingNoise, { kind: 'noise', name: 'Lasting noise' }),
  ];
  return stacked(pieces.filter(({ zone }) => geometry.zones[zone]?.cells.length));
}
