format: 1
kind: example
id: searching-a-shop
title: A shop is a building
rule: mall-shops
provenance: { source: rulebook }

position:
  board:
    tiles: [[2M]]
    doors: [{ at: B2, side: west, kind: mall, open: true }]
  team:
    - { survivor: phil, at: A2, cards: [pan] }
draws: { equipment: [cookies] }

steps:
  - say: Phil steps from the alley into a shop.
    do: { kind: move, to: B2 }
  - say: It is a building Zone, so he can Search it.
    do: { kind: search }
    expect: { survivors: { phil: { cards: [pan, cookies] } } }
