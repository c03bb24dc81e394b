format: 1
kind: example
id: what-the-trees-hide
title: What the trees hide
rule: trees
provenance: { source: rulebook, note: The outcome is printed; the board and the dice are ours. }
position:
  board:
    tiles: [[garden]]
    faces:
      - id: garden
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    start: B2
    trees: { at: [A2, C2] }
  team: [{ survivor: fred, cards: [] }, { survivor: louise, cards: [] }]
draws: { trees: [brute, epic], epic: [prized-katana] }
steps:
  - say: >-
      Fred is the first to step under the western tree. Its token shows a Brute, which joins him.
    do: { kind: move, to: A2 }
    expect: { zombies: { A2: { brute: 1 } } }
  - say: The token of the eastern tree shows an Epic weapon, so Louise draws one.
    do: [{ kind: end-turn }, { kind: move, to: C2 }]
    expect: { zombies: { C2: {} }, survivors: { louise: { cards: [prized-katana] } } }
