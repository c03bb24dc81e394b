format: 1
kind: example
id: short-split
title: A split that is one figure short
rule: out-of-figures
provenance: { source: secondary, note: Official FAQ 1.0. }

position:
  board:
    tiles: [[7B, 1B]]
    zombies:
      - { zombie: walker, at: B4 }
      - { zombie: walker, count: 39, at: E2 }
  team:
    - { survivor: phil, at: B1, cards: [pan] }

steps:
  - say: One Walker has two equal routes to Phil. The other 39 are shut in next door, so none can be added.
    do: { kind: end-turn }
  - say: The players send it west. For want of a figure, all Walkers then activate again.
    do: { kind: zone, zone: A4 }
    expect:
      events: [{ kind: extra-activation, zombie: walker }]
      zombies: { A2: { walker: 1 } }
