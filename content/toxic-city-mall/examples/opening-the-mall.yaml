format: 1
kind: example
id: opening-the-mall
title: Opening the mall
rule: mall-alleys
provenance: { source: rulebook }

position:
  board:
    tiles: [[2M]]
    doors:
      - { id: entrance, at: A2, side: north, kind: mall-double }
      - { id: perfume-shop, at: B2, side: west, kind: mall }
      - { at: B3, side: west, kind: mall, open: true }
    zombies: [{ zombie: toxic-walker, at: A3 }]
  team:
    - { survivor: phil, at: A1, cards: [crowbar, rifle], xp: 7 }
    - { survivor: ned, at: A1, cards: [fire-axe] }
dice: [3]
draws: { spawn: [2, 7] }

steps:
  - say: The mall's double door is shut, so Phil cannot see the Toxic Walker in the alley.
    refused: { answer: { kind: ranged, with: rifle, at: A3 }, rule: ranged }
  - say: He opens it. Nothing spawns in the alley, but the shop whose door stands open draws a card.
    do: { kind: open-door, door: entrance }
    expect: { zombies: { A2: {}, A3: { toxic-walker: 1 }, B2: {}, B3: { walker: 1 } } }
  - say: An alley is a street, so he sees all the way down it, and shoots.
    do: { kind: ranged, with: rifle, at: A3 }
    expect: { zombies: { A3: {} } }
  - say: For the same reason, he cannot Search there.
    do: { kind: move, to: A2 }
    refused: { answer: { kind: search }, rule: search }
  - say: Nor can he walk into a shop whose door is closed.
    refused: { answer: { kind: move, to: B2 }, rule: move }
  - say: Opening that door draws the shop's card.
    do: { kind: open-door, door: perfume-shop }
    expect: { zombies: { B2: { walker: 2 } } }
