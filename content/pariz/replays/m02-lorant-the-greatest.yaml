format: 1
kind: replay
title: Lorànt, the Greatest
of:
  id: m02-lorant-the-greatest
  pack: pariz
  hash: 057fabe574ebeaa4
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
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
      - { kind: move, to: "E3" }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E3" }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E3" }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E3" }
      - { kind: use-skill, power: sprint, to: "E3" }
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
      - { kind: move, to: "E2" }
      - { kind: take-objective, objective: objective.3 }
      - { kind: end-turn }
      - { kind: move, to: F3 }
      - { kind: move, to: F5 }
      - { kind: open-door, door: door.10 }
      - { kind: search }
      - { kind: move, to: F3 }
      - { kind: trade, with: lili }
      - { kind: give, card: revolver-mr73 }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: smg-mat-49, instead: pistol-r51 }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: F3 }
      - { kind: use-skill, power: sprint, to: "E5" }
      - { kind: take-objective, objective: objective.4 }
      - { kind: take-crate }
      - { kind: hold, card: prized-katana, instead: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: F5 }
      - { kind: move, to: "E5" }
      - { kind: open-door, door: door.9 }
      - { kind: survivor, survivor: wanda }
      - { kind: zone, zone: C6 }
    hash: 2db831b1bdc02f71
    log: []
  - round: 3
    answers:
      - { kind: move, to: "E5" }
      - { kind: trade, with: wanda }
      - { kind: take, card: smg-mat-49 }
      - { kind: done }
      - { kind: melee, with: corkscrew, all-out: true, at: "E5" }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: C3 }
      - { kind: move, to: H3 }
      - { kind: make-noise }
      - { kind: move, to: F5 }
      - { kind: ranged, with: pistol-r51, at: F6 }
      - { kind: decline }
      - { kind: move, to: "E5" }
      - { kind: use-skill, power: sprint, to: H3 }
      - { kind: trade, with: marianne }
      - { kind: give, card: prized-katana }
      - { kind: done }
      - { kind: melee, with: fire-axe, at: "E5" }
      - { kind: melee, with: fire-axe, at: "E5" }
      - { kind: search }
      - { kind: hold, card: famas, instead: revolver-mr73 }
      - { kind: done }
      - { kind: take-crate }
      - { kind: move, to: "E3" }
      - { kind: search }
      - { kind: use, card: mandarina, for: actions }
      - { kind: ranged, with: mas-56, all-out: true, at: "E2" }
      - { kind: end-turn }
    hash: 95a4c8b216aa4cba
    log: []
  - round: 4
    answers:
      - { kind: move, to: F3 }
      - { kind: melee, with: prized-katana, at: F3 }
      - { kind: end-turn }
      - { kind: ranged, with: pistol-r51, all-out: true, at: F5 }
      - { kind: decline }
      - { kind: ranged, with: pistol-r51, at: C5 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: move, to: F3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: melee, with: fire-axe, all-out: true, at: "E5" }
      - { kind: melee, with: fire-axe, at: "E5" }
      - { kind: melee, with: fire-axe, all-out: true, at: "E5" }
      - { kind: move, to: F3 }
      - { kind: ranged, with: mas-56, at: F1 }
      - { kind: make-noise }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: wanda }
      - { kind: zone, zone: "E6" }
      - { kind: survivor, survivor: marianne }
    hash: cf4065d601d3ad19
    log: []
  - round: 5
    answers:
      - { kind: melee, with: flagpole, at: "E5" }
      - { kind: accept }
      - { kind: ranged, with: pistol-r51, at: C5 }
      - { kind: decline }
      - { kind: move, to: C5 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: F2 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: F2 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: F2 }
      - { kind: ranged, with: smg-mat-49, at: F2 }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: famas, all-out: true, at: C6 }
      - { kind: move, to: "E4" }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: open-door, door: vestry-door }
      - { kind: ranged, with: smg-mat-49, at: A2 }
      - { kind: melee, with: prized-katana, at: F3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: tiger-sam }
      - { kind: zone, zone: F3 }
    hash: 0d86e40086f3ff10
    log: []
  - round: 6
    answers:
      - { kind: melee, with: fire-axe, at: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: A3 }
      - { kind: move, to: A3 }
      - { kind: move, to: A2 }
      - { kind: use-skill, power: charge, to: A3 }
      - { kind: move, to: A2 }
      - { kind: melee, with: corkscrew, at: A2 }
      - { kind: move, to: B1 }
    hash: 759d2aed080ccc5f
    log: []
