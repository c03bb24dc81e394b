format: 1
kind: deck
id: graveyard
title: Graveyard
uses: [zombie-horde]
type: horde
cards:
  - { name: Zombie, count: 9, token: true, power: 2, toughness: 2 }
  - { name: Cold Snap, count: 2, type: Sorcery, effects: [{ then: { lose-life: { who: each, amount: 2 } } }] }
  - { name: Stranger }
  - { name: Spare, count: { sideboard: 4 } }
