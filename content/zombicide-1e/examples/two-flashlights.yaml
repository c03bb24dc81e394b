format: 1
kind: example
id: two-flashlights
title: Two Flashlights
rule: search
provenance: { source: secondary, note: Answers reposted on the Citadel forum (citadelnn.com). }

position:
  board:
    tiles: [[7B]]
  team:
    - { survivor: phil, at: B2, cards: [flashlight, flashlight] }
draws: { equipment: [water, rice, katana] }

steps:
  - say: Each Flashlight adds a card, so Phil's Search draws three.
    do: { kind: search }
    expect: { survivors: { phil: { cards: [flashlight, flashlight, water, rice, katana] } } }
