format: 1
kind: deck
id: boat-gear
title: Boat Gear
uses: [zombicide-2e]
type: equipment
cards:
  - id: harpoon-gun
    name: Harpoon Gun
    count: { set-aside: 1 }
    ranged: { range: { min: 0, max: 2 }, dice: 1, accuracy: 3, damage: 3, reload: true }
    flavor: It hung over the bar of the Anchor, and everyone assumed that it was a replica.

  - id: mooring-spike
    name: Mooring Spike
    count: 2
    melee: { dice: 2, accuracy: 4 }
    opens-doors: silently
    flavor: Holds a barge in a gale.
