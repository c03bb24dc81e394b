import type { ZombiFacts, ZombiSetup, ZombiSide } from '@shamble/schema';
import type { Seat } from '../kernel/contract.ts';
import { type Pile, ZOMBIE_SEAT } from './world.ts';

/** The settings and cards of one game, which never change in play. */
export interface Kit {
  readonly setup: ZombiSetup;
  readonly cards: ReadonlyMap<string, ZombiFacts>;
}

export function cardOf({ cards }: Kit, id: string): ZombiFacts {
  const card = cards.get(id);
  if (!card) throw new RangeError(`There is no card ${id}`);
  return card;
}

export const sideOf = (seat: Seat): ZombiSide => (seat === ZOMBIE_SEAT ? 'zombie' : 'human');

export const PILES_OF = {
  human: { main: 'search', actions: 'human-actions' },
  zombie: { main: 'resources', actions: 'zombie-actions' },
} as const;

export const isAction = ({ type }: ZombiFacts): boolean =>
  type === 'action' || type === 'combat-action' || type === 'instant';

export const isFigure = ({ type }: ZombiFacts): boolean =>
  type === 'character' || type === 'ally' || type === 'zombie';

export const isWeapon = ({ type }: ZombiFacts): boolean => type === 'melee' || type === 'gun';

/** It belongs to a whole side, and not to whoever drew it. */
export const isShared = ({ type }: ZombiFacts): boolean =>
  type === 'objective' || type === 'vehicle' || type === 'shared-item';

export const isPlayedWhenDrawn = (card: ZombiFacts): boolean =>
  card.type === 'instant' || isShared(card);

/** The pile that a card is drawn from and discarded to. */
export function pileOf(card: ZombiFacts): Pile {
  if (card.type === 'character') return 'characters';
  return PILES_OF[card.side][isAction(card) ? 'actions' : 'main'];
}
