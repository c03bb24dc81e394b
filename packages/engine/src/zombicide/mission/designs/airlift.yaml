format: 1
kind: mission
id: airlift
title: Airlift
description: Call for help, then wait to learn where it lands.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

board:
  tiles: [[7B]]
  start: B1
  spawns: [{ id: drawn-by-rotors, at: B4, asleep: true }]

counters: { calls: 0 }
flags: [heard]
timers: { flight: 6 }

goals:
  - escape: remaining

special-rules:
  - id: radio
    title: The radio
    action: { label: Call for help, at: B1 }
    times: once-per-round
    then: [{ add: { counter: calls, amount: 1 } }]
  - title: Is anyone there?
    when: { end-of: zombies-phase }
    if: [{ not: { flag: heard } }]
    times: always
    then:
      - roll:
          - at-most: { counter: calls }
            then: [{ set-flag: heard }, { start: drawn-by-rotors }, { start-timer: flight }]
  - title: Touchdown
    when: { timer-ended: flight }
    times: once
    then:
      - roll:
          - { at-most: 3, then: [{ set-exit: A1 }] }
          - { at-least: 4, then: [{ set-exit: D1 }] }
