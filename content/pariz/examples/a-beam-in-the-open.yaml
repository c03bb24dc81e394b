format: 1
kind: example
id: a-beam-in-the-open
title: A beam keeps its direction
rule: light-beams
position:
  board:
    tiles: [[lawn]]
    faces:
      - id: lawn
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    zombies: [{ zombie: walker, at: A3 }]
  clock: 23
  team: [{ survivor: nadia, at: B1, cards: [flashlight] }]
steps:
  - say: Nadia shines her light south, and walks that way. In the middle of the lawn there is no wall to turn it to.
    do: [{ kind: light-on, toward: B2 }, { kind: move, to: B2 }]
    refused: { answer: { kind: aim-light }, rule: light-beams }
  - say: It still points south, onto B3, where the Walker sees it.
    do: { kind: end-turn }
    expect: { events: [{ kind: extra-activation, rule: light-beams }] }
