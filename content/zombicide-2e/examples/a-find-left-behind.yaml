format: 1
kind: example
id: a-find-left-behind
title: A card found with the last Action
rule: discard
position:
  board:
    tiles: [[row]]
    faces:
      - id: row
        grid: [abc, def, ggg]
        zones: { a: street, b: street, c: street, d: dark-room, e: room, f: dark-room, g: street }
        openings: [d-e, e-f]
  team: [{ survivor: amy, at: B2, cards: [pistol] }]
draws: { equipment: [machete] }
steps:
  - say: Amy makes noise twice, and searches with her last Action. She does not want the Machete, and drops it.
    do:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: machete }
    expect: { survivors: { amy: { cards: [pistol] } } }
