format: 1
kind: mission
id: removal-men
title: Removal Men
description: Crates that fill the hands, and a locker to trade with.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

board:
  tiles: [[7B]]
  start: B2
  exit: B1
  doors: [{ at: B2, side: north, open: true }]
  spawns: [{ at: B4 }]
  zombies: [{ zombie: walker, at: B1 }]
  tokens:
    - { id: crate, label: Crate, at: B2, count: { per-survivor: 1, plus: 2 }, carry: in-a-hand }
  caches: [{ at: B2, label: Locker, cards: [shotgun, katana], access: trade }]

goals:
  - deliver: { tokens: crate, to: exit }

special-rules:
  - title: Hands full
    rule: { forbid: { action: [melee, ranged], who: { carrying: crate, load: { at-least: 2 } } } }
