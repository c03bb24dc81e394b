format: 1
kind: example
id: a-die-for-each
title: One more die for each weapon
rule: dual-weapons
provenance: { source: secondary, note: Answers reposted on the Citadel forum (citadelnn.com). }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, count: 5, at: B1 }]
  team:
    - { survivor: doug, at: A1, cards: [pistol, pistol], skills: [extra-die-ranged] }
dice: [4, 5, 6, 4]

steps:
  - say: Doug has two Pistols and "+1 die" for Ranged attacks.
  - say: Each Pistol gains a die, so one Action rolls four. It leaves one Noise token.
    do: { kind: ranged, with: pistol, at: B1 }
    expect:
      zombies: { B1: { walker: 1 } }
      noise: { A1: 1 }
