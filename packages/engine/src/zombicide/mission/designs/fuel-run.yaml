format: 1
kind: mission
id: fuel-run
title: Fuel Run
description: Cargo that explodes, spawn zones that pile up and a key that may be out of reach.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

waive:
  - code: unreachable-goal
    reason: The key may be dealt behind its own door, and then the depot's drum is lost.

board:
  tiles: [[7B]]
  start: B1
  exit: D4
  doors: [{ id: depot, at: B2, side: north, key: depot-key }]
  cars: [{ id: van, at: B1, kind: police }]
  spawns:
    - { id: west-nest, at: A1, tags: [nests], burns: true }
    - { id: far-nest, at: A4, tags: [nests], burns: true }
    - { id: south-nest, at: B4, tags: [nests], burns: true }
  objectives:
    - { id: depot-key, at: A2, color: blue, shuffle: drawers }
    - { at: B2, shuffle: drawers }
  tokens:
    - { id: drum, label: Fuel drum, at: B1, tags: [fuel], carry: in-a-slot }
    - { id: spare-drum, label: Fuel drum, at: B2, tags: [fuel], carry: in-a-slot }

goals:
  - deliver: { tokens: fuel, to: exit }

special-rules:
  - title: Mind the cargo
    when: { shot-at: { at: van, rolling: 6 } }
    if: [{ tokens: { which: { named: fuel, aboard: van } } }]
    times: always
    then: [{ burn: event.zone }]
  - title: They go elsewhere
    when: { removed: nests }
    times: always
    then: [{ place: { tokens: event.token, at: { within: nests, pick: chosen } } }]
