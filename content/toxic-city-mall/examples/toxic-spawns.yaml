format: 1
kind: example
id: toxic-spawns
title: A Toxic escort, and a card that passes it by
rule: toxic-zombies
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    spawns: [{ at: A1 }, { at: A4 }]
    zombies: [{ zombie: walker, at: B4 }]
  team:
    - { survivor: derek, at: D1, cards: [pan], xp: 7 }
draws: { spawn: [77, 37] }

steps:
  - say: One standard Walker is on its way to Derek, who is at Yellow.
  - say: >-
      It takes a step. Then a Toxic Fatty spawns with two Toxic Walkers, and the next card activates
      Walkers. Only the standard one moves.
    do: { kind: end-turn }
    expect:
      zombies: { A1: { toxic-fatty: 1, toxic-walker: 2 }, D2: { walker: 1 } }
