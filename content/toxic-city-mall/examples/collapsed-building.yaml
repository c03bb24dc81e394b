format: 1
kind: example
id: collapsed-building
title: A collapsed room
rule: rubble
provenance: { source: rulebook }

position:
  board:
    tiles: [[6B]]
    doors: [{ id: front, at: B2, side: west }]
    rubble: [B2]
  team:
    - { survivor: phil, at: A2, cards: [crowbar] }

steps:
  - say: Rubble fills the large room, and cuts off the small one behind it.
  - say: Phil opens the door. Neither room draws a Zombie card.
    do: { kind: open-door, door: front }
    expect: { no-events: [{ kind: spawn-card-drawn }] }
  - say: Nobody can go in.
    refused: { answer: { kind: move, to: B2 }, rule: move }
