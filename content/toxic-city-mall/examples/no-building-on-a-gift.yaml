format: 1
kind: example
id: no-building-on-a-gift
title: A leader's Action builds nothing
rule: build-barricade
position:
  board:
    tiles: [[7B]]
    barricades: [{ id: heap, at: B1, side: west, state: site }]
  team:
    - { survivor: neema, at: D4, cards: [] }
    - { survivor: elsa, at: D4, cards: [], skills: [born-leader] }
    - { survivor: raoul, at: B1, cards: [], xp: 7 }
steps:
  - say: Neema and Elsa each give Raoul a free Action. With his own four he has six, and he starts the barricade.
    do:
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: end-turn }
      - { kind: build-barricade, barricade: heap }
    expect: { survivors: { raoul: { actions: 3 } } }
  - say: Two of the three that are left are free ones, so he cannot finish it.
    refused: { answer: { kind: build-barricade, barricade: heap }, rule: actions }
  - say: They are good for anything else, such as a walk.
    do: [{ kind: move, to: D1 }, { kind: move, to: D2 }]
    expect: { survivors: { raoul: { at: D2, actions: 1 } } }
