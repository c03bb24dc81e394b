format: 1
kind: mission
id: m04-heliport
code: M04
title: Heliport
description: Stock up and get back to a helicopter that every zombie in town can hear.
provenance:
  { source: rulebook, note: The objectives and rules are the printed ones. The story is retold. }
difficulty: hard
survivors: { min: 6 }
minutes: 120
story: >-
  It flies! It also makes enough noise to wake the dead, which around here is no figure of speech.
  The pilot will keep the rotor turning in the car park while we fill our bags. Nobody boards
  empty-handed.

board:
  provenance: { source: secondary, note: Model-read from the published diagram. }
  tiles:
    - [7B 270, 2C 180]
    - [8M 270, 2M 270]
    - [1B, 4M 180]
  start: C6
  exit: C7 # the helicopter, in the same zone
  doors:
    - { at: C3, side: south }
    - { at: F3, side: west }
    - { at: F7, side: south, kind: mall }
    - { at: H7, side: south, kind: mall }
    - { at: F8, side: west, kind: mall-double }
    - { at: C10, side: north }
    - { at: G9, side: east, kind: mall }
    - { at: G12, side: east, kind: mall }
  spawns:
    - { at: E1 }
    - { at: E12 }
    - { at: A9 }
    - { at: A5 }
  objectives:
    - { at: C3, xp: 5 }
    - { at: H1, xp: 5 }
    - { at: A12, xp: 5 }
    - { at: G12, xp: 5 }
  zombies:
    - { zombie: toxic-walker, count: 2, at: [F8, H8, H10, H12] } # each zone of the alley
  noise:
    - { at: C7, amount: { per-survivor: 1, plus: 1 } } # the rotor

goals:
  - in-order:
      - take: all
      - find: { cards: supply, each: true }
      - escape: { who: remaining, carrying: [{ cards: supply, each: true }] }

rulings:
  - >-
    The helicopter's noise is counted once, from the size of the team at set-up. It does not drop
    when a survivor dies or leaves.
  - >-
    The supplies are counted over the whole team, so one survivor may carry another's share.
