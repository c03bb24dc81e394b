format: 1
kind: mission
id: street-corner
title: Street Corner
uses: [zombicide-1e]
survivors: { min: 4, max: 6 }
board:
  tiles: [[1B, 5B 180]]
  start: A1
  exit: H4
  doors:
    - { at: A2, side: north, open: true }
    - { id: shop-door, at: F3, side: west }
  spawns:
    - { at: H1 }
  objectives:
    - { id: supplies, at: G1 }
goals:
  - in-order:
      - take: supplies
      - escape: all
