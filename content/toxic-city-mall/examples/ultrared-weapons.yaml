format: 1
kind: example
id: ultrared-weapons
title: Five points, if you let it go yourself
rule: ultrared-weapons
provenance: { source: secondary, note: The Zombicide wiki's Question Compendium. }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, at: B1 }]
  team:
    - { survivor: derek, at: B1, cards: [betty, dougs-dream] }

steps:
  - say: Derek has two Ultrared weapons, but is far from Red and cannot use either.
    refused: { answer: { kind: melee, with: betty, at: B1 }, rule: ultrared-weapons }
  - say: He discards one in his turn, for 5 XP.
    do: { kind: use, card: dougs-dream, for: xp }
    expect: { survivors: { derek: { xp: 5, cards: [betty] } } }
  - say: The Walker's bite costs him the other, and that earns nothing.
    do: { kind: end-turn }
    expect: { survivors: { derek: { xp: 5, wounds: 1, cards: [] } } }
