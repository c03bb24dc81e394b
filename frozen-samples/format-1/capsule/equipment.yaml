format: 1
kind: deck
id: capsule-equipment
title: Equipment
waive: [{ code: too-few-starting-cards, reason: There are two survivors. }]
type: equipment
cards:
  - { id: club, name: Club, count: { starting: 2 }, melee: { dice: 1 }, opens-doors: noisily }
  - { id: sling, name: Sling, count: 3, ranged: { range: { min: 1, max: 2 }, dice: 2, accuracy: 5 } }
  - { id: lantern, name: Lantern, count: { set-aside: 1 } }
