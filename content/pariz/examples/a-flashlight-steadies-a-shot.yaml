format: 1
kind: example
id: a-flashlight-steadies-a-shot
title: A Flashlight steadies a shot
rule: light-sources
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
      - { zombie: runner, at: B1 }
      - { zombie: patient-zero, at: C1 }
      - { zombie: brute, at: D1 }
      - { zombie: walker, at: B3 }
  clock: 22
  team: [{ survivor: jacquin, xp: 7, cards: [double-barrel, corkscrew, flashlight] }]
dice: [4, 5, 4, 2]
steps:
  - say: >-
      It is night, and no zombie can see Jacquin. He fires at the Runner without a light, so he
      needs a 6. A 4 and a 5 both miss.
    do: { kind: ranged, with: double-barrel, at: B1 }
    expect: { events: [{ kind: rolled, hits: 0 }] }
  - say: >-
      He reloads, and this time turns on the Flashlight from his backpack, for free. A 4 is enough
      now, but both zones are lit.
    do:
      [
        { kind: reload, card: double-barrel },
        { kind: ranged, with: double-barrel, light: true, at: B1 },
      ]
    expect:
      events: [{ kind: light-changed, toward: B1 }, { kind: rolled, hits: 1 }]
      survivors: { jacquin: { actions: 1 } }
  - say: >-
      The Abomination and the Brute can see him now. The Walker sees only the beam, but it too
      activates early, and heads for the noise he made.
    do: { kind: end-turn }
    expect:
      events:
        - { kind: zombies-moved, zombie: patient-zero, from: C1, to: B1 }
        - { kind: zombies-moved, zombie: brute, from: D1, to: C1 }
        - { kind: zombies-moved, zombie: walker, from: B3, to: B2 }
        - { kind: began, moment: zombies-phase }
