format: 1
kind: example
id: all-out-with-a-saber
title: All-Out with a Saber
rule: all-out
provenance: { source: rulebook, note: The outcome is printed; the board and the dice are ours. }
position:
  board:
    tiles: [[garden]]
    faces:
      - id: garden
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    start: B2
    zombies: [{ zombie: walker, at: B2, count: 3 }]
  team: [{ survivor: marianne, cards: [saber] }]
dice: [4, 1, 5]
steps:
  - say: Marianne faces three Walkers, and chooses to add her Saber's All-Out die to its own two.
  - say: >-
      Her ordinary dice show 4 and 1, the All-Out die a 5. That is two hits, and since the 1 is on
      an ordinary die the Saber holds.
    do: { kind: melee, with: saber, all-out: true, at: B2 }
    expect:
      events: [{ kind: rolled, hits: 2 }]
      zombies: { B2: { walker: 1 } }
      survivors: { marianne: { cards: [saber] } }
