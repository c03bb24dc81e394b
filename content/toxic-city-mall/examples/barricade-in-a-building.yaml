format: 1
kind: example
id: barricade-in-a-building
title: A barricade is no door
rule: barricades
provenance: { source: rulebook }

position:
  board:
    tiles: [[5B]]
    doors: [{ id: front, at: B2, side: north }]
    barricades: [{ at: B3, side: south }]
  team:
    - { survivor: phil, at: B1, cards: [crowbar] }
draws: { spawn: [2, 4] }

steps:
  - say: A barricade stands between the two rooms of this building.
  - say: Phil opens the front door, and both rooms draw a card.
    do: { kind: open-door, door: front }
    expect: { zombies: { B2: { walker: 1 }, B4: { walker: 2 } } }
