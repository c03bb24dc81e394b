format: 1
kind: example
id: even-split
title: Two routes, two equal groups
rule: splitting
provenance:
  { source: secondary, note: The rulebook's example as a BoardGameGeek thread reports it. }

position:
  board:
    tiles: [[7B]]
    zombies:
      - { zombie: walker, count: 4, at: B4 }
      - { zombie: fatty, at: B4, alone: true }
      - { zombie: runner, count: 3, at: B4 }
  team:
    - { survivor: phil, at: B1, cards: [pan] }

steps:
  - say: Four Walkers, a Fatty and three Runners have two equal routes to Phil.
  - say: >-
      A Runner and a Fatty are added, the Fatty with no escort. Two Walkers, a Fatty and two Runners
      go each way, and the Runners then move again.
    do: { kind: end-turn }
    expect:
      zombies:
        A4: { walker: 2, fatty: 1 }
        D4: { walker: 2, fatty: 1 }
        A2: { runner: 2 }
        D2: { runner: 2 }
