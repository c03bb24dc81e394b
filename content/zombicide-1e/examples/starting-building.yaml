format: 1
kind: example
id: starting-building
title: Leaving home
rule: building-spawn
provenance: { source: secondary, note: Official FAQ 1.0. }

position:
  board:
    tiles: [[5B]]
    doors: [{ id: front, at: B2, side: north }]
  team:
    - { survivor: phil, at: B2, cards: [crowbar] }

steps:
  - say: Phil starts the game indoors.
  - say: He opens the door, and none of his building's rooms draws a card.
    do: { kind: open-door, door: front }
    expect:
      holds: [{ open: front }]
      no-events: [{ kind: spawn-card-drawn }]
