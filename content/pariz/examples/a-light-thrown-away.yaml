format: 1
kind: example
id: a-light-thrown-away
title: The free way to put a light out
rule: light-sources
position:
  board:
    tiles: [[lawn]]
    faces:
      - id: lawn
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    zombies: [{ zombie: brute, at: C1 }]
  clock: 23
  team: [{ survivor: yanis, at: A1, cards: [flashlight] }]
steps:
  - say: Yanis turns his light on with his last Action, and thinks better of it. He cannot pay to turn it off, so he drops it.
    do:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: light-on, toward: B1 }
      - { kind: discard, card: flashlight }
    expect:
      events: [{ kind: light-changed, on: false }]
      no-events: [{ kind: extra-activation }]
      zombies: { B1: { brute: 1 } }
