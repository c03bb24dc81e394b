format: 1
kind: example
id: scoped-rifle
title: A Scope spares your friends
rule: friendly-fire
provenance: { source: secondary, note: Forum answers (zombicide12.rssing.com). }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, at: B1 }, { zombie: runner, at: B1 }]
  team:
    - { survivor: phil, at: A1, cards: [rifle, scope] }
    - { survivor: doug, at: B1, cards: [pan] }
dice: [3, 3]

steps:
  - say: Phil fits a Scope to his Rifle, for free.
    do: [{ kind: combine, into: sniper-rifle }, { kind: done }]
    expect: { survivors: { phil: { cards: [sniper-rifle], actions: 3 } } }
  - say: Now he picks his target. He passes over Doug and the Walker, and shoots the Runner.
    do: [{ kind: ranged, with: sniper-rifle, at: B1 }, { kind: zombie, zombie: runner }]
    expect:
      zombies: { B1: { walker: 1 } }
      survivors: { doug: { wounds: 0 } }
  - say: Only the Walker is left, and the choice is still his. Doug is hit only because Phil says so.
    do: [{ kind: ranged, with: sniper-rifle, at: B1 }, { kind: survivor, survivor: doug }]
    expect:
      zombies: { B1: { walker: 1 } }
      survivors: { doug: { wounds: 1 } }
