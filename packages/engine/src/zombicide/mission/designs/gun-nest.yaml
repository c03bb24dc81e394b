format: 1
kind: mission
id: gun-nest
title: The Gun Nest
description: Weapon caches, a trapped door and a gun that cannot be moved.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

board:
  tiles: [[7B]]
  start: B1
  doors: [{ id: armoury, at: B2, side: north }]
  spawns: [{ at: B4 }]
  objectives:
    - id: locker
      at: B1
      then: [{ draw-card: { to: event.survivor, until: weapon } }]

cards:
  - id: machine-gun
    name: Machine Gun
    count: 0
    ranged: { range: { min: 1, max: 2 }, dice: 2, accuracy: 4, damage: 2, noisy: true }

goals:
  - kill: { zombie: fatty, count: 2 }

special-rules:
  - title: Dug in
    rule: [{ no-spawns: B2 }, { stay-put: { zombie: any } }]
  - title: The garrison
    when: { door-opened: armoury }
    times: once
    then: [{ spawn: { zombie: fatty, count: 2, at: B2 } }]
  - title: The gun
    rule: { fixed-weapon: { card: machine-gun, at: B1 } }
