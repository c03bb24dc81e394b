format: 1
kind: example
id: parking
title: Straight lines across the parking lot
rule: parking
provenance: { source: rulebook }

position:
  board:
    tiles: [[8M]]
    zombies: [{ zombie: walker, at: [D2, D1] }]
  team:
    - { survivor: phil, at: A2, cards: [rifle] }
dice: [3]

steps:
  - say: The whole centre is one Zone, so the far side is at range 2.
    do: { kind: ranged, with: rifle, at: D2 }
    expect: { zombies: { D2: {} } }
  - say: Open as the ground is, nobody sees along a diagonal.
    refused: { answer: { kind: ranged, with: rifle, at: D1 }, rule: ranged }
