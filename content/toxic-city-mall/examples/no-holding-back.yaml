format: 1
kind: example
id: no-holding-back
title: One hit too many
rule: no-holding-back
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, count: 2, at: B1 }, { zombie: toxic-walker, at: B1 }]
  team:
    - { survivor: raoul, at: B1, cards: [katana, water] }
dice: [5, 1, 4, 6]

steps:
  - say: Raoul's Katana hits once. In Melee he picks the target, so he leaves the Toxic Walker alone.
    do: [{ kind: melee, with: katana, at: B1 }, { kind: zombie, zombie: walker }]
    expect:
      zombies: { B1: { walker: 1, toxic-walker: 1 } }
      survivors: { raoul: { wounds: 0 } }
  - say: Next he hits twice. He may not waste the spare hit, so the Toxic Walker dies too, and sprays him.
    do: { kind: melee, with: katana, at: B1 }
    expect:
      zombies: { B1: {} }
      survivors: { raoul: { wounds: 1 } }
