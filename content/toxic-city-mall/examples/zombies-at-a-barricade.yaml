format: 1
kind: example
id: zombies-at-a-barricade
title: The door or the barricade
rule: barricade-path
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    doors:
      - { at: B2, side: north }
      - { at: C2, side: east, open: true }
    barricades: [{ at: C2, side: east }]
    zombies: [{ zombie: runner, at: B1 }]
  team:
    - { survivor: phil, at: B2, cards: [pan] }

steps:
  - say: Phil's room has a closed door to the north, and a barricaded doorway to the east.
  - say: The Runner gives up on the closed door, near as it is. It plans as if there were no barricade.
    do: { kind: end-turn }
    expect: { zombies: { D2: { runner: 1 } } }
  - say: One token is enough for a doorway. The Runner waits there.
    do: { kind: end-turn }
    expect:
      zombies: { D2: { runner: 1 } }
      survivors: { phil: { wounds: 0 } }
