format: 1
kind: example
id: overkill
title: Seven Walkers, two Survivors
rule: zombie-attack
provenance: { source: secondary, note: The rules as ultraboardgames.com reports them. }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, count: 7, at: B1 }]
  team:
    - { survivor: doug, at: B1, cards: [] }
    - { survivor: phil, at: B1, cards: [] }
    - { survivor: ned, at: D1, cards: [] }

steps:
  - say: Seven Walkers have caught Doug and Phil. Ned looks on.
    do: [{ kind: end-turn }, { kind: end-turn }, { kind: end-turn }]
  - say: Four attacks kill them both. The other three Walkers have joined in, so none moves on to Ned.
    do: [{ kind: survivor, survivor: doug }, { kind: survivor, survivor: doug }]
    expect:
      survivors: { doug: { status: dead }, phil: { status: dead } }
      zombies: { B1: { walker: 7 }, D1: {} }
