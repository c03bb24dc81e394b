format: 1
kind: example
id: two-breaks-two-guns
title: Two Breaks, two guns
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
    zombies: [{ zombie: walker, at: C2, count: 4 }]
  team: [{ survivor: nadia, cards: [smg-mat-49, smg-mat-49] }]
dice: [1, 2, 2, 3, 4, 4, 5, 6, 1, 1, 5, 1, 2, 3, 4, 2]
steps:
  - say: >-
      Nadia empties both SMGs. Her six ordinary dice all miss; the four All-Out dice give two hits
      and two Breaks.
    do: { kind: ranged, with: smg-mat-49, all-out: true, at: C2 }
  - say: >-
      Lucky rolls the ordinary dice again, for one hit, but cannot touch the others. She kills three
      Walkers, and each Break costs her a gun.
    do: { kind: accept }
    expect:
      events: [{ kind: rolled, hits: 3 }, { kind: weapon-broke, copies: 2 }]
      zombies: { C2: { walker: 1 } }
      survivors: { nadia: { cards: [] } }
