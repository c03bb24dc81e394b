format: 1
kind: example
id: the-long-way
title: The long way round
rule: zombie-move
provenance: { source: secondary, note: Answers reposted on the Citadel forum (citadelnn.com). }

position:
  board:
    tiles: [[7B]]
    doors: [{ at: B2, side: north }, { at: C2, side: east, open: true }]
    zombies: [{ zombie: walker, at: B1 }]
  team:
    - { survivor: phil, at: B2, cards: [pan] }

steps:
  - say: Only a closed door parts the Walker from Phil, but the side door is open.
  - say: The Walker leaves for the open one.
    do: { kind: end-turn }
    expect: { zombies: { B1: {}, D1: { walker: 1 } } }
