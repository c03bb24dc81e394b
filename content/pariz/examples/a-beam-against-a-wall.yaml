format: 1
kind: example
id: a-beam-against-a-wall
title: A beam against a wall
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
    start: A2
    zombies: [{ zombie: walker, at: B2 }]
  clock: 22
  team: [{ survivor: louise, cards: [flashlight] }]
draws: { equipment: [saber, chainsaw] }
steps:
  - say: Louise searches with her Flashlight, which turns it on. She keeps it pointed at the wall.
    do: [{ kind: search }, { kind: done }]
    expect: { events: [{ kind: light-changed, "on": true }] }
  - say: Only her room is lit. The Walker behind the wall sees nothing, and moves just once.
    do: { kind: end-turn }
    expect: { no-events: [{ kind: extra-activation }], zombies: { B1: { walker: 1 } } }
