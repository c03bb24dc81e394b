format: 1
kind: example
id: out-of-the-count
title: The fallen count for nothing
rule: resurrection
position:
  modes: [resurrection]
  board:
    tiles: [[7B]]
    exit: D4
    zombies: [{ zombie: toxic-runner, at: A1 }]
  team:
    - { survivor: amy, at: A1, cards: [pan], wounds: 1 }
    - { survivor: ned, at: D4, cards: [rice] }
  goals:
    - in-order: [{ find: { cards: supply, each: true } }, { escape: remaining }]
dice: [6]
steps:
  - say: The team needs a supply card each, and has one between two. Then Amy falls to a Blood Spray, and Ned's Rice is enough.
    do: { kind: melee, with: pan, at: A1 }
    expect: { survivors: { amy: { status: down } }, events: [{ kind: goal-reached }] }
  - say: Nor does anyone wait for her. Ned is the only Survivor who remains, so his escape wins.
    do: { kind: escape }
    expect: { result: won }
