import type { EquipmentCard } from '@shamble/schema';
import { without } from '../../../kernel/piles.ts';
import type { Plan } from '../../model/plan.ts';
import { cardsOf, hasPower } from '../../model/profile.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import { addCard, discardCard, gainCard, removeCard } from './inventory.ts';
import { partsOf } from './supply.ts';

const recipes = new WeakMap<Plan, EquipmentCard[]>();

function recipesOf(plan: Plan): EquipmentCard[] {
  const known =
    recipes.get(plan) ?? [...plan.catalog.cards.values()].filter((card) => card['made-from']);
  recipes.set(plan, known);
  return known;
}

export function combinations(scene: Scene, survivor: Survivor): Answer<'combine'>[] {
  if (survivor.hands.length + survivor.reserve.length < 2) return [];
  const cards = cardsOf(survivor);
  return recipesOf(scene.plan)
    .filter(({ id, separable, 'made-from': [first = '', second = ''] = [] }) => {
      const hasParts = cards.includes(first) && without(cards, first).includes(second);
      return hasParts && (separable || scene.table.aside.includes(id));
    })
    .map(({ id }) => ({ kind: 'combine', into: id }));
}

export function combine(play: Play, survivor: Survivor, into: CardId): void {
  const { table } = play;
  const { separable, 'made-from': parts = [], ranged } = play.card(into);
  if (separable) {
    for (const part of parts) removeCard(survivor, part, 'hands');
    gainCard(play, survivor, into, 'combining');
    return;
  }
  for (const part of parts) discardCard(play, survivor, part, 'combining', 'hands');
  const copies = ranged?.burns && hasPower(play, survivor, 'double-molotov') ? 2 : 1;
  for (let made = 0; made < copies && table.aside.includes(into); made++) {
    table.aside = without(table.aside, into);
    gainCard(play, survivor, into, 'combining');
  }
}

export function separate(play: Play, survivor: Survivor, card: CardId): void {
  removeCard(survivor, card);
  for (const part of partsOf(play, card)) addCard(play, survivor, part);
}
