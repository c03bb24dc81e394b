import { without } from '../../../kernel/piles.ts';
import type { Border, ZoneId } from '../../board/index.ts';
import { isZombieNamed, wholeHorde } from '../../core/zombies/horde.ts';
import type { Agenda, Step } from '../../finishability/step.ts';
import type { Scene } from '../../model/scene.ts';
import type { ZombieGroup } from '../../model/table.ts';
import { type Network, UNREACHABLE, Ways } from '../../model/ways.ts';
import { borderOf } from '../../modules/toxic-city-mall/barricade-tokens.ts';

export function distanceTo(network: Network, from: ZoneId, zones: readonly ZoneId[]): number {
  let least = zones.length === 0 ? 0 : UNREACHABLE;
  for (const zone of zones) least = Math.min(least, network.distance(from, zone));
  return least;
}

export function opensAWay({ kind }: Step): boolean {
  return kind === 'open' || kind === 'break';
}

/** A search for cards that may be anywhere in the deck. */
export function isDeckSearch({ kind, answer }: Step): boolean {
  if (kind !== 'search') return false;
  return answer === undefined || (answer.kind === 'search' && answer.take === undefined);
}

/** Whether a step is done at one spot of the board, which a route can lead to. */
export function isAPlace(step: Step): boolean {
  return step.zones.length > 0 && step.kind !== 'kill' && !isDeckSearch(step);
}

export function isQuarry(
  scene: Scene,
  zombie: Pick<ZombieGroup, 'type' | 'figure'>,
  step: Step,
): boolean {
  return (
    step.kind === 'kill' && (step.zombies ?? []).some((name) => isZombieNamed(scene, zombie, name))
  );
}

/** Where a survivor has to be for a step just now: zombies move, and a shot is taken from next door. */
export function zonesOf(scene: Scene, step: Step): readonly ZoneId[] {
  if (step.kind === 'shoot')
    return step.zones.flatMap((target) =>
      scene.sight(target, null).flatMap(({ zone, range }) => (range === 1 ? zone : [])),
    );
  if (step.kind !== 'kill') return step.zones;
  return wholeHorde(scene.table).flatMap((squad) =>
    isQuarry(scene, squad, step) ? squad.zone : [],
  );
}

/** The border that a step clears of its door or barricade. */
function borderOpenedBy(scene: Scene, step: Step): Border | undefined {
  const token = opensAWay(step)
    ? scene.table.tokens.find(({ id }) => id === step.token)
    : undefined;
  if (token?.kind === 'barricade') return borderOf(scene, token);
  const { borders, doors } = scene.geometry;
  return token?.kind === 'door' ? borders[doors[token.source]?.border ?? -1] : undefined;
}

export function farSideOf(scene: Scene, step: Step): ZoneId | undefined {
  return borderOpenedBy(scene, step)?.zones.find((zone) => zone !== step.zones[0]);
}

/** The ways as they will be once a step is done. */
export function waysAfter(scene: Scene, step: Step | undefined): Network {
  const border = step && borderOpenedBy(scene, step);
  if (!border) return scene.ways.walking;
  const { obstacles } = scene.ways;
  const [shut, barred] = [without(obstacles.shut, border.id), without(obstacles.barred, border.id)];
  return new Ways(scene.geometry, { ...obstacles, shut, barred }).walking;
}

/** The zombies that opening a way would let out, each counted by its actions and its toughness. */
export function zombiesBehind(scene: Scene, step: Step): number {
  const [near] = step.zones;
  const far = farSideOf(scene, step);
  const { walking } = scene.ways;
  if (near === undefined || far === undefined || walking.distance(near, far) !== UNREACHABLE)
    return 0;
  let total = 0;
  for (const { zone, type, count } of wholeHorde(scene.table)) {
    const { actions, toughness } = scene.zombieType(type);
    if (walking.distance(zone, far) !== UNREACHABLE) total += count * actions * toughness;
  }
  return total;
}

/** The rooms that draw zombie cards when a step is done. */
export function roomsBehind(scene: Scene, step: Step): number {
  const far = step.kind === 'open' ? farSideOf(scene, step) : undefined;
  if (far === undefined) return 0;
  return scene.table.sealed.filter(
    (zone) =>
      scene.ways.walking.distance(zone, far) !== UNREACHABLE &&
      !scene.ban('spawn', { zone, token: null }),
  ).length;
}

/** The agenda says only that the catacombs must be explored: here each mouth becomes a step. */
export function withMouths({ table }: Scene, agenda: Agenda): Agenda {
  const now = agenda.now.flatMap((step): Step[] => {
    if (step.kind !== 'explore') return [step];
    return table.tokens
      .filter((token) => token.kind === 'exploration')
      .filter(({ inPlay }) => inPlay)
      .map(({ id, zone, side }) => ({
        ...step,
        token: id,
        zones: [zone],
        answer: { kind: 'explore', side },
      }));
  });
  return { ...agenda, now };
}
