format: 1
kind: mission
id: brood-mother
title: The Brood Mother
description: A named Abomination is a spawn zone on legs.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

board:
  tiles: [[7B]]
  start: D2
  doors: [{ at: B2, side: north }]
  zombies: [{ id: mother, zombie: abomination, at: A1 }]
  spawns: [{ follows: mother }]

goals:
  - kill: mother

special-rules:
  - title: Heavy with young
    rule: { stay-put: { zombie: mother, on: 4 } }
