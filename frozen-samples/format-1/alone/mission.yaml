format: 1
kind: mission
id: corner-shop
title: Corner Shop
uses: [zombicide-1e]
board:
  tiles:
    - [1B, 5B 180]
  start: A1
  exit: H4
  doors:
    - { at: A2, side: north }
    - { at: F3, side: west, color: blue, key: keys }
  spawns: [{ at: E1 }]
  objectives:
    - { id: keys, at: A4, color: blue }
    - { id: supplies, at: G1 }
goals:
  - in-order: [{ take: supplies }, { escape: all }]
