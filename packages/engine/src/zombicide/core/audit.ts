import { cardsOf } from '../model/profile.ts';
import type { Scene } from '../model/scene.ts';
import type { World } from '../model/table.ts';
import { partsOf } from './survivors/supply.ts';
import { totalOf, wholeHorde } from './zombies/horde.ts';

function differences<T>(what: string, expected: readonly T[], found: readonly T[]): string[] {
  const surplus = new Map<T, number>();
  for (const item of found) surplus.set(item, (surplus.get(item) ?? 0) + 1);
  for (const item of expected) surplus.set(item, (surplus.get(item) ?? 0) - 1);
  return [...surplus]
    .filter(([, by]) => by !== 0)
    .map(([item, by]) => `${what} ${item} is off by ${by}`);
}

/** Checks that no card or figure has been lost or made, and that everyone is somewhere. */
export function audit(scene: Scene, { table, secrets }: World): string[] {
  const { plan, geometry } = scene;
  const cards = [
    ...Object.values(secrets.piles).flat(),
    ...table.discards,
    ...table.aside,
    ...table.survivors.flatMap(cardsOf),
    ...table.tokens.flatMap((token) => ('cards' in token ? token.cards : [])),
  ];
  const printed = [...Object.values(plan.equipment).flat(), ...table.extraCards];
  const asParts = (ids: readonly string[]): string[] => ids.flatMap((id) => partsOf(scene, id));
  const horde = wholeHorde(table);
  const isOffBoard = (zone: number): boolean => !geometry.zones[zone]?.cells.length;
  return [
    ...differences('the card', asParts(printed), asParts(cards)),
    ...differences(
      'the zombie card',
      [...plan.spawnCards.keys()],
      [
        ...secrets.spawnDeck,
        ...Object.values(secrets.spawnPiles).flatMap(({ left }) => left),
        ...table.spawnDiscards,
      ],
    ),
    ...[...plan.figures]
      .filter(
        ([id, figures]) =>
          totalOf(horde.filter(({ type, figure }) => type === id && !figure)) > figures,
      )
      .map(([id]) => `there are more ${id} figures than the boxes hold`),
    ...horde
      .filter(({ zone, count }) => count < 1 || isOffBoard(zone))
      .map(({ type }) => `a ${type} is nowhere`),
    ...table.survivors
      .filter(({ status, zone }) => status === 'standing' && isOffBoard(zone))
      .map(({ id }) => `${id} is nowhere`),
  ];
}
