format: 1
kind: mission
id: the-cellar
title: The Cellar
survivors: { min: 1, max: 2 }
board:
  tiles: [[T1]]
  start: A3
  exit: C3
  doors: [{ at: B2, side: south, color: blue, key: key }]
  spawns: [{ at: A1 }]
  objectives:
    - { id: key, at: A3, color: blue, xp: 5 }
    - { id: chest, at: B1, gives: lantern, then: [{ achieve: light }] }
goals:
  - in-order: [{ take: chest }, { escape: all }]
