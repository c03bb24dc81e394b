format: 1
kind: example
id: a-one-misses
title: A 1 always misses
rule: accuracy
provenance: { source: secondary, note: The Zombicide wiki's Question Compendium. }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, at: B1 }]
  team:
    - { survivor: phil, at: A1, cards: [rifle], skills: [extra-roll-ranged, extra-roll-combat] }
dice: [1, 2]

steps:
  - say: Phil's Rifle hits on 3 or more, and his Skills add 2 to the die. Even so, a 1 misses.
    do: { kind: ranged, with: rifle, at: B1 }
    expect: { zombies: { B1: { walker: 1 } } }
  - say: A 2 hits.
    do: { kind: ranged, with: rifle, at: B1 }
    expect: { zombies: { B1: {} } }
