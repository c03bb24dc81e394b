format: 1
kind: example
id: no-attack-wasted
title: On to the next victim
rule: zombie-attack
provenance: { source: secondary, note: Official FAQ 1.0. }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, count: 3, at: B1 }]
  team:
    - { survivor: doug, at: B1, cards: [] }
    - { survivor: phil, at: B1, cards: [] }

steps:
  - say: Three Walkers attack Doug and Phil.
    do: [{ kind: end-turn }, { kind: end-turn }]
  - say: Doug takes two Wounds and dies. The third cannot be spent on his body, so it is Phil's.
    do: [{ kind: survivor, survivor: doug }, { kind: survivor, survivor: doug }]
    expect: { survivors: { doug: { status: dead }, phil: { wounds: 1 } } }
