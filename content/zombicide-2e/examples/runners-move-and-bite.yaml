format: 1
kind: example
id: runners-move-and-bite
title: Runners move, then bite
rule: runners
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: B1
    zombies: [{ zombie: runner, count: 2, at: A1 }, { zombie: brute, at: A1 }]
  team: [{ survivor: doug, cards: [] }]
steps:
  - say: All three step into Doug's zone. The Runners have an action left, and each wounds him.
    do: { kind: end-turn }
    expect:
      zombies: { B1: { runner: 2, brute: 1 } }
      survivors: { doug: { wounds: 2, status: standing } }
