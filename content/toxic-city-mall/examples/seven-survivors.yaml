format: 1
kind: example
id: seven-survivors
title: A seventh Survivor, a second card
rule: large-teams
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    start: D4
    spawns: [{ at: A1 }]
seating: { survivors: [amy, doug, josh, ned, phil, wanda, derek], players: 7 }
draws: { spawn: [2, 4] }

steps:
  - say: Seven Survivors start with the usual three weapons and four Pans.
    expect: { holds: [{ cards: { which: pan, exactly: 4 } }] }
  - say: The seventh adds a Spawn token, so the only Spawn Zone draws two cards.
    do:
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: end-turn }
    expect: { zombies: { A1: { walker: 3 } } }
