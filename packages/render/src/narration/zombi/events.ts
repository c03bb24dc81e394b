import type { ZombiTypes } from '@shamble/engine';
import { counted } from '@shamble/schema/internal';
import { list } from '../../sentences/english.ts';
import { type Cards, cardName, offerText, PILE_NAMES, playerName } from './names.ts';

/** What happened, with no capital and no full stop, or nothing for bookkeeping. */
export function eventText(cards: Cards, event: ZombiTypes['event']): string | undefined {
  const name = (ref: string): string => cardName(cards, ref);
  const player = 'seat' in event ? playerName(event.seat) : '';
  switch (event.kind) {
    case 'dealt':
      return `${player} is dealt ${name(event.card)}`;
    case 'turn-started':
      return `round ${event.round}: the ${event.side} turn begins`;
    case 'phase-started':
      return undefined;
    case 'drew':
      return `${player} draws ${event.card ? name(event.card) : `a ${PILE_NAMES[event.pile]} card`}`;
    case 'took':
      return `${player} takes ${name(event.card)}`;
    case 'reshuffled':
      return `the ${PILE_NAMES[event.pile]} discards are shuffled into a new pile`;
    case 'played':
      return `${player} plays ${name(event.card)}${event.on ? ` on ${name(event.on)}` : ''}`;
    case 'not-enforced':
      return `the text of ${name(event.card)} is not enforced: “${cards.get(event.card)?.text}”`;
    case 'used':
      return `${player} uses ${name(event.card)}`;
    case 'loaded':
      return `${name(event.weapon)} is loaded with ${name(event.ammo)}`;
    case 'discarded':
      return `${player} discards ${name(event.card)}`;
    case 'left-play':
      return `${name(event.card)} is discarded`;
    case 'attacked':
      return `${name(event.by)} attacks ${name(event.target)}${event.weapon ? ` with ${name(event.weapon)}` : ''}`;
    case 'boosted':
      return `${name(event.card)} ${event.amount < 0 ? 'weakens' : 'strengthens'} the attack by ${Math.abs(event.amount)}`;
    case 'missed':
      return `${name(event.by)} misses`;
    case 'damaged':
      return `${name(event.target)} takes ${event.amount || 'no'} damage${event.absorbed ? `; armour stops ${event.absorbed}` : ''}`;
    case 'healed':
      return `${name(event.target)} heals ${event.amount} damage`;
    case 'killed':
      return `${name(event.target)} is killed`;
    case 'stunned':
      return `${name(event.target)} is stunned`;
    case 'missed-turn':
      return `${name(event.figure)} is too stunned to act`;
    case 'attached':
      return `${name(event.card)} stays on ${name(event.on)}`;
    case 'counted':
      return `${name(event.card)} now has ${counted(event.counters, 'counter')}`;
    case 'actions-gained':
      return `${player} gains ${counted(event.amount, 'action')}`;
    case 'hand-seen': {
      const seen = event.cards ? `: ${list(event.cards.map(name)) || 'it is empty'}` : '';
      return `${player} looks at ${playerName(event.of)}'s hand${seen}`;
    }
    case 'traded':
      return `${player} trades ${offerText(cards, event)} with ${playerName(event.with)}`;
    case 'trade-refused':
      return `${player} refuses the trade`;
    case 'progressed':
      return `${name(event.goal)} stands at ${event.progress} of ${counted(event.steps, 'step')}`;
    case 'completed':
      return `${name(event.goal)} is completed`;
  }
}
