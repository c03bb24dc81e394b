format: 1
kind: example
id: a-whole-turn-at-night
title: A whole turn at night
rule: light-beams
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
    start: B3
    doors: [{ id: shop, at: B2, side: east }]
    zombies: [{ zombie: walker, at: [B2, D2] }, { zombie: brute, at: D3 }]
  clock: 22
  team: [{ survivor: yanis, xp: 7, cards: [famas, corkscrew] }]
dice: [4, 2, 5, 3]
draws: { spawn: [1] }
steps:
  - say: >-
      Yanis has four actions. First he fires his FAMAS, whose light comes on for free, and a 4 kills
      the Walker.
    do: { kind: ranged, with: famas, at: B2 }
    expect: { events: [{ kind: light-changed, toward: B2 }], zombies: { B2: {} } }
  - say: Second, he moves. Turning the beam to the door costs nothing.
    do: [{ kind: move, to: B2 }, { kind: aim-light, toward: C2 }]
    expect: { survivors: { yanis: { actions: 2 } } }
  - say: Third, his Corkscrew opens the door, and the dark room draws two Walkers.
    do: { kind: open-door, door: shop }
    expect: { zombies: { C2: { walker: 2 } } }
  - say: >-
      Last, he shoots one of them. The two Walkers that are left see the beam and step forward
      early; the Brute does not. In the Zombie Phase one Walker bites, the other arrives, and the
      Brute follows.
    do: { kind: ranged, with: famas, at: C2 }
    expect:
      events:
        - { kind: zombies-moved, zombie: walker, from: C2, to: B2 }
        - { kind: zombies-moved, zombie: walker, from: D2, to: C2 }
        - { kind: began, moment: zombies-phase }
        - { kind: zombies-moved, zombie: brute, from: D3, to: D2 }
      zombies: { B2: { walker: 2 }, D2: { brute: 1 } }
      survivors: { yanis: { wounds: 1 } }
