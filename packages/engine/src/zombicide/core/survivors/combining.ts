import { withLatest } from '../../../kernel/latest.ts';
import { without } from '../../../kernel/piles.ts';
import type { Plan } from '../../model/plan.ts';
import { cardsOf, hasPower } from '../../model/profile.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import { addCard, discardCard, gainCard, removeCard } from './inventory.ts';
import { partsOf } from './supply.ts';

const recipesOf = withLatest(({ catalog }: Plan) =>
  [...catalog.cards.values()].flatMap(({ id, separable = false, 'made-from': parts }) =>
    parts ? [{ id, separable, first: parts[0] ?? '', second: parts[1] ?? '' }] : [],
  ),
);

const separablesOf = withLatest(({ catalog }: Plan) =>
  [...catalog.cards.values()].filter(({ separable }) => separable).map(({ id }) => id),
);

export function isSeparable({ plan }: Scene, card: CardId): boolean {
  return separablesOf(plan).includes(card);
}

export function combinations(scene: Scene, survivor: Survivor): Answer<'combine'>[] {
  const answers: Answer<'combine'>[] = [];
  if (survivor.hands.length + survivor.reserve.length < 2) return answers;
  for (const { id, separable, first, second } of recipesOf(scene.plan)) {
    const hasFirst = survivor.hands.includes(first) || survivor.reserve.includes(first);
    const hasParts = hasFirst && without(cardsOf(survivor), first).includes(second);
    if (hasParts && (separable || scene.table.aside.includes(id)))
      answers.push({ kind: 'combine', into: id });
  }
  return answers;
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
