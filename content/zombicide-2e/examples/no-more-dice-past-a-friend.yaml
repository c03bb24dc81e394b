format: 1
kind: example
id: no-more-dice-past-a-friend
title: Doing without the extra die
rule: extra-dice
position:
  board:
    tiles: [[row]]
    faces:
      - id: row
        grid: [abc, def, ggg]
        zones: { a: street, b: street, c: street, d: dark-room, e: room, f: dark-room, g: street }
        openings: [d-e, e-f]
    zombies: [{ zombie: walker, count: 2, at: B1 }]
  team:
    - { survivor: amy, at: A1, cards: [pistol], skills: [roll-6-die-combat] }
    - { survivor: ned, at: B1, cards: [] }
dice: [6, 6, 2]
steps:
  - say: Amy's 6 kills a Walker and earns another die. A miss would hit Ned, so she turns it down.
    do: [{ kind: ranged, with: pistol, at: B1 }, { kind: decline }]
    expect: { zombies: { B1: { walker: 1 } }, survivors: { ned: { wounds: 0 } } }
  - say: Next time she takes the die, and Ned pays for it.
    do: [{ kind: ranged, with: pistol, at: B1 }, { kind: accept }]
    expect: { zombies: { B1: {} }, survivors: { ned: { wounds: 1 } } }
