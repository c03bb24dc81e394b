format: 1
kind: example
id: a-rush-shakes-the-trees
title: A Rush shakes the trees
rule: trees
provenance: { source: rulebook, note: The outcome is printed; the board and the dice are ours. }
position:
  board:
    tiles: [[garden]]
    faces:
      - id: garden
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    start: B1
    trees: { at: [A1, C1, A3] }
    spawns: [{ at: C3 }]
  team: [{ survivor: fred, cards: [saber] }, { survivor: louise, cards: [saber] }]
dice: [4, 4, 4, 4]
draws: { trees: [runner, walker, brute], spawn: [5] }
steps:
  - say: Fred finds a Runner under one tree, and cuts it down.
    do: [{ kind: move, to: A1 }, { kind: melee, with: saber, at: A1 }, { kind: end-turn }]
  - say: Louise does the same with a Walker. Both tokens stay face up.
    do: [{ kind: move, to: C1 }, { kind: melee, with: saber, at: C1 }]
    expect: { zombies: { A1: {}, C1: {} } }
  - say: >-
      The Spawn Zone draws a Rush. Once it is over, each face-up tree gives another of its zombie.
      The face-down one gives nothing.
    do: [{ kind: end-turn }, { kind: zone, zone: C2 }]
    expect:
      zombies: { A1: { runner: 1 }, C1: { walker: 1 }, A3: {} }
      survivors: { fred: { wounds: 0 }, louise: { wounds: 0 } }
