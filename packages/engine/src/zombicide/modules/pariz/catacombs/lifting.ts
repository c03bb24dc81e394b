import { tokenOfSpawn } from '@shamble/schema/internal';
import { distinct, itemAt } from '../../../../kernel/piles.ts';
import type { ZoneId } from '../../../board/index.ts';
import { relocate } from '../../../core/survivors/team.ts';
import { wounds } from '../../../core/survivors/wounds.ts';
import { removeToken } from '../../../core/tokens.ts';
import { placeSquad, removeSquad, wholeHorde, zombiesIn } from '../../../core/zombies/horde.ts';
import type { Play, Scene } from '../../../model/scene.ts';
import type { Survivor } from '../../../model/table.ts';
import type { Token } from '../../../model/tokens.ts';
import { catacombTiles, faceOf, mouthsOf, setSpot, zonesOn } from './layout.ts';

declare module '../../../model/protocol.ts' {
  interface Events {
    'tile-lifted': { tile: string };
  }
}

export const SHIFT = 'catacomb-shift';

/** The catacomb tiles, other than the zone's own, that take the most steps to reach from it. */
export function farthestTiles(scene: Scene, from: ZoneId): number[] {
  const others = catacombTiles(scene.plan).filter((tile) => !scene.zone(from).tiles.includes(tile));
  const steps = others.map((tile) =>
    Math.min(
      ...zonesOn(scene.geometry, tile).map((zone) => scene.ways.throughDoors.distance(from, zone)),
    ),
  );
  return others.filter((_, index) => steps[index] === Math.max(...steps));
}

/** A zone of a lifted tile, and where all that is in it goes. */
export type Refuge = readonly [from: ZoneId, to: ZoneId];

/** The corridor mouths of the other catacomb tiles that are nearest to a zone of a tile. */
export function nearestMouths(
  { plan, geometry, ways }: Scene,
  tile: number,
  zone: ZoneId,
): ZoneId[] {
  const mouths = catacombTiles(plan)
    .filter((other) => other !== tile)
    .flatMap((other) => mouthsOf(geometry, other).map((mouth) => mouth.zone));
  const stepsTo = (mouth: ZoneId): number => ways.throughDoors.distance(zone, mouth);
  const least = Math.min(...mouths.map(stepsTo));
  return distinct(mouths).filter((mouth) => stepsTo(mouth) === least);
}

const isOnBoard = ({ status }: Survivor): boolean => status === 'standing' || status === 'down';

/** Whether a zone holds anything that outlasts the lifting of its tile. */
export function isOccupied(scene: Scene, zone: ZoneId): boolean {
  return (
    zombiesIn(scene.table, zone) > 0 ||
    scene.table.survivors.some((one) => one.zone === zone && isOnBoard(one)) ||
    scene.tokensIn(zone).some((token) => token.kind !== 'exploration' && !isDiscarded(scene, token))
  );
}

function moveSurvivors(play: Play, refuges: ReadonlyMap<ZoneId, ZoneId>): void {
  const onBoard = play.table.survivors.filter(isOnBoard);
  for (const [survivor, to] of onBoard.map((one) => [one, refuges.get(one.zone)] as const)) {
    if (to === undefined) continue;
    // A companion may have gone ahead with its leader.
    if (survivor.zone !== to) relocate(play, survivor, to, SHIFT);
    play.schedule(...wounds(survivor.id, 1, 'rule'));
  }
}

function moveZombies(play: Play, refuges: ReadonlyMap<ZoneId, ZoneId>): void {
  for (const squad of wholeHorde(play.table)) {
    const { zone, type: zombie, count, figure } = squad;
    const to = refuges.get(zone);
    if (to === undefined) continue;
    removeSquad(play.table, squad);
    placeSquad(play.table, { ...squad, zone: to });
    const way = { from: play.nameOf(zone), to: play.nameOf(to) };
    play.emit({ kind: 'zombies-moved', zombie, count, figure, ...way, rule: SHIFT });
  }
}

/** Crates and ordinary spawn tokens go with the tile. */
export function isDiscarded({ plan }: Scene, { kind, source }: Token): boolean {
  if (kind !== 'spawn') return kind === 'crate';
  return tokenOfSpawn(plan.scenario.board.spawns[source] ?? {}) === 'spawn';
}

/** Takes a tile off the board, once all that stands or lies on it has been moved or discarded. */
export function liftTile(play: Play, tile: number, chosen: readonly Refuge[]): void {
  const { table } = play;
  const refuges = new Map([
    ...zonesOn(play.geometry, tile).map(
      (zone): Refuge => [zone, itemAt(nearestMouths(play, tile, zone), 0)],
    ),
    ...chosen,
  ]);
  play.emit({ kind: 'tile-lifted', tile: faceOf(play, tile).id, rule: SHIFT });
  moveSurvivors(play, refuges);
  moveZombies(play, refuges);
  for (const token of table.tokens) {
    const zone = refuges.get(token.zone);
    if (zone === undefined || !token.inPlay) continue;
    if (isDiscarded(play, token)) removeToken(play, token, SHIFT);
    else play.updateToken(token, { zone });
  }
  table.noise = table.noise.filter((zone) => !refuges.has(zone));
  table.lastingNoise = table.lastingNoise.filter((zone) => !refuges.has(zone));
  table.sealed = table.sealed.filter((zone) => !refuges.has(zone));
  setSpot(play, tile, { slot: null, turn: 0 });
}
