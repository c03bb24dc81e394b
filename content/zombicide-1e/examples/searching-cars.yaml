format: 1
kind: example
id: searching-cars
title: A Flashlight is no help in a car
rule: search-car
provenance: { source: secondary, note: Answers reposted on the Citadel forum (citadelnn.com). }

position:
  board:
    tiles: [[7B]]
    cars: [{ id: cruiser, at: A1, kind: police }, { id: pimpmobile, at: D1, kind: pimpmobile }]
  team:
    - { survivor: phil, at: A1, cards: [flashlight] }
    - { survivor: ned, at: D1, cards: [flashlight] }
draws: { equipment: [water, katana, shotgun], pimpmobile: [evil-twins] }

steps:
  - say: Phil searches the police car. He throws out the Water and stops at the first weapon.
    do: { kind: search-car, car: cruiser }
    expect: { survivors: { phil: { cards: [flashlight, katana] } } }
  - say: Ned gets just one of the pimpmobile's weapons.
    do: [{ kind: end-turn }, { kind: search-car, car: pimpmobile }]
    expect: { survivors: { ned: { cards: [flashlight, evil-twins] } } }
