format: 1
kind: example
id: rubble-in-the-street
title: Rubble in the street
rule: rubble
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    rubble: [B1]
    cars: [{ id: cruiser, at: A1, kind: police }]
    zombies: [{ zombie: walker, at: D1 }]
  team:
    - { survivor: phil, at: A1, cards: [rifle] }

steps:
  - say: Rubble hides the Walker from Phil's Rifle.
    refused: { answer: { kind: ranged, with: rifle, at: D1 }, rule: ranged }
  - say: He cannot climb over it.
    refused: { answer: { kind: move, to: B1 }, rule: move }
  - say: Nor can he drive through.
    do: { kind: enter-car, car: cruiser, seat: driver }
    refused: { answer: { kind: drive, to: B1 }, rule: drive }
  - say: The Walker hears him, and starts on the long way round.
    do: { kind: end-turn }
    expect: { zombies: { D1: {}, D2: { walker: 1 } } }
