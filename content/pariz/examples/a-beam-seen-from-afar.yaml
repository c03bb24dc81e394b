format: 1
kind: example
id: a-beam-seen-from-afar
title: A beam seen from afar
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
    start: A1
    zombies:
      - { zombie: brute, at: A2 }
      - { zombie: walker, at: [C1, D4] }
      - { zombie: runner, at: D1 }
      - { zombie: patient-zero, at: B4 }
  clock: 22
  team: [{ survivor: louise, cards: [flashlight] }]
steps:
  - say: Louise switches her Flashlight on, and lights her zone and the next.
    do: { kind: light-on, toward: B1 }
  - say: >-
      The Brute in the room, the nearer Walker, the Runner and the Abomination each see a lit zone,
      so they activate before the Zombie Phase. Seeing two lit zones adds nothing. The far Walker
      sees none and waits.
    do: { kind: end-turn }
    expect:
      events:
        - { kind: extra-activation, rule: light-beams }
        - { kind: zombies-moved, zombie: walker, from: C1, to: B1 }
        - { kind: zombies-moved, zombie: runner, from: D1, to: C1 }
        - { kind: zombies-moved, zombie: brute, from: A2, to: A1 }
        - { kind: zombies-moved, zombie: patient-zero, from: B4, to: B3 }
        - { kind: began, moment: zombies-phase }
      zombies:
        A1: { brute: 1, walker: 1, runner: 1 }
        B2: { patient-zero: 1 }
        C4: { walker: 1 }
      survivors: { louise: { wounds: 2 } }
