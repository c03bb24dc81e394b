format: 1
kind: example
id: the-stash
title: A Molotov by dead drop
rule: stashing
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    cars: [{ id: cruiser, at: D1, kind: police }]
  team:
    - { survivor: elsa, at: D1, cards: [glass-bottles] }
    - { survivor: raoul, at: A1, cards: [gasoline] }

steps:
  - say: Elsa has Glass bottles, Raoul has Gasoline, and neither has time to wait for the other.
  - say: For one Action, Elsa leaves the bottles in the police car.
    do: [{ kind: stash, car: cruiser }, { kind: give, card: glass-bottles }]
    expect: { survivors: { elsa: { cards: [], actions: 2 } } }
  - say: She moves on, and Raoul walks up to the car.
    do:
      - { kind: move, to: D2 }
      - { kind: end-turn }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
  - say: One Action gets him the bottles, and he makes the Molotov.
    do:
      - { kind: unstash, car: cruiser }
      - { kind: take, card: glass-bottles }
      - { kind: combine, into: molotov }
    expect: { survivors: { raoul: { cards: [molotov] } } }
