import { type ZombiCardType, type ZombiFacts, zombiCorner } from '@shamble/schema';
import { isZombiAction } from '@shamble/schema/internal';
import { zombiCardText } from '../../narration/zombi/card-text.ts';
import { zombiTypeLine } from '../../narration/zombi/wording.ts';
import type { Emblem } from '../emblems.ts';
import { type CardBack, type Design, paragraphsOf } from '../face.ts';
import { FRAMES } from '../palette.ts';

const LOOKS: Record<ZombiCardType, [color: string, emblem: Emblem]> = {
  character: [FRAMES.teal, 'person'],
  ally: [FRAMES.teal, 'person'],
  melee: [FRAMES.steel, 'axe'],
  gun: [FRAMES.steel, 'sights'],
  ammo: [FRAMES.ochre, 'bullets'],
  armor: [FRAMES.ochre, 'shield'],
  item: [FRAMES.ochre, 'bag'],
  'shared-item': [FRAMES.slate, 'bag'],
  vehicle: [FRAMES.slate, 'flag'],
  objective: [FRAMES.slate, 'flag'],
  action: [FRAMES.rust, 'bolt'],
  'combat-action': [FRAMES.rust, 'bolt'],
  instant: [FRAMES.plum, 'bolt'],
  zombie: [FRAMES.moss, 'skull'],
  enhancement: [FRAMES.moss, 'gem'],
};

export function zombiDesign(card: ZombiFacts, cards: Map<string, ZombiFacts>): Design {
  const [color, emblem] = LOOKS[card.type];
  return {
    name: card.name,
    type: zombiTypeLine(card),
    corner: zombiCorner(card) || undefined,
    rules: paragraphsOf(zombiCardText(card, cards)),
    color,
    emblem,
  };
}

export function zombiBack(card: ZombiFacts): CardBack {
  const { type, side } = card;
  const isAction = isZombiAction(card);
  if (side === 'zombie') {
    return isAction
      ? { name: 'Zombie Action', color: FRAMES.plum, emblem: 'bolt' }
      : { name: 'Resource', color: FRAMES.moss, emblem: 'skull' };
  }
  if (isAction) return { name: 'Human Action', color: FRAMES.rust, emblem: 'bolt' };
  return type === 'character'
    ? { name: 'Character', color: FRAMES.teal, emblem: 'person' }
    : { name: 'Search', color: FRAMES.steel, emblem: 'bag' };
}
