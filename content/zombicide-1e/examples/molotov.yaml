format: 1
kind: example
id: molotov
title: No dice for a Molotov
rule: molotov
provenance: { source: secondary, note: Forum answers (zombicide12.rssing.com). }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: abomination, at: B1 }, { zombie: walker, at: B1 }]
  team:
    - { survivor: phil, at: A1, cards: [molotov] }
    - { survivor: doug, at: B1, cards: [] }

steps:
  - say: An Abomination and a Walker have cornered Doug. Phil has a Molotov.
  - say: He throws it and discards it. With no roll, everyone in the Zone dies, Doug too.
    do: { kind: ranged, with: molotov, at: B1 }
    expect:
      zombies: { B1: {} }
      survivors: { phil: { cards: [], xp: 6 }, doug: { status: dead } }
      no-events: [{ kind: rolled }]
