format: 1
kind: example
id: the-farthest-tile-moves
title: The farthest tile moves
rule: catacomb-shift
provenance: { source: rulebook, note: The outcome is printed; the board and the dice are ours. }
position:
  board:
    tiles: [[31V, 32V, 33V]]
    start: A2
    zombies: [{ zombie: runner, at: H1 }]
    catacombs: { tiles: [31V, 32V, 33V] }
  team: [{ survivor: fred, cards: [] }, { survivor: nadia, at: H2, cards: [] }]
draws: { catacomb: [Wall of skulls] }
steps:
  - say: All three tiles are in use. Fred is at one end, and Nadia has lagged behind at the other.
  - say: >-
      Fred explores, so her tile is lifted and laid beside him. She and the Runner land in the
      nearest Connecting Zone, and the fall wounds her.
    do: { kind: explore, side: west }
    expect:
      events: [{ kind: tile-lifted, tile: 33V }, { kind: tile-laid, tile: 33V, at: -A2 }]
      survivors: { nadia: { at: F2, wounds: 1 }, fred: { at: A2, wounds: 0 } }
      zombies: { F2: { runner: 1 } }
