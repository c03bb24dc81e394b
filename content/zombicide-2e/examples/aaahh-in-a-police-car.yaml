format: 1
kind: example
id: aaahh-in-a-police-car
title: Aaahh!! in a Police Car
rule: search-car
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: A1
    cars: [{ id: patrol, at: A1, kind: police }]
  team: [{ survivor: josh, cards: [flashlight] }]
draws: { equipment: [water, aaahh, katana] }
steps:
  - say: Josh passes over the Water, then draws Aaahh!! A Walker appears, and his Flashlight earns him nothing more.
    do: { kind: search-car, car: patrol }
    expect: { zombies: { A1: { walker: 1 } }, survivors: { josh: { cards: [flashlight] } } }
