format: 1
kind: example
id: a-traded-gun-stays-empty
title: A traded gun stays empty
rule: reload
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: A1
    zombies:
      - { zombie: walker, count: 3, at: B1 }
  team: [{ survivor: doug, cards: [sawed-off] }, { survivor: ned, cards: [] }]
dice: [3, 4]
steps:
  - say: Doug empties his Sawed-Off and hands it to Ned.
    do:
      - { kind: ranged, with: sawed-off, at: B1 }
      - { kind: trade, with: ned }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: end-turn }
  - say: Ned cannot fire it until he has reloaded.
    refused: { answer: { kind: ranged, with: sawed-off, at: B1 }, rule: reload }
