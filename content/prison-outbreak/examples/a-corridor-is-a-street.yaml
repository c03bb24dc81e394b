format: 1
kind: example
id: a-corridor-is-a-street
title: Nothing to find in a corridor
rule: prison-doors
position:
  board: { tiles: [[11P]] }
  team: [{ survivor: phil, at: B2, cards: [] }]
steps:
  - say: Phil stands in a corridor. It has a roof, but counts as a street, so he cannot search it.
    refused: { answer: { kind: search }, rule: search }
