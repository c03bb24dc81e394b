format: 1
kind: example
id: friendly-shotgun
title: A Shotgun hits a friend
rule: friendly-fire
provenance: { source: secondary, note: Answers reposted on the Citadel forum (citadelnn.com). }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, at: B1 }]
  team:
    - { survivor: phil, at: A1, cards: [shotgun] }
    - { survivor: doug, at: B1, cards: [] }
dice: [5, 2]

steps:
  - say: Phil aims a Damage 2 Shotgun at the Walker beside Doug.
  - say: His one hit goes to Doug, as two Wounds. The Walker is untouched.
    do: { kind: ranged, with: shotgun, at: B1 }
    expect:
      survivors: { doug: { wounds: 2, status: dead } }
      zombies: { B1: { walker: 1 } }
