format: 1
kind: example
id: breaking-in
title: Elsa lets herself in
rule: skills
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    doors:
      - { id: front, at: B2, side: north }
      - { id: vault, at: C2, side: east, color: blue, key: pass }
    objectives: [{ id: pass, at: D4, color: blue }]
  team:
    - { survivor: elsa, at: B2, cards: [] }

steps:
  - say: With Break-in, Elsa opens a door with no tool and no noise, and keeps all three Actions.
    do: { kind: open-door, door: front }
    expect:
      noise: { B2: 0 }
      survivors: { elsa: { actions: 3 } }
  - say: A door that waits for its key stops her like anyone else.
    refused: { answer: { kind: open-door, door: vault }, rule: colored-doors }
