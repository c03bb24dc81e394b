format: 1
kind: example
id: harpooning-the-diver
title: The Harpoon Gun kills the Diver, at the second try
uses: [zombicide-2e]
position:
  board:
    tiles: [[PH]]
    start: A3
    zombies: [{ zombie: diver, at: C3 }]
  team: [{ survivor: doug, cards: [harpoon-gun] }]
dice: [2, 3]
steps:
  - say: Doug shoots from two zones away. A 2 misses, and the gun is empty.
    do: { kind: ranged, with: harpoon-gun, at: C3 }
    refused: { answer: { kind: ranged, with: harpoon-gun, at: C3 }, rule: reload }
    expect: { zombies: { C3: { diver: 1 } } }
  - say: He reloads and rolls a 3. Damage 3 goes through the helmet, without a sound.
    do: [{ kind: reload, card: harpoon-gun }, { kind: ranged, with: harpoon-gun, at: C3 }]
    expect:
      zombies: { C3: {} }
      survivors: { doug: { xp: 5 } }
