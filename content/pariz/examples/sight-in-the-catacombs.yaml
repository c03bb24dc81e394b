format: 1
kind: example
id: sight-in-the-catacombs
title: Sight in the Catacombs
rule: catacombs
provenance: { source: rulebook, note: The outcome is printed; the board and the dice are ours. }
position:
  board:
    tiles: [[31V, 32V]]
    start: C2
    zombies: [{ zombie: walker, at: [E2, D1] }]
  team:
    - { survivor: louise, cards: [mas-56] }
    - { survivor: nadia, at: E2, cards: [] }
    - { survivor: yanis, at: D1, cards: [] }
dice: [4]
steps:
  - say: >-
      Yanis is in a chamber, behind a wall. Louise cannot see him, or shoot the Walker beside him.
    refused: { answer: { kind: ranged, with: mas-56, at: D1 }, rule: ranged }
  - say: >-
      A corridor is seen along like a street, from tile to tile. She sees Nadia, and helps her out.
    do: { kind: ranged, with: mas-56, at: E2 }
    expect: { zombies: { E2: {} } }
