format: 1
kind: example
id: skating-past
title: Wanda skates into trouble
rule: move
provenance: { source: secondary, note: Forum answers (zombicide12.rssing.com). }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, at: [A1, B1] }]
  team:
    - { survivor: wanda, at: A1, cards: [pan], xp: 7 }

steps:
  - say: Wanda's Moves cover two Zones, but the Walker in the middle one would stop her there.
    refused: { answer: { kind: move, to: D1 }, rule: move }
  - say: Leaving the first Walker costs her two Actions.
    do: { kind: move, to: B1 }
    expect: { survivors: { wanda: { at: B1, actions: 2 } } }
  - say: Leaving the second costs two more, and this time she covers two Zones.
    do: { kind: move, to: D2 }
    expect:
      survivors: { wanda: { at: D2 } }
      events: [{ kind: acted, action: move, cost: 2 }]
