format: 1
kind: mission
id: two-ways-in
title: Two Ways In
description: A choice of first step, each with a door of its own.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

board:
  tiles: [[7B]]
  start: B1
  exit: B2
  doors:
    - { id: front, at: B2, side: north, locked: true }
    - { id: side, at: C2, side: east, locked: true }
  spawns:
    - { id: west-nest, at: A1, tags: [nests], burns: true }
    - { id: east-nest, at: D1, tags: [nests], burns: true }
  objectives:
    - { id: map, at: B1 }
    - { id: code, at: B1 }

goals:
  - in-order:
      - either:
          - { id: searched, take: all }
          - { id: purged, destroy: nests }
      - escape: remaining

special-rules:
  - { title: The front way, when: { goal-reached: searched }, times: once, then: [{ open: front }] }
  - { title: The side way, when: { goal-reached: purged }, times: once, then: [{ open: side }] }
  - id: wreck
    title: By hand
    action: { label: Wreck the nest, cost: 3, at: nests }
    times: always
    then: [{ remove: { named: nests, in: event.zone } }]
