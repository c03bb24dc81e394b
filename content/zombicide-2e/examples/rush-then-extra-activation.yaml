format: 1
kind: example
id: rush-then-extra-activation
title: A Rush, then an extra activation
rule: building-spawn
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[1V]]
    start: A2
  team: [{ survivor: doug, xp: 7, cards: [crowbar] }]
draws: { spawn: [5, 37] }
steps:
  - say: >-
      Doug opens a building with two dark zones. The first card is a Rush: two Walkers appear and
      move at once. The second activates all Walkers, so the same two move again.
    do: { kind: open-door, door: door.1 }
    expect:
      events:
        - { kind: zombies-spawned, at: B1, zombie: walker, count: 2 }
        - { kind: zombies-moved, from: B1, to: B2, count: 2 }
        - { kind: extra-activation, zombie: walker }
        - { kind: zombies-moved, from: B2, to: A2, count: 2 }
      no-events: [{ kind: spawn-card-drawn, at: C1 }]
