format: 1
kind: mission
id: down-the-drain
title: Down the Drain
uses: [prison-outbreak]
description: Weld the manholes shut faster than the dead can lift new ones.
tags: [sewers]
difficulty: easy
survivors: { min: 4, max: 6 }
minutes: 60
story: >
  We spent all summer walling off these streets, and not one of us looked down. There is a welding
  torch in the workshop. The things below can hear our feet, so wherever we stand, that is the lid
  that they will try next.

board:
  tiles:
    - [4P, 2B 90]
    - [7B, 5D 180]
  start: D4
  doors:
    - { at: B3, side: south }
    - { at: F2, side: west }
  spawns:
    - { at: A2, tags: [open-drain] }
    - { at: H6, tags: [open-drain] }
    - { id: fresh-drain, color: green, tags: [open-drain] }
  objectives:
    - { id: torch, at: B1, color: blue, xp: 5 }
    - { at: G1, xp: 5, gives: automatic-shotgun }
  tokens:
    - { id: weld, label: Weld }

goals:
  - in-order:
      - take: torch
        title: Fetch the torch
      - fulfil: [{ tokens: { which: open-drain, at-most: 0 } }]
        title: Seal the drains
      - clear: { in: { indoors: false } }

special-rules:
  - title: Another lid lifts
    text: >-
      At the end of rounds 3, 6, 9 and so on, place 1 green Spawn Zone on a manhole that has neither
      a Spawn Zone nor a Weld. Take the nearest to a Survivor, at random if there is a tie.
    when: { end-of: round }
    if: [{ round: { multiple-of: 3 } }]
    times: always
    then:
      - add-token:
          token: fresh-drain
          at:
            {
              manhole: true,
              except: { tokens: [open-drain, weld] },
              nearest-to: { survivors: any },
              pick: random,
            }
  - title: Sparks
    text: >-
      Once the blue Objective is taken, a Survivor on a Spawn Zone that is free of Zombies may spend
      2 Actions to replace it with 1 Weld token and 2 Noise tokens. Each player then gives 1
      experience point to one of their Survivors.
    action: { label: Weld the lid, cost: 2, at: { tokens: open-drain, free-of: any } }
    if: [{ taken: torch }]
    times: always
    then:
      - remove: { named: open-drain, in: event.zone }
      - add-token: { token: weld, at: event.zone }
      - add-noise: { at: event.zone, amount: 2 }
      - for-each-player:
          who: all
          then:
            - give-xp: { to: { player: event.player, pick: chosen }, amount: 1 }
