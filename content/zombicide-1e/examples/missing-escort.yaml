format: 1
kind: example
id: missing-escort
title: A Fatty with no escort left
rule: out-of-figures
provenance: { source: secondary, note: Official FAQ 1.0. }

position:
  board:
    tiles: [[7B]]
    spawns: [{ at: D4 }]
    zombies: [{ zombie: walker, count: 40, at: A2 }]
  team:
    - { survivor: phil, at: D1, cards: [pan] }
draws: { spawn: [12] }

steps:
  - say: All forty Walkers are on the board.
  - say: They take their step. Then a Fatty spawns with no Walkers for its escort, so they all take another.
    do: { kind: end-turn }
    expect: { zombies: { D4: { fatty: 1 }, B1: { walker: 40 } } }
