format: 1
kind: example
id: a-kid-saves-the-slip
title: Slipping past the bigger crowd
rule: kids
position:
  board:
    tiles: [[row]]
    faces:
      - id: row
        grid: [abc, def, ggg]
        zones: { a: street, b: street, c: street, d: dark-room, e: room, f: dark-room, g: street }
        openings: [d-e, e-f]
    zombies: [{ zombie: walker, at: A1 }, { zombie: walker, count: 4, at: B1 }]
  team: [{ survivor: odin, at: A1, cards: [] }]
steps:
  - say: Odin pays two Actions to leave the lone Walker, as an adult would.
    do: { kind: push-through, to: B1 }
    expect: { survivors: { odin: { at: B1, actions: 1 } } }
  - say: That leaves him his one slippery Move for the four that wait there.
    do: { kind: move, to: C1 }
    expect: { events: [{ kind: survivor-moved, survivor: odin, to: C1 }] }
