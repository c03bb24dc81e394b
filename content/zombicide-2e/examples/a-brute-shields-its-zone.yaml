format: 1
kind: example
id: a-brute-shields-its-zone
title: A Brute shields its zone
rule: damage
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
      - { zombie: brute, at: B1 }
      - { zombie: walker, count: 2, at: B1 }
  team: [{ survivor: doug, cards: [sub-mg] }]
dice: [5, 6, 6]
steps:
  - say: Three hits of damage 1 all land on the Brute, which shrugs them off.
    do: { kind: ranged, with: sub-mg, at: B1 }
    expect:
      zombies: { B1: { brute: 1, walker: 2 } }
      events: [{ kind: hits-absorbed, zombie: brute, hits: 3 }]
