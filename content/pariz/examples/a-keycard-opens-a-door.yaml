format: 1
kind: example
id: a-keycard-opens-a-door
title: A keyword links two cards
rule: objective-cards
provenance: { source: rulebook, note: The cards' words are ours. }
position:
  board:
    tiles: [[9R]]
    start: A2
    doors: [{ id: vault, at: B2, side: west, if: [{ flag: keycard }] }]
    objectives:
      - { door: vault, then: [{ read-note: note-1 }] }
      - { id: wallet, at: A1, text: You find a KEYCARD., then: [{ set-flag: keycard }] }
  flags: [keycard]
  notes: [{ id: note-1, title: Note 1, text: The lock turns green. }]
  team:
    - { survivor: marianne, at: A1, cards: [] }
    - { survivor: fred, cards: [corkscrew] }
draws: { spawn: [13] }
steps:
  - say: The card on Fred's door asks for a KEYCARD, so the door stays shut.
    do: { kind: end-turn }
    refused: { answer: { kind: open-door, door: vault }, rule: special-rules }
  - say: Later, Marianne takes the card that has the KEYCARD.
    do: [{ kind: end-turn }, { kind: end-turn }, { kind: take-objective, objective: wallet }]
    expect: { holds: [{ flag: keycard }] }
  - say: Now Fred can open the door, and Note 1 is read.
    do: [{ kind: end-turn }, { kind: end-turn }, { kind: open-door, door: vault }]
    expect:
      events: [{ kind: door-opened }, { kind: said, title: Note 1 }]
