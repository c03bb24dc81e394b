format: 1
kind: example
id: cards-of-the-dead
title: The Water must leave with the living
rule: death
provenance: { source: secondary, note: Forum answers (zombicide12.rssing.com). }

position:
  board:
    tiles: [[7B]]
    exit: D4
    zombies: [{ zombie: walker, count: 2, at: A1 }]
  team:
    - { survivor: doug, at: A1, cards: [water, rice, canned-food] }
    - { survivor: phil, at: D4, cards: [pan] }
  goals:
    - escape: { who: remaining, carrying: [{ cards: water }] }

steps:
  - say: The team must carry out a Water card. Doug has it, and two Walkers have Doug.
    do: [{ kind: end-turn }, { kind: end-turn }]
  - say: He hangs on to it until he dies, and then it is discarded.
    do: [{ kind: discard, card: rice }]
    expect: { survivors: { doug: { status: dead, cards: [] } } }
  - say: Phil escapes without any, and the mission is lost.
    do: { kind: escape }
    expect: { result: lost }
