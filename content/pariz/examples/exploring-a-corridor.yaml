format: 1
kind: example
id: exploring-a-corridor
title: Exploring a corridor
rule: explore
provenance: { source: rulebook, note: The outcome is printed; the board and the dice are ours. }
position:
  board:
    tiles: [[31V]]
    start: C2
    objectives: [{ id: carving }]
    catacombs: { tiles: [31V, 32V, 33V], objectives: [carving] }
  team: [{ survivor: fred, cards: [] }, { survivor: nadia, at: B1, cards: [] }]
draws: { catacomb: [Open tomb], catacomb-tiles: [32V], spawn: [2] }
steps:
  - say: Fred stands where a corridor leaves the tile, on an Exploration token.
  - say: >-
      He explores. The new tile is turned until the card's Connecting Zone is beside him. The card
      also places an Objective and a Spawn token, which draws two Walkers at once.
    do: { kind: explore, side: east }
    expect:
      events:
        - { kind: tile-laid, tile: 32V, turn: 180, at: D2 }
        - { kind: token-placed, token: carving, at: F1 }
        - { kind: spawn-card-drawn, at: E1 }
      zombies: { E1: { walker: 2 } }
  - say: Nadia cannot explore until someone has taken that Objective.
    do: { kind: end-turn }
    refused: { answer: { kind: explore, side: north }, rule: explore }
