format: 1
kind: example
id: spray-and-cars
title: No spray through a windscreen
rule: toxic-blood-spray
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    cars: [{ id: cruiser, at: A1, kind: police }]
    zombies: [{ zombie: toxic-walker, at: B1 }, { zombie: walker, at: B1 }]
  team:
    - { survivor: derek, at: A1, cards: [pan] }
dice: [6, 1]

steps:
  - say: Derek takes the wheel. A Walker and a Toxic Walker stand in the road.
    do: { kind: enter-car, car: cruiser, seat: driver }
  - say: His one hit goes to the Toxic Walker. A car killed it, so he stays clean.
    do: { kind: drive, to: B1 }
    expect:
      zombies: { B1: { walker: 1 } }
      survivors: { derek: { at: B1, wounds: 0, xp: 1 } }
