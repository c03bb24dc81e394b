format: 1
kind: example
id: shooting-by-a-friends-light
title: Shooting by a friend's light
rule: night
provenance: { source: rulebook, note: The outcome is printed; the board and the dice are ours. }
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
    start: C1
    zombies: [{ zombie: walker, at: D1 }, { zombie: runner, at: B1 }]
  clock: 22
  team: [{ survivor: fred, at: B2, cards: [flashlight] }, { survivor: nadia, cards: [pistol-r51] }]
dice: [5, 3]
steps:
  - say: >-
      Fred lights the Runner's zone. Nadia stands in the dark, where neither zombie can see her.
    do: [{ kind: light-on, toward: B1 }, { kind: end-turn }]
  - say: She can make out the Walker, one zone away, but its zone is unlit. Her 5 misses.
    do: [{ kind: ranged, with: pistol-r51, at: D1 }, { kind: decline }]
    expect: { zombies: { D1: { walker: 1 } } }
  - say: Against the Runner her pistol has its usual Accuracy, and a 3 kills it.
    do: [{ kind: ranged, with: pistol-r51, at: B1 }, { kind: decline }]
    expect: { zombies: { B1: {} } }
