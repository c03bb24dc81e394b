import type { HordeEvent } from '@shamble/engine';
import { counted } from '@shamble/schema/internal';
import type { NameOf } from '../player-names.ts';
import { zones } from './wording.ts';

const items = { bandage: 'Bandage', explosives: 'Targeted Explosives', blast: 'Defensive Blast' };
const roles = { human: 'a Human', lich: 'the Lich' };
const origins = {
  library: '',
  hand: ' from its hand',
  graveyard: ' from its graveyard',
  exile: ' from exile',
};

/** `rulesOf` gives a card's rules by its name, or the empty text. */
export function tell(
  event: HordeEvent,
  name: NameOf,
  rulesOf: (card: string) => string,
): string | undefined {
  switch (event.kind) {
    case 'role-dealt':
      return `${name(event.player)}, you are ${roles[event.role]}.`;
    case 'role-shown':
      return `${name(event.player)} was ${roles[event.role]}.`;
    case 'turn-started':
      return `Round ${event.round}: ${name(event.player)}'s turn.`;
    case 'horde-turn-started':
      return `The Horde untaps, and reveals ${counted(event.reveals, 'card')}.`;
    case 'cast':
      return `The Horde casts ${event.card}${origins[event.from]}.`;
    case 'entered':
      return `${event.card} enters the battlefield.`;
    case 'countered':
    case 'blocked':
    case 'tapped':
    case 'untapped':
      return `${event.card} is ${event.kind}.`;
    case 'triggered': {
      const rules = rulesOf(event.card);
      return rules ? `${event.card}: ${rules}` : `${event.card} takes effect.`;
    }
    case 'left-to-players':
      return `${event.card} is for you to resolve.`;
    case 'vanished':
      return undefined;
    case 'moved':
      if (event.from === 'battlefield' && event.to === 'graveyard')
        return `${event.card} is destroyed.`;
      return `${event.card} goes from ${zones[event.from]} to ${zones[event.to]}.`;
    case 'damaged':
      return `${event.card} takes ${event.amount} damage.`;
    case 'resized':
      return `${event.card} is now ${event.power}/${event.toughness}.`;
    case 'milled':
      return `The Horde mills ${counted(event.cards, 'card')}, and has ${event.left} left.`;
    case 'attacked':
      return `The Horde attacks ${name(event.player)} with ${counted(event.attackers, 'creature')}, for ${event.power}.`;
    case 'life-changed':
      return `${name(event.player)} ${event.by > 0 ? 'gains' : 'loses'} ${Math.abs(event.by)} life, and has ${event.life}.`;
    case 'item-used':
      return `${name(event.player)} uses ${items[event.item]}.`;
    case 'blast-exiled':
      return `${name(event.player)}'s Defensive Blast is spent, and exiled.`;
    case 'died':
      return `${name(event.player)} dies.`;
  }
}
