format: 1
kind: deck
id: capsule-spawns
title: Zombie cards
type: spawn
cards:
  - { number: 1, count: 3, blue: nothing, yellow: { shuffler: 1 }, orange: { shuffler: 2 }, red: { hulk: 1 } }
  - { number: 2, count: 3, blue: { shuffler: 1 }, yellow: { shuffler: 2 }, orange: { hulk: 1 }, red: { hulk: 2 } }
