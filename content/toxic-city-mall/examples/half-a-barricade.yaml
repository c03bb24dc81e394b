format: 1
kind: example
id: half-a-barricade
title: A street takes two tokens
rule: barricades
provenance: { source: rulebook }

position:
  board:
    tiles: [[4B, 4C]]
    barricades:
      - { at: D1, side: south }
      - { at: D4, side: north }
      - { at: E4, side: north }
    zombies: [{ zombie: walker, at: D1 }, { zombie: runner, at: D1 }]
  team:
    - { survivor: phil, at: D4, cards: [pistol] }
dice: [4]

steps:
  - say: Two tokens close the street in front of Phil. Farther up, a single token leaves half of it open.
  - say: The Zombies see him, and walk past the single token. The pair stops even the Runner.
    do: { kind: end-turn }
    expect:
      zombies: { D1: {}, D2: { walker: 1, runner: 1 }, D4: {} }
  - say: Phil shoots over the barricade.
    do: { kind: ranged, with: pistol, at: D2 }
    expect: { zombies: { D2: { runner: 1 } } }
