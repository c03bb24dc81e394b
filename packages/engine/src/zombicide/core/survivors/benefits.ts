import { withLatest } from '../../../kernel/latest.ts';
import { eachOnce } from '../../../kernel/piles.ts';
import type { Plan } from '../../model/plan.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { currentTurn } from '../actions/turns.ts';
import { gainXp } from './experience.ts';
import { discardCard, hasCards } from './inventory.ts';
import { heal } from './wounds.ts';

const BENEFITS = ['xp', 'heal', 'actions'] as const;

const usableCardsOf = withLatest(({ catalog }: Plan) =>
  [...catalog.cards.values()].filter((card) => card['discard-for']).map(({ id }) => id),
);

/** The ways in which a survivor, in their own turn, can discard a card for a benefit. */
export function benefitsOnOffer(scene: Scene, survivor: Survivor): Answer<'use'>[] {
  const answers: Answer<'use'>[] = [];
  if (!hasCards(survivor) || scene.table.turn?.survivor !== survivor.id) return answers;
  const usable = usableCardsOf(scene.plan);
  for (const card of eachOnce(cardsOf(survivor))) {
    if (!usable.includes(card)) continue;
    for (const benefit of scene.card(card)['discard-for'] ?? []) {
      const what = BENEFITS.find((key) => benefit[key]);
      if (what && (what !== 'heal' || survivor.wounds > 0))
        answers.push({ kind: 'use', card, for: what });
    }
  }
  return answers;
}

export function takeBenefit(
  { card, for: what }: Answer<'use'>,
  survivor: Survivor,
  play: Play,
): void {
  const rule = 'equipment-cards';
  const benefit = play.card(card)['discard-for']?.find((each) => each[what]);
  discardCard(play, survivor, card, rule);
  gainXp(play, survivor, benefit?.xp ?? 0, rule);
  heal(play, survivor, benefit?.heal ?? 0, rule);
  currentTurn(play).gained += benefit?.actions ?? 0;
}
