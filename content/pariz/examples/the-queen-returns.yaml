format: 1
kind: example
id: the-queen-returns
title: Marie Antoinette returns
rule: guillotine
provenance: { source: rulebook, note: The rule is printed; the position is ours. }
position:
  board:
    tiles: [[quarter]]
    faces:
      - id: quarter
        grid: [abcd, resv, tfuw, tghi]
        zones:
          {
            a: street,
            b: street,
            c: street,
            d: street,
            e: street,
            f: street,
            g: street,
            h: street,
            i: street,
            r: room,
            s: dark-room,
            t: room,
            u: room,
            v: room,
            w: room,
          }
        openings: [r-a, s-v, v-w]
    start: B1
    spawns: [{ id: blade, at: D1, guillotine: true }]
  team: [{ survivor: fred, cards: [mas-56, molotov] }]
dice: [6]
draws: { spawn: [1] }
steps:
  - say: Marie Antoinette starts at the Guillotine. Fred shoots her.
    do: { kind: ranged, with: mas-56, at: D1 }
    expect: { zombies: { D1: {} } }
  - say: Without her it draws no card, but she is back when the Zombie Phase ends.
    do: { kind: end-turn }
    expect: { no-events: [{ kind: spawn-card-drawn }], zombies: { D1: { marie-antoinette: 1 } } }
  - say: >-
      Fred waits. She comes closer, and the Walker that the Guillotine now spawns moves at once.
    do: { kind: end-turn }
    expect: { zombies: { C1: { marie-antoinette: 1, walker: 1 }, D1: {} } }
