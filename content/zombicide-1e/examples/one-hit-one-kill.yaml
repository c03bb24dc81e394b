format: 1
kind: example
id: one-hit-one-kill
title: One hit, one kill
rule: damage
provenance: { source: secondary, note: The rules as ultraboardgames.com reports them. }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: runner, count: 2, at: B1 }]
  team:
    - { survivor: doug, at: B1, cards: [fire-axe] }
dice: [4]

steps:
  - say: Doug faces two Runners with a Damage 2 Fire Axe.
  - say: His hit kills one. The spare Damage is lost.
    do: { kind: melee, with: fire-axe, at: B1 }
    expect: { zombies: { B1: { runner: 1 } } }
