format: 1
kind: example
id: waiting-at-the-door
title: Nobody within reach
rule: no-path
provenance: { source: secondary, note: Official FAQ 1.0. }

position:
  board:
    tiles: [[7B]]
    doors: [{ at: B2, side: north }]
    zombies: [{ zombie: walker, at: A1 }]
  team:
    - { survivor: doug, at: B2, cards: [pan] }

steps:
  - say: The only Survivor is behind a closed door. The Walker comes on as if it were open.
    do: { kind: end-turn }
    expect: { zombies: { B1: { walker: 1 } } }
  - say: There it waits.
    do: { kind: end-turn }
    expect: { zombies: { B1: { walker: 1 }, B2: {} } }
