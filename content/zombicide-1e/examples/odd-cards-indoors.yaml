format: 1
kind: example
id: odd-cards-indoors
title: Rooms that stay empty
rule: building-spawn
provenance: { source: secondary, note: Official FAQ 1.0. }

position:
  board:
    tiles: [[5B]]
    doors: [{ id: front, at: B2, side: north }]
    zombies: [{ zombie: walker, at: A4 }]
  team:
    - { survivor: phil, at: B1, cards: [crowbar], xp: 7 }
draws: { spawn: [37, 41] }

steps:
  - say: Phil, at Yellow, is about to open a building of two rooms.
  - say: >-
      The first card activates Walkers, and one steps closer. The second is a manhole card, and two
      climb out in the street. Both rooms stay empty.
    do: { kind: open-door, door: front }
    expect: { zombies: { B2: {}, B4: {}, A2: { walker: 1 }, D2: { walker: 2 } } }
