format: 1
kind: example
id: a-blue-spawn-wakes
title: A blue Spawn Zone wakes
rule: colored-spawns
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: A1
    objectives: [{ id: alarm, at: A1, color: blue }]
    spawns: [{ at: C3, color: blue, starts-after: alarm }]
  team: [{ survivor: doug, cards: [] }]
draws: { spawn: [2] }
steps:
  - say: In the first round the blue Spawn Zone sleeps.
    do: { kind: end-turn }
    expect: { zombies: { C3: {} } }
  - say: Doug takes the blue Objective. Nothing appears yet.
    do: { kind: take-objective, objective: alarm }
    expect: { zombies: { C3: {} } }
  - say: The zone draws its first card in the next Zombie Phase.
    do: { kind: end-turn }
    expect: { zombies: { C3: { walker: 2 } } }
