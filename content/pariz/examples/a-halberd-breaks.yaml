format: 1
kind: example
id: a-halberd-breaks
title: A Halberd breaks
rule: breaks
provenance: { source: rulebook, note: The outcome is printed; the board and the dice are ours. }
position:
  board:
    tiles: [[garden]]
    faces:
      - id: garden
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    start: B2
    zombies: [{ zombie: walker, at: B2, count: 4 }]
  team: [{ survivor: jacquin, cards: [halberd] }]
dice: [3, 5, 4, 1]
steps:
  - say: >-
      Jacquin swings the Halberd as hard as he can, with two ordinary dice and two All-Out dice.
  - say: >-
      The ordinary dice both hit. One All-Out die hits and the other shows a Break. Three Walkers
      die first, and then he loses the weapon.
    do: { kind: melee, with: halberd, all-out: true, at: B2 }
    expect:
      events:
        - { kind: rolled, hits: 3 }
        - { kind: zombies-killed, count: 3 }
        - { kind: weapon-broke, card: halberd }
      survivors: { jacquin: { cards: [] } }
