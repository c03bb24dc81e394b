import type { HordeAbility } from '@shamble/schema';

export interface HordeRecipe {
  readonly title: string;
  /** An entry for a card's `effects`. */
  readonly effect: HordeAbility;
}

const zombie = { name: 'Zombie', power: 2, toughness: 2 };

/** Ready-made effects for an author to choose from and then adjust. */
export const hordeRecipes: readonly HordeRecipe[] = [
  {
    title: 'Hurt every survivor',
    effect: { when: 'resolves', then: [{ 'lose-life': { who: 'each', amount: 1 } }] },
  },
  {
    title: 'Hurt someone when it dies',
    effect: { when: 'dies', then: [{ 'lose-life': { who: 'random', amount: 2 } }] },
  },
  {
    title: 'Wear down the weakest every turn',
    effect: { when: 'end-step', then: [{ 'lose-life': { who: 'weakest', amount: 1 } }] },
  },
  {
    title: 'Bring more zombies',
    effect: { when: 'resolves', then: [{ create: { ...zombie, count: 2 } }] },
  },
  { title: 'Leave a zombie behind', effect: { when: 'dies', then: [{ create: zombie }] } },
  { title: 'Make a zombie every turn', effect: { when: 'upkeep', then: [{ create: zombie }] } },
  { title: 'Reveal more cards', effect: { when: 'resolves', then: [{ reveal: 2 }] } },
  { title: 'Draw cards to cast after combat', effect: { when: 'resolves', then: [{ draw: 2 }] } },
  {
    title: 'Raise the dead',
    effect: { when: 'resolves', then: [{ raise: { to: 'battlefield' } }] },
  },
  {
    title: 'Refill the library',
    effect: { when: 'resolves', then: [{ raise: { to: 'library', count: 3 } }] },
  },
  {
    title: 'Grow as others die',
    effect: { when: 'another-dies', then: [{ grow: { who: 'self' } }] },
  },
  { title: 'Strengthen the attack', effect: { when: 'attacks', then: [{ frenzy: 1 }] } },
  { title: 'Let new arrivals attack', effect: { when: 'resolves', then: [{ hasten: true }] } },
  {
    title: 'Leave it to the players',
    effect: { when: 'resolves', text: 'Each survivor discards a card.' },
  },
];
