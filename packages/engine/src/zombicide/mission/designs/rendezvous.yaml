format: 1
kind: mission
id: rendezvous
title: Rendezvous
description: Two named survivors start apart and must meet.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

team:
  - { survivor: phil, at: A1, cards: [crowbar, pistol], xp: 7 }
  - { survivor: doug, at: D1, cards: [fire-axe], xp: 3 }

board:
  tiles: [[7B]]
  start: B4
  doors:
    - id: precinct
      at: B2
      side: north
      if: [{ survivors: { who: { named: event.survivor, except: phil }, exactly: 0 } }]
  spawns: [{ at: D4 }]
  objectives:
    - { id: radio, at: A1, if: [{ flag: met }] }

decks:
  spawn: { only: [{ from: 1, to: 24 }] }
flags: [met]

goals:
  - take: radio
  - open: precinct

special-rules:
  - title: Together again
    when: { becomes: [{ together: [phil, doug] }] }
    times: once
    then: [{ set-flag: met }]
