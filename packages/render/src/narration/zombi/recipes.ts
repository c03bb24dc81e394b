import type { ZombiCardType, ZombiRule } from '@shamble/schema';

/** A ready-made rule that a card form offers in plain English. */
export interface ZombiRecipe {
  readonly label: string;
  /** The types of card on which it works. */
  readonly types: readonly ZombiCardType[];
  readonly rule: ZombiRule;
}

const recipesFor = (
  types: readonly ZombiCardType[],
  rules: Record<string, ZombiRule>,
): ZombiRecipe[] => Object.entries(rules).map(([label, rule]) => ({ label, types, rule }));

const when = 'played';

export const zombiRecipes: readonly ZombiRecipe[] = [
  ...recipesFor(['action', 'instant'], {
    'Draw two cards': { when, then: { draw: { pile: 'main', count: 2 } } },
    'Kill a zombie': { when, choose: 'zombie', then: { destroy: 'chosen' } },
    'Hurt every zombie': { when, then: { damage: { to: 'zombies', amount: 1 } } },
    'Stun every zombie': { when, then: { stun: 'zombies' } },
    'Heal everyone': { when, then: { heal: { to: 'people', amount: 1 } } },
    'Hurt a human or Ally': {
      when,
      choose: 'person',
      then: { damage: { to: 'chosen', amount: 1 } },
    },
    'Make a human miss an action': { when, choose: 'human', then: { stun: 'chosen' } },
    'Make every human discard': { when, then: { discard: { from: 'humans' } } },
    "Undo the humans' work": { when, then: { progress: { side: 'human', amount: -2 } } },
    "Look at the other side's cards": { when, then: { 'see-hands': true } },
  }),
  ...recipesFor(['combat-action'], {
    'Hit harder': { when, if: { 'you-are': 'attacking' }, then: { boost: 2 } },
    'Dodge an attack': { when, if: { 'you-are': 'defending' }, then: { 'cancel-attack': true } },
  }),
  ...recipesFor(['item'], {
    'Heal someone, once': {
      when: 'used-freely',
      choose: 'person',
      if: { wounded: 'chosen' },
      then: [{ heal: { to: 'chosen', amount: 2 } }, { 'discard-this': true }],
    },
    'Explode, once': {
      when: 'used',
      then: [{ damage: { to: 'zombies', amount: 2 } }, { 'discard-this': true }],
    },
  }),
  ...recipesFor(['character', 'ally', 'item', 'shared-item', 'vehicle'], {
    'Spend an action to search': { when: 'used', then: { draw: { pile: 'main', count: 2 } } },
    'Swap two cards for one': { when: 'used-freely', cost: 2, then: { draw: { pile: 'main' } } },
  }),
  ...recipesFor(['character', 'ally', 'melee', 'gun', 'ammo', 'zombie', 'enhancement'], {
    'Stun whatever it hurts': { when: 'hits', then: { stun: 'defender' } },
    'Draw a card for each kill': { when: 'kills', then: { draw: { pile: 'main' } } },
    'Hit the wounded harder': { when: 'attacks', if: { wounded: 'defender' }, then: { boost: 1 } },
  }),
  ...recipesFor(['character', 'ally', 'armor', 'zombie', 'enhancement'], {
    'Hurt its attackers': { when: 'attacked', then: { damage: { to: 'attacker', amount: 1 } } },
    'Heal a little each turn': { when: 'turn-start', then: { heal: { to: 'self', amount: 1 } } },
  }),
  ...recipesFor(['zombie', 'enhancement'], {
    'Burst when it dies': { when: 'dies', then: { damage: { to: 'humans', amount: 1 } } },
  }),
];
