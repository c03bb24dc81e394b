format: 1
kind: mission
id: the-quiet-job
title: The Quiet Job
uses: [prison-outbreak]
description: Rob a prison infirmary through a door that shuts again, before the noise wakes the yard.
tags: [heist, stealth]
difficulty: medium
survivors: { min: 4, max: 6 }
minutes: 75
story: >
  Our safe-cracker did six years here, and says that the infirmary never once ran short of
  antibiotics. The door takes two overrides, in two buildings, and it is on a spring. She also says
  that the riot squad is still in the yard, in full armour, and that we should all wear soft shoes.

board:
  tiles:
    - [14P, 10P, 4C]
    - [1P, 5B, 5E]
  start: L8
  exit: L8
  areas:
    - { id: yard, label: Yard, at: [A6, B6, A8, B8] }
    - { id: guard-room, label: Guard room, at: E3 }
  doors:
    - { at: G3, side: south }
    - { at: J3, side: west }
    - { id: infirmary, at: A4, side: south, kind: prison, color: blue, locked: true }
    - { id: yard-gate, at: B6, side: north, kind: prison, color: green, locked: true }
  switches:
    - { at: E3, color: white, tags: [override], once: true }
    - { at: J1, color: yellow, tags: [override], once: true }
  spawns:
    - { at: H1 }
    - { at: D8 }
    - { at: A5 }
    - { id: riot-squad, at: B8, color: green, asleep: true }
  objectives:
    - { id: antibiotics, at: A4, color: blue, xp: 5 }

piles:
  - {
      id: gun-rack,
      label: Gun rack,
      equipment: weapon,
      count: 4,
      for: guard-room,
      when-empty: deck,
    }
  - {
      id: armoured,
      label: Riot squad,
      zombies: [berserker-walker, berserker-runner, berserker-fatty],
      for: yard,
      when-empty: reshuffle,
    }

counters: { alarm: { label: Alarm } }

goals:
  - in-order:
      - switch-on: override
      - take: antibiotics
        title: Empty the cabinet
      - escape: all

special-rules:
  - title: On a spring
    action: { label: Buzz the door open, at: guard-room }
    if: [{ active: override }, { not: { open: infirmary } }]
    times: always
    then:
      - open: infirmary
      - after: { rounds: 2, then: [{ close: infirmary }] }
  - title: Soft shoes
    when: { end-of: players-phase }
    times: always
    then:
      - add: { counter: alarm, amount: { number-of: noise } }
  - title: Sirens
    when: { becomes: [{ counter: { name: alarm, at-least: { per-survivor: 1 } } }] }
    times: once
    then:
      - open: yard-gate
      - start: riot-squad
      - apply: { rule: { actions: { zombie: berserker-walker, add: 1 } }, for: 3 }
