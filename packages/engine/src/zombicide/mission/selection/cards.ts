import { type Cards, listOf } from '@shamble/schema';
import { isCardNamed } from '../../model/plan.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';

export function isAmongCards(scene: Scene, card: string, names: Cards): boolean {
  return listOf(names).some((name) => isCardNamed(scene.card(card), name));
}

export function countCards(scene: Scene, holders: readonly Survivor[], names: Cards): number {
  return holders.flatMap(cardsOf).filter((card) => isAmongCards(scene, card, names)).length;
}
