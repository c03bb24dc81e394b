format: 1
kind: example
id: a-whole-stack-goes
title: Two tokens, one Spawn Zone
rule: large-teams
position:
  board:
    tiles: [[7B]]
    start: B1
    spawns: [{ id: west, at: A4 }, { id: east, at: D4 }]
    objectives: [{ id: fuse, at: B1 }]
  special-rules:
    - title: The fuse
      when: { objective-taken: fuse }
      times: once
      then: [{ remove: { kind: spawn, pick: chosen } }]
seating: { survivors: 7, players: 7 }
steps:
  - say: A seventh Survivor adds a Spawn token, and the players stack it in the east.
    do: { kind: token, token: east }
    expect: { holds: [{ tokens: { which: { kind: spawn, in: D4 }, exactly: 2 } }] }
  - say: This mission's Objective removes a Spawn Zone. They pick that one, and both its tokens go.
    do: [{ kind: take-objective, objective: fuse }, { kind: token, token: east }]
    expect: { holds: [{ tokens: { which: { kind: spawn }, exactly: 1 } }] }
