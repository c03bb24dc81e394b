import type { HordeCard } from '@shamble/schema';
import { hordeCardText } from '../../narration/zombie-horde/index.ts';
import { type Design, paragraphsOf } from '../face.ts';
import { FRAMES } from '../palette.ts';

export function hordeDesign(card: HordeCard): Design {
  const { power, toughness, token, type = '' } = card;
  const hasStats = power !== undefined || toughness !== undefined;
  const isCreature = hasStats || /creature/i.test(type);
  const isSpell = /instant|sorcery/i.test(type);
  const color = token
    ? FRAMES.moss
    : isCreature
      ? FRAMES.slate
      : isSpell
        ? FRAMES.rust
        : FRAMES.plum;
  return {
    name: card.name,
    type: token && !/token/i.test(type) ? `Token ${type}`.trim() : type,
    corner: hasStats ? `${power ?? '?'}/${toughness ?? '?'}` : undefined,
    rules: [
      ...hordeCardText(card).flatMap(paragraphsOf),
      ...(card.cost ? [`Cost: ${card.cost}`] : []),
    ],
    color,
    emblem: isCreature || token ? 'skull' : isSpell ? 'bolt' : 'gem',
  };
}
