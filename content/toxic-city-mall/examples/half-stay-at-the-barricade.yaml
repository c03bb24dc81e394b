format: 1
kind: example
id: half-stay-at-the-barricade
title: A split with one way barred
rule: barricade-path
position:
  board:
    tiles: [[7B]]
    barricades: [{ at: B1, side: west }]
    zombies: [{ zombie: walker, count: 5, at: B1 }]
  team: [{ survivor: raoul, at: B4, cards: [] }]
steps:
  - say: Five Walkers have two equal ways to Raoul, so a sixth joins them. Three go east, and three press against the barricade.
    do: { kind: end-turn }
    expect: { zombies: { D1: { walker: 3 }, B1: { walker: 3 }, A1: {} } }
