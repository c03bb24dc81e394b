format: 1
kind: example
id: everyone-again
title: Every Walker, old and new
rule: extra-activation
provenance: { source: secondary, note: Forum answers (zombicide12.rssing.com). }

position:
  board:
    tiles: [[7B]]
    spawns: [{ at: A1 }, { at: A4 }]
    zombies: [{ zombie: walker, at: D1 }]
  team:
    - { survivor: phil, at: D1, cards: [], xp: 7 }
    - { survivor: doug, at: D1, cards: [] }
draws: { spawn: [2, 37] }

steps:
  - say: The Zombies' Phase begins, and the Walker attacks.
    do: [{ kind: end-turn }, { kind: end-turn }]
  - say: Phil takes the Wound. A second Walker spawns, and the next card activates Walkers.
    do: { kind: survivor, survivor: phil }
    expect: { zombies: { A1: { walker: 1 } } }
  - say: The first attacks again, and the one that has just arrived moves.
    do: { kind: survivor, survivor: doug }
    expect:
      survivors: { phil: { wounds: 1 }, doug: { wounds: 1 } }
      zombies: { A1: {}, B1: { walker: 1 } }
