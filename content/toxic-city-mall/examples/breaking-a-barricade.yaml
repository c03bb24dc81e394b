format: 1
kind: example
id: breaking-a-barricade
title: It takes a tool
rule: break-barricade
provenance: { source: rulebook }

position:
  board:
    tiles: [[4B, 4C]]
    barricades:
      - { id: left, at: D4, side: north }
      - { id: right, at: E4, side: north }
  team:
    - { survivor: elsa, at: D4, cards: [pan] }
    - { survivor: phil, at: D4, cards: [fire-axe] }

steps:
  - say: Elsa's Break-in opens doors, but is no use against a barricade.
    refused: { answer: { kind: break-barricade, barricade: left }, rule: break-barricade }
  - say: Phil's Fire Axe clears the whole barricade in one Action, as loudly as it would a door.
    do: [{ kind: end-turn }, { kind: break-barricade, barricade: left }]
    expect:
      noise: { D4: 1 }
      survivors: { phil: { actions: 2 } }
      holds: [{ tokens: { which: { kind: barricade }, exactly: 0 } }]
  - say: The street is open again.
    do: { kind: move, to: D2 }
    expect: { survivors: { phil: { at: D2 } } }
