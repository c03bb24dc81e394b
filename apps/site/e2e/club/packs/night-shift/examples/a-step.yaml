format: 1
kind: example
id: a-step
title: A quiet turn
position:
  board: { tiles: [[1B, 5B 180]], start: A1 }
  team: [{ survivor: amy, cards: [] }]
steps:
  - { say: Amy waits., do: { kind: end-turn } }
