format: 1
kind: example
id: travelling-light
title: Dropping a card is free
rule: discard
position:
  board: { tiles: [[7B]] }
  team: [{ survivor: ned, at: B1, cards: [crowbar, rice, pan] }]
steps:
  - say: Ned has two slots to spare, but has seen enough rice. Dropping it leaves him all three Actions.
    do: { kind: discard, card: rice }
    expect: { survivors: { ned: { cards: [crowbar, pan], actions: 3 } } }
