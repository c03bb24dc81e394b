/** Plain cards whose figures the tests can rely on, however the stand-in decks are tuned. */
export const HUMAN_CARDS = `
  - { id: hero, name: Hero, type: character, count: 6, wounds: 5, damage: 1 }
  - { id: trinket, name: Trinket, type: item, count: { starting: 12 } }
  - { id: junk, name: Junk, type: item, if: { from-round: 999 } }
  - { id: idle, name: Idle, type: action, if: { from-round: 999 } }
  - { id: knife, name: Knife, type: melee, damage: 1 }
  - { id: axe, name: Axe, type: melee, damage: 3, hands: 2 }
  - { id: saw, name: Saw, type: melee, damage: 4, hands: 2, ammo: fuel }
  - { id: fuel, name: Fuel, type: ammo, shots: 10 }
  - { id: pistol, name: Pistol, type: gun, damage: 3, ammo: bullets }
  - { id: clip, name: Clip, type: ammo, shots: 2, tags: [bullets] }
  - { id: vest, name: Vest, type: armor, armor: 2 }
  - { id: friend, name: Friend, type: ally, wounds: 2, damage: 1 }
  - { id: key, name: Key, type: shared-item }
  - { id: van, name: Van, type: vehicle, goal: { needs: [key], steps: 2, helpers: 2 } }
  - { id: rest, name: Rest, type: action, rules: [then: { heal: { to: self, amount: 3 } }] }
  - { id: aim, name: Aim, type: combat-action, if: { you-are: attacking }, rules: [then: { boost: 2 }] }
  - { id: dodge, name: Dodge, type: combat-action, if: { you-are: defending }, rules: [then: { cancel-attack: true }] }
`;

export const ZOMBIE_CARDS = `
  - { id: dust, name: Dust, type: zombie, wounds: 1, damage: 0, if: { from-round: 999 } }
  - { id: lull, name: Lull, type: action, if: { from-round: 999 } }
  - { id: walker, name: Walker, type: zombie, wounds: 3, damage: 1 }
  - { id: giant, name: Giant, type: zombie, wounds: 99, damage: 5 }
  - { id: claws, name: Claws, type: enhancement, wounds: 1, damage: 2 }
  - { id: scratch, name: Scratch, type: action, rules: [then: { damage: { to: humans, amount: 1 } }] }
  - { id: lunge, name: Lunge, type: combat-action, rules: [then: { boost: 1 }] }
  - { id: doom, name: Doom, type: objective, goal: { needs: [walker], steps: 2 } }
`;
