format: 1
kind: replay
end-marked: true
title: Lorànt, the Greatest
of:
  id: m02-lorant-the-greatest
  pack: pariz
  hash: 3a0dbc9c9d5dac58
seating: {}
rules: 2
content-version: 2
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 29bc473ebf64b127
    log: []
  - round: 0
    answers:
      - { kind: survivor, survivor: tiger-sam }
    hash: 5ef63ec8d1418a5b
    log: []
  - round: 1
    answers:
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: open-door, door: door.5 }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: E3 }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: E3 }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: E3 }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: E3 }
      - { kind: use-skill, power: sprint, to: E3 }
      - { kind: search }
      - { kind: trade, with: nadia }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: zone, zone: C5 }
    hash: a9c0a89edc02359a
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: move, to: E2 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: take-crate }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: move, to: F5 }
      - { kind: open-door, door: door.10 }
      - { kind: search }
      - { kind: move, to: F3 }
      - { kind: trade, with: lili }
      - { kind: give, card: revolver-mr73 }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: F3 }
      - { kind: use-skill, power: sprint, to: E5 }
      - { kind: take-objective, objective: objective.4 }
      - { kind: take-crate }
      - { kind: move, to: F5 }
      - { kind: move, to: E5 }
      - { kind: melee, with: fire-axe, all-out: true, at: E5 }
      - { kind: zombie, zombie: brute }
      - { kind: survivor, survivor: wanda }
      - { kind: zone, zone: C6 }
    hash: 395e8652e4011f25
    log: []
  - round: 3
    answers:
      - { kind: move, to: E5 }
      - { kind: open-door, door: door.9 }
      - { kind: melee, with: corkscrew, all-out: true, at: E5 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: C3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F6 }
      - { kind: ranged, with: hunting-rifle, at: C3 }
      - { kind: move, to: E4 }
      - { kind: move, to: C3 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: famas }
      - { kind: done }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: search }
      - { kind: melee, with: prized-katana, at: E3 }
      - { kind: end-turn }
      - { kind: zone, zone: C6 }
    hash: fa520b275eecfb05
    log: []
  - round: 4
    answers:
      - { kind: move, to: E4 }
      - { kind: ranged, with: pistol-r51, at: C5 }
      - { kind: decline }
      - { kind: move, to: B3 }
      - { kind: move, to: A3 }
      - { kind: use-skill, power: sprint, to: B3 }
      - { kind: move, to: A3 }
      - { kind: move, to: A3 }
      - { kind: open-door, door: vestry-door }
      - { kind: zone, zone: A1 }
      - { kind: make-noise }
      - { kind: ranged, with: mas-56, at: F3 }
      - { kind: use-skill, power: charge, to: F5 }
      - { kind: melee, with: prized-katana, at: F5 }
      - { kind: ranged, with: mas-56, all-out: true, at: E5 }
      - { kind: move, to: E5 }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
    hash: d6be09503eb22254
    log: []
  - round: 5
    answers:
      - { kind: move, to: A2 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: B1 }
      - { kind: accept }
      - { kind: move, to: A2 }
      - { kind: ranged, with: smg-mat-49, at: B1 }
      - { kind: melee, with: fire-axe, at: A3 }
      - { kind: move, to: A2 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B1 }
      - { kind: melee, with: prized-katana, at: E5 }
      - { kind: use-skill, power: charge, to: F3 }
      - { kind: melee, with: prized-katana, at: F3 }
      - { kind: ranged, with: mas-56, all-out: true, at: F6 }
      - { kind: ranged, with: mas-56, all-out: true, at: F1 }
      - { kind: move, to: A3 }
      - { kind: move, to: A2 }
      - { kind: move, to: B1 }
    hash: b474a134d19345fe
    log: []
end: true
