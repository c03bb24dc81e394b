format: 1
kind: mission
id: siren
title: The Siren
description: A car whose siren draws zombies, and a token that makes them stay.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

board:
  tiles: [[7B]]
  start: B1
  cars: [{ id: cruiser, at: B1, kind: police }]
  spawns: [{ id: curious, at: B4, asleep: true }]
  objectives:
    - { id: short-circuit, at: B1, color: blue, shuffle: fuse-box }
    - { id: dud, at: D2, shuffle: fuse-box }

flags: [wailing]

goals:
  - take: all

special-rules:
  - id: siren
    title: The siren
    action: { label: Switch the siren on or off, at: cruiser }
    times: always
    then:
      - check:
          if: [{ flag: wailing }]
          then:
            - clear-flag: wailing
            - check: { if: [{ not: { taken: short-circuit } }], then: [{ stop: curious }] }
          else: [{ set-flag: wailing }, { start: curious }]
  - title: Heard for miles
    while: [{ flag: wailing }]
    rule: { noise: { at: cruiser, amount: 3 } }
  - title: Short circuit
    when: { objective-taken: short-circuit }
    times: once
    then: [{ start: curious }]
