format: 1
kind: example
id: runner-breaks-through
title: A Runner's extra activation
rule: break-barricade
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    doors: [{ id: back, at: C2, side: east }]
    barricades: [{ id: junk, at: D1, side: south }]
    zombies: [{ zombie: runner, at: B1 }]
  team:
    - { survivor: phil, at: D2, cards: [crowbar], xp: 7 }
draws: { spawn: [40] }

steps:
  - say: Phil is behind a barricade, two Zones from a Runner.
  - say: >-
      He opens a building and draws an extra activation for Runners. The Runner's first Action brings
      it to the barricade, and its second tears that down.
    do: { kind: open-door, door: back }
    expect:
      zombies: { D1: { runner: 1 } }
      events: [{ kind: zombies-moved, to: D1 }, { kind: token-removed, token: junk }]
      survivors: { phil: { wounds: 0 } }
