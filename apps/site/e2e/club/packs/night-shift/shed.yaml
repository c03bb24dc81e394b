format: 1
kind: deck
id: shed
title: Shed
uses: [zombicide-1e]
type: equipment # shuffled into the equipment of the packs in use

cards:
  - id: garden-spade
    name: Garden Spade
    count: 2
    melee: { dice: 1, accuracy: 3, damage: 1 }
    opens-doors: noisily

  - id: nail-gun
    name: Nail Gun
    count: 1
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 5, damage: 1, noisy: true }
