format: 1
kind: mission
id: the-yard
title: The Yard
survivors: { min: 1, max: 2 }
board:
  tiles: [[T1 90]]
  start: C1
  zombies: [{ zombie: hulk, at: A3 }]
timers: { dusk: 2 }
goals: [{ kill: hulk }]
special-rules:
  - title: Lantern light
    when: { start-of: game }
    if: [{ achieved: light }]
    times: once
    then: [{ give-xp: { to: all, amount: 2 } }]
  - { title: Dusk, when: { start-of: game }, times: once, then: [{ start-timer: dusk }] }
  - { title: Dark, when: { timer-ended: dusk }, times: once, then: [{ lose: It is too dark. }] }
  - { id: whistle, title: Whistle, action: { label: Whistle }, times: always, then: [{ add-noise: { at: event.zone, amount: 2 } }] }
  - { title: Mud, rule: { cost: { action: move, in: B1, add: 1 } } }
