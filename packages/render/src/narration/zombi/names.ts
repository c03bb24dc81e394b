import { ZOMBI_PLAYER_SEAT, type ZombiTypes } from '@shamble/engine';
import type { ZombiFacts } from '@shamble/schema';
import { list } from '../../sentences/english.ts';

export type Cards = ReadonlyMap<string, ZombiFacts>;
type Offer = Extract<ZombiTypes['decision'], { kind: 'consent' }>['offer'];

export const PILE_NAMES = {
  characters: 'Character',
  starting: 'Starting',
  search: 'Search',
  'human-actions': 'human Action',
  resources: 'Resource',
  'zombie-actions': 'zombie Action',
};

export const PHASE_NAMES = {
  draw: 'Draw',
  search: 'Search',
  human: 'Human',
  resource: 'Resource',
  attack: 'Attack',
  'hand-size': 'Hand Size',
};

export const playerName = (seat: number): string =>
  seat === ZOMBI_PLAYER_SEAT ? 'the Zombie player' : `Human ${seat}`;

/** The name of a card, or of one copy in play, such as `Shambler #2`. */
export function cardName(cards: Cards, ref: string): string {
  const [id = ref, copy] = ref.split('#');
  const name = cards.get(id)?.name ?? id;
  const isShared = [...cards.values()].some((other) => other.name === name && other.id !== id);
  return [name, isShared && `(${id})`, copy && `#${copy}`].filter(Boolean).join(' ');
}

export function offerText(cards: Cards, offer: Offer): string {
  const lot = (...refs: (string | undefined)[]): string =>
    list(refs.flatMap((ref) => (ref === undefined ? [] : cardName(cards, ref))));
  return `${lot(offer.give, offer['give-too'])} for ${lot(offer.take, offer['take-too'])}`;
}
