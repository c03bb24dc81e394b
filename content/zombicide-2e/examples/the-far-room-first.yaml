format: 1
kind: example
id: the-far-room-first
title: The players pick the order
rule: building-spawn
position:
  board:
    tiles: [[row]]
    faces:
      - id: row
        grid: [abc, def, ggg]
        zones: { a: street, b: street, c: street, d: dark-room, e: room, f: dark-room, g: street }
        openings: [d-e, e-f]
    doors: [{ id: front, at: B2, side: north }]
  team: [{ survivor: amy, at: B1, cards: [crowbar] }]
draws: { spawn: [9, 2] }
steps:
  - say: Amy opens a building with two Dark Zones, and the players fill the eastern one first. It gets the Brute, and the other the two Walkers.
    do: [{ kind: open-door, door: front }, { kind: zone, zone: C2 }]
    expect: { zombies: { C2: { brute: 1 }, A2: { walker: 2 } } }
