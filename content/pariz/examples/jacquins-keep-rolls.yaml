format: 1
kind: example
id: jacquins-keep-rolls
title: Jacquin rolls to keep his weapons
rule: keep
provenance: { source: rulebook }
position:
  board:
    tiles: [[9R]]
    start: A1
    objectives: [{ id: last-card, at: A1 }]
  team:
    - { survivor: jacquin, cards: [chainsaw, saber, smg-mat-49, smg-mat-49, flashlight] }
    - { survivor: louise, cards: [] }
  goals: [{ take: last-card }]
seating: { campaign: {} }
dice: [4, 1, 6, 3, 2, 5, 2, 6, 3, 3, 4, 6, 1, 5, 1, 2]
steps:
  - say: >-
      The mission is won. One Break in five dice ruins the Chainsaw, and two ruin an SMG. The Saber
      and the other SMG come through. The Flashlight has no Keep value, and gets no roll.
    do: { kind: take-objective, objective: last-card }
    refused: { answer: { kind: card, card: chainsaw }, rule: keep }
    expect:
      events:
        - { kind: keep-rolled, card: chainsaw, broke: true }
        - { kind: keep-rolled, card: saber, broke: false }
        - { kind: keep-rolled, card: smg-mat-49, broke: false }
        - { kind: keep-rolled, card: smg-mat-49, broke: true }
      no-events: [{ kind: keep-rolled, card: flashlight }]
  - say: He may keep only one card, and picks the Saber.
    do: { kind: card, card: saber }
    expect:
      events: [{ kind: card-kept, survivor: jacquin, card: saber }]
      result: won
