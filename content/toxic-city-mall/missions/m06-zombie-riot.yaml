format: 1
kind: mission
id: m06-zombie-riot
code: M06
title: Zombie Riot
description: Strip an overrun stronghold of everything that its builders hoarded.
provenance:
  { source: rulebook, note: The objectives and rules are the printed ones. The story is retold. }
difficulty: hard
survivors: { min: 6 }
minutes: 300
story: >-
  These people did everything right. They walled off the streets, they stockpiled fuel, food and
  ammunition, and they never once looked behind them. Their hoard is still in there. We should be
  quick about it, because we have all woken up with the same cough.
zombivors: never
waive:
  - code: too-few-pieces
    about: toxic-runner
    reason: The printed set-up asks for ten Toxic Runners, and the box holds eight.

board:
  provenance: { source: secondary, note: Model-read from the published diagram. }
  tiles:
    - [1B 90, 6C, 5B 270]
    - [2M, 5C, 2B 180]
    - [6M 270, 1M, 3C 180]
  start: I12
  exit: L1
  doors:
    - { at: C3, side: south }
    - { at: F4, side: west }
    - { at: G4, side: east }
    - { at: K2, side: north }
    - { at: K3, side: south }
    - { at: F7, side: south }
    - { at: K6, side: north }
    - { at: J10, side: west }
    - { at: A6, side: north, kind: mall-double }
    - { at: G12, side: east, kind: mall-double }
    - { at: B6, side: west, kind: mall }
    - { at: B8, side: west, kind: mall }
    - { at: B9, side: west, kind: mall }
    - { at: B11, side: west, kind: mall, open: true }
    - { at: B11, side: south, kind: mall, open: true }
    - { at: D11, side: south, kind: mall }
    - { at: E11, side: south, kind: mall }
    - { at: G11, side: south, kind: mall }
  spawns:
    - { at: E1 }
    - { at: I1 }
    - { at: L5 }
    - { at: A5 }
  objectives:
    - { at: A1, color: blue, shuffle: hoard, gives: molotov, xp: 5 }
    - { at: L3, color: green, shuffle: hoard, gives: molotov, xp: 5 }
    - { at: C6, shuffle: hoard, xp: 5 }
    - { at: C8, shuffle: hoard, xp: 5 }
    - { at: B9, shuffle: hoard, xp: 5 }
    - { at: D11, shuffle: hoard, xp: 5 }
    - { at: E11, shuffle: hoard, xp: 5 }
    - { at: G10, shuffle: hoard, xp: 5 }
  cars:
    - { at: G8, kind: pimpmobile, locked: true, holds: [pas-gun] }
  zombies:
    - { zombie: toxic-fatty, at: [A6, A8, E12, G12] }
    - { zombie: toxic-runner, count: 2, at: [A9, A11, A12, C12, D12] }
    - { zombie: toxic-abomination, at: C11 }
  barricades: # two tokens close each street
    - { at: D7, side: south }
    - { at: E7, side: south }
    - { at: H7, side: south }
    - { at: I7, side: south }

goals:
  - in-order:
      - take: all
      - escape: all

rulings:
  - >-
    The rules put the Toxic Abomination in the alley, but its mark is inside the diner at C11,
    whose doors stand open. We follow the map.
  - >-
    The printed set-up asks for ten Toxic Runners, two on each of five marks, and the box holds
    eight. Place those that you have, in the order listed.
  - >-
    The map has eight places for objectives, so the blue and the green one take the place of two
    red ones.
  - >-
    The briefing hints that survivors may come back as Zombivors, but does not turn Resurrection
    mode on. It is off here; add it if you like.
