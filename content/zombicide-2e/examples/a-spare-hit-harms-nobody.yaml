format: 1
kind: example
id: a-spare-hit-harms-nobody
title: A spare hit harms nobody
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
      - { zombie: runner, at: B1 }
  team: [{ survivor: doug, cards: [shotgun] }, { survivor: ned, at: B1, cards: [] }]
dice: [4, 6]
steps:
  - say: Both dice hit. One kills the Runner; the other is lost, and Ned is safe.
    do: { kind: ranged, with: shotgun, at: B1 }
    expect: { zombies: { B1: {} }, survivors: { ned: { wounds: 0 } } }
