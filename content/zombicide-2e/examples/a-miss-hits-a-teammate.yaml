format: 1
kind: example
id: a-miss-hits-a-teammate
title: A miss hits a teammate
rule: friendly-fire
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
      - { zombie: walker, at: B1 }
  team: [{ survivor: doug, cards: [sawed-off] }, { survivor: ned, at: B1, cards: [] }]
dice: [5, 1]
steps:
  - say: Doug fires into Ned's zone. The hit kills the Walker and the miss wounds Ned.
    do: { kind: ranged, with: sawed-off, at: B1 }
    expect: { zombies: { B1: {} }, survivors: { ned: { wounds: 1 } } }
