format: 1
kind: example
id: no-open-route
title: Zombies with no open route
rule: no-path
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: B2
    zombies: [{ zombie: walker, count: 2, at: B1 }]
  team: [{ survivor: doug, cards: [] }]
steps:
  - say: Doug has shut himself in. Both doors are closed, so the Walkers stay where they are.
    do: { kind: end-turn }
    expect: { zombies: { B1: { walker: 2 } }, no-events: [{ kind: zombies-moved }] }
