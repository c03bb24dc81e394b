format: 1
kind: example
id: berserker-charge
title: Two Zones, one Action
rule: berserker-abomination
provenance: { source: secondary, note: The Zombicide wiki. }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: berserker-abomination, at: A1 }]
  team:
    - { survivor: phil, at: D1, cards: [] }

steps:
  - say: The Berserker Abomination covers two Zones in its move.
    do: { kind: end-turn }
    expect: { zombies: { D1: { berserker-abomination: 1 } } }
  - say: Phil backs off by one Zone. It follows, but has no second Action in which to attack.
    do: [{ kind: move, to: D2 }, { kind: end-turn }]
    expect:
      zombies: { D2: { berserker-abomination: 1 } }
      survivors: { phil: { wounds: 0 } }
