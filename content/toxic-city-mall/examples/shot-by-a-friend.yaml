format: 1
kind: example
id: shot-by-a-friend
title: No coming back from friendly fire
rule: resurrection
provenance: { source: rulebook }

position:
  modes: [resurrection]
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, at: B1 }]
  team:
    - { survivor: derek, at: A1, cards: [magnum] }
    - { survivor: elsa, at: B1, cards: [] }
dice: [6]

steps:
  - say: Resurrection mode is on. Derek aims a .44 Magnum at the Walker beside Elsa.
  - say: The hit is Elsa's, and deals two Wounds. A teammate killed her, so she stays dead.
    do: { kind: ranged, with: magnum, at: B1 }
    expect: { survivors: { elsa: { status: dead } } }
