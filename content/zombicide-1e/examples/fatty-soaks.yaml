format: 1
kind: example
id: fatty-soaks
title: A Fatty soaks up the rest
rule: damage
provenance: { source: secondary, note: The rules as ultraboardgames.com reports them. }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, count: 3, at: B1 }, { zombie: fatty, at: B1, alone: true }]
  team:
    - { survivor: doug, at: A1, cards: [sub-mg, sub-mg] }
dice: [5, 5, 6, 6, 5, 2]

steps:
  - say: Doug turns two Sub MGs on three Walkers and a Fatty.
  - say: Three of his five hits kill the Walkers. The other two have Damage 1 each, and do not add up.
    do: { kind: ranged, with: sub-mg, at: B1 }
    expect:
      zombies: { B1: { fatty: 1 } }
      events: [{ kind: hits-absorbed, zombie: fatty, hits: 2 }]
