format: 1
kind: mission
id: keys-and-decoys
title: Keys and Decoys
description: Two hidden keys, and doors that only a veteran can open.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

board:
  tiles: [[5B]]
  start: B1
  exit: B4
  doors:
    - id: outer
      at: B2
      side: north
      key: blue-key
      if: [{ survivors: { who: { named: event.survivor, level: yellow } } }]
    - id: inner
      at: B4
      side: north
      key: green-key
      if: [{ survivors: { who: { named: event.survivor, level: yellow } } }]
  spawns: [{ at: D4 }]
  objectives:
    - { id: blue-key, at: A1, color: blue, shuffle: west, xp: 4 }
    - { id: west-decoy, at: A2, shuffle: west }
    - { id: green-key, at: D1, color: green, shuffle: east, xp: 4 }
    - { id: east-decoy, at: D2, shuffle: east }

goals:
  - escape: { count: 1, despite-zombies: true }
