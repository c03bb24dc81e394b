format: 1
kind: example
id: violet-switch
title: On, and off again
rule: switches
provenance: { source: secondary, note: Official mission sheets. }

position:
  board:
    tiles: [[7B]]
    switches: [{ id: lever, at: B1, color: violet }]
    doors: [{ id: gate, at: B2, side: north, kind: prison, color: violet, switch: lever }]
    spawns: [{ id: alarm, at: D4, color: violet, switch: lever }]
    objectives: [{ switch: lever, color: violet, xp: 5 }]
  team:
    - { survivor: phil, at: B1, cards: [fire-axe] }
draws: { spawn: [94] }

steps:
  - say: No axe opens a door that a Switch works.
    refused: { answer: { kind: open-door, door: gate }, rule: prison-doors }
  - say: Phil flips the Switch and takes its Objective. The door opens, the room fills and the violet Spawn Zone wakes.
    do: { kind: flip-switch, switch: lever }
    expect:
      survivors: { phil: { xp: 5 } }
      zombies: { B2: { walker: 2 } }
      holds: [{ open: gate }, { active: alarm }]
  - say: He flips it back. The door closes, and the Spawn Zone sleeps.
    do: { kind: flip-switch, switch: lever }
    expect:
      survivors: { phil: { xp: 5 } }
      holds: [{ not: { open: gate } }, { not: { active: alarm } }]
