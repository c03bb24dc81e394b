format: 1
kind: example
id: spray-from-afar
title: Neema keeps her distance
rule: toxic-blood-spray
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: toxic-runner, at: B1 }]
  team:
    - { survivor: neema, at: A1, cards: [sniper-rifle] }
    - { survivor: elsa, at: B1, cards: [pan] }
dice: [5]

steps:
  - say: A Toxic Runner has reached Elsa. Neema is one Zone away with a Sniper rifle.
  - say: Neema picks it off. The killer is in another Zone, so there is no spray for either of them.
    do: [{ kind: ranged, with: sniper-rifle, at: B1 }, { kind: zombie, zombie: toxic-runner }]
    expect:
      zombies: { B1: {} }
      survivors: { neema: { wounds: 0, xp: 1 }, elsa: { wounds: 0 } }
