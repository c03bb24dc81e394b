format: 1
kind: example
id: building-a-barricade
title: A barricade in one round
rule: build-barricade
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    barricades: [{ id: junk, at: B1, side: west, state: site }]
  team:
    - { survivor: derek, at: B1, cards: [pan] }
    - { survivor: phil, at: B1, cards: [pan] }
    - { survivor: amy, at: B1, cards: [pan] }

steps:
  - say: Derek spends all three Actions to start a barricade. It does nothing yet.
    do: { kind: build-barricade, barricade: junk }
    expect: { survivors: { derek: { xp: 0 } } }
  - say: Phil spends his three to complete it. Each of them earns 5 XP.
    do: { kind: build-barricade, barricade: junk }
    expect: { survivors: { derek: { xp: 5 }, phil: { xp: 5 }, amy: { xp: 0 } } }
  - say: One token closes a half street, to Survivors as much as to Zombies.
    refused: { answer: { kind: move, to: A1 }, rule: move }
