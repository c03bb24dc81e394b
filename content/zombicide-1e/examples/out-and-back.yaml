format: 1
kind: example
id: out-and-back
title: Out and back
rule: run-over
provenance: { source: secondary, note: Answers reposted on the Citadel forum (citadelnn.com). }

position:
  board:
    tiles: [[7B]]
    cars: [{ id: cruiser, at: B1, kind: police }]
    zombies: [{ zombie: walker, count: 2, at: A1 }]
  team:
    - { survivor: phil, at: B1, cards: [pan] }
dice: [4, 1, 5]

steps:
  - say: Phil gets behind the wheel, and lets two Walkers come to him.
    do: [{ kind: enter-car, car: cruiser, seat: driver }, { kind: end-turn }]
    expect: { zombies: { B1: { walker: 2 } } }
  - say: In one Action he drives a Zone away and back. He kills one as he leaves, and the other on his return.
    do: { kind: drive, via: D1, to: B1 }
    expect:
      events: [{ kind: rolled, at: B1, hits: 1 }, { kind: rolled, at: B1, hits: 1 }]
      zombies: { B1: {} }
      survivors: { phil: { at: B1, actions: 2, xp: 2 } }
