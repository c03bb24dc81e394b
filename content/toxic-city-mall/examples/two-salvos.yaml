format: 1
kind: example
id: two-salvos
title: Derek's two salvos
rule: toxic-targeting
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    zombies:
      - { zombie: walker, count: 2, at: B1 }
      - { zombie: toxic-walker, at: B1 }
      - { zombie: runner, at: B1 }
      - { zombie: toxic-runner, at: B1 }
  team:
    - { survivor: derek, at: A1, cards: [assault-rifle] }
dice: [5, 4, 1, 6, 2, 4]

steps:
  - say: Derek aims an Assault Rifle at five Zombies. One Walker and one Runner among them are Toxic.
  - say: His first burst hits twice. The Toxic Walker falls first, then a standard one.
    do: { kind: ranged, with: assault-rifle, at: B1 }
    expect: { zombies: { B1: { walker: 1, runner: 1, toxic-runner: 1 } } }
  - say: Two more hits finish the Walkers and take the Toxic Runner. Only the standard Runner is left.
    do: { kind: ranged, with: assault-rifle, at: B1 }
    expect:
      zombies: { B1: { runner: 1 } }
      survivors: { derek: { xp: 4, wounds: 0 } }
