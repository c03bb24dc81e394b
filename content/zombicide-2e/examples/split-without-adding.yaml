format: 1
kind: example
id: split-without-adding
title: A group splits and does not grow
rule: splitting
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: C3
    zombies:
      - { zombie: walker, count: 4, at: A1 }
      - { zombie: brute, count: 3, at: A1 }
      - { zombie: runner, at: A1 }
  team: [{ survivor: doug, cards: [] }]
steps:
  - say: Both ways round the block are as long. Each type divides, and the players direct the odd figures.
    do: { kind: end-turn }
  - say: They send the third Brute east and the Runner south, where it takes its second step.
    do: [{ kind: zone, zone: B1 }, { kind: zone, zone: A2 }]
    expect:
      zombies: { B1: { walker: 2, brute: 2 }, A2: { walker: 2, brute: 1 }, A3: { runner: 1 } }
