format: 1
kind: example
id: driving-in-the-mall
title: A car in the mall
rule: mall-alleys
provenance: { source: rulebook }

position:
  board:
    tiles: [[2M]]
    doors: [{ at: A2, side: north, kind: mall-double, open: true }]
    cars: [{ id: cruiser, at: A1, kind: police }]
  team:
    - { survivor: phil, at: A1, cards: [pan] }

steps:
  - say: The mall's double door is open, and Phil has a car.
    do: { kind: enter-car, car: cruiser, seat: driver }
  - say: He drives in, and down the alley.
    do: { kind: drive, via: A2, to: A3 }
    expect: { survivors: { phil: { at: A3 } } }
  - say: A shop is a building, so the car stays out of it.
    refused: { answer: { kind: drive, to: B3 }, rule: drive }
