format: 1
kind: example
id: a-companion-does-not-keep-zombies-out
title: A Companion does not keep zombies out
rule: building-spawn
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[5R]]
    start: B3
    companions: [{ id: neighbour, name: The neighbour, at: B2 }]
  team: [{ survivor: doug, cards: [crowbar] }]
draws: { spawn: [1] }
steps:
  - say: Only a Companion was inside at set-up, so the dark zone draws its card as the door opens.
    do: { kind: open-door, door: door.1 }
    expect: { zombies: { A2: { walker: 1 } } }
