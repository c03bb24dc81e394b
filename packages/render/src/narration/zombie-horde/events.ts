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

const creaturesThat = (count: number, one: string, many: string): string =>
  count === 0 ? `No creature ${one}` : `${counted(count, 'creature')} ${count === 1 ? one : many}`;

export function tell(event: HordeEvent, name: NameOf): string | undefined {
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
    case 'triggered':
      return `${event.card} takes effect.`;
    case 'raised':
      if (event.cards === event.wanted) return undefined;
      return event.cards === 0
        ? "The Horde's graveyard holds no creature card, so none returns."
        : `The Horde's graveyard holds only ${counted(event.cards, 'creature card')}.`;
    case 'grown':
      return `${creaturesThat(event.creatures, 'gets', 'get')} +${event.by}/+${event.by}.`;
    case 'frenzied':
      return `${creaturesThat(event.creatures, 'gets', 'get')} +${event.by}/+0 for this turn.`;
    case 'hastened':
      return `${creaturesThat(event.creatures, 'gains', 'gain')} haste.`;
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
