format: 1
kind: example
id: two-flashlights
title: Two Flashlights are no better than one
rule: search
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: B2
  team: [{ survivor: josh, cards: [flashlight, flashlight] }]
draws: { equipment: [water, canned-food, katana] }
steps:
  - say: Josh draws two cards, not three.
    do: [{ kind: search }, { kind: done }]
    expect: { survivors: { josh: { cards: [flashlight, flashlight, water, canned-food] } } }
