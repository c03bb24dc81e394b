format: 1
kind: replay
title: La Résistance
of:
  id: m08-la-resistance
  pack: pariz
  hash: c70431036fdd5697
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 9da09315f0e238be
    log: []
  - round: 1
    answers:
      - { kind: move, to: D6 }
      - { kind: move, to: "E7" }
      - { kind: open-door, door: door.10 }
      - { kind: move, to: D6 }
      - { kind: ranged, with: mas-56, all-out: true, at: "E8" }
      - { kind: ranged, with: mas-56, all-out: true, at: "E8" }
      - { kind: end-turn }
      - { kind: move, to: D6 }
      - { kind: move, to: "E7" }
      - { kind: make-noise }
      - { kind: move, to: D6 }
      - { kind: move, to: "E7" }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: "E8" }
      - { kind: move, to: D6 }
      - { kind: move, to: "E5" }
      - { kind: move, to: D6 }
      - { kind: use-skill, power: sprint, to: "E8" }
      - { kind: take-objective, objective: objective.3 }
      - { kind: search }
    hash: c150a785903f2e51
    log: []
  - round: 2
    answers:
      - { kind: move, to: F6 }
      - { kind: move, to: F4 }
      - { kind: move, to: F3 }
      - { kind: use-skill, power: charge, to: F4 }
      - { kind: move, to: D6 }
      - { kind: move, to: F6 }
      - { kind: move, to: F4 }
      - { kind: move, to: D6 }
      - { kind: move, to: F6 }
      - { kind: move, to: F4 }
      - { kind: move, to: "E7" }
      - { kind: melee, with: flagpole, all-out: true, at: "E8" }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: "E8" }
      - { kind: accept }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: G5 }
      - { kind: ranged, with: smg-mat-49, at: G5 }
      - { kind: end-turn }
      - { kind: move, to: D6 }
      - { kind: move, to: F6 }
      - { kind: move, to: F4 }
      - { kind: survivor, survivor: marianne }
    hash: 98101002dd64e2b5
    log: []
  - round: 3
    answers:
      - { kind: move, to: F3 }
      - { kind: open-door, door: door.4 }
      - { kind: move, to: "E3" }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D6 }
      - { kind: move, to: F6 }
      - { kind: move, to: F4 }
      - { kind: use-skill, power: sprint, to: "E3" }
      - { kind: end-turn }
      - { kind: move, to: F3 }
      - { kind: move, to: "E3" }
      - { kind: take-objective, objective: objective.1 }
      - { kind: move, to: G5 }
      - { kind: ranged, with: mas-56, all-out: true, at: F7 }
      - { kind: ranged, with: mas-56, all-out: true, at: F7 }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: marianne }
      - { kind: zone, zone: A5 }
      - { kind: survivor, survivor: wanda }
    hash: 96db81aedee153f2
    log: []
  - round: 4
    answers:
      - { kind: ranged, with: revolver-mr73, all-out: true, at: F6 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: "E4" }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: F6 }
      - { kind: melee, with: flagpole, at: F6 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: F6 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: "E4" }
      - { kind: decline }
      - { kind: trade, with: lili }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: move, to: "E2" }
      - { kind: end-turn }
      - { kind: ranged, with: pistol-r51, at: "E3" }
      - { kind: ranged, with: pistol-r51, at: "E3" }
      - { kind: search }
      - { kind: hold, card: hunting-rifle, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: F3 }
      - { kind: move, to: H3 }
      - { kind: open-door, door: door.6 }
      - { kind: survivor, survivor: marianne }
      - { kind: zone, zone: F6 }
    hash: 8c983b00309d52a1
    log: []
  - round: 5
    answers:
      - { kind: take-crate }
      - { kind: hold, card: prized-katana, instead: mandarina }
      - { kind: done }
      - { kind: move, to: "E3" }
      - { kind: ranged, with: smg-mat-49, at: F3 }
      - { kind: trade, with: lili }
      - { kind: take, card: hunting-rifle }
      - { kind: hold, card: hunting-rifle, instead: smg-mat-49 }
      - { kind: done }
      - { kind: use, card: mandarina, for: actions }
      - { kind: move, to: "E2" }
      - { kind: melee, with: fire-axe, at: "E3" }
      - { kind: search }
      - { kind: hold, card: smg-mat-49, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: "E2" }
      - { kind: end-turn }
      - { kind: move, to: H2 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: move, to: H1 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: G5 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: H7 }
      - { kind: zone, zone: H6 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: I4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: H6 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: D6 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: C7 }
    hash: 6d32d126bcdcb8d5
    log: []
  - round: 6
    answers:
      - { kind: move, to: "E3" }
      - { kind: melee, with: prized-katana, at: "E3" }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: "E2" }
      - { kind: move, to: "E1" }
      - { kind: open-door, door: door.3 }
      - { kind: move, to: "E2" }
      - { kind: trade, with: wanda }
      - { kind: take, card: famas }
      - { kind: hold, card: famas, instead: smg-mat-49 }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: move, to: H2 }
      - { kind: move, to: I2 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: A4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: D6 }
      - { kind: zone, zone: G5 }
      - { kind: zone, zone: H6 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: I4 }
      - { kind: zone, zone: I4 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: H6 }
      - { kind: zone, zone: C3 }
      - { kind: zone, zone: H6 }
      - { kind: zone, zone: C3 }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: D6 }
      - { kind: zone, zone: C7 }
      - { kind: zone, zone: D6 }
      - { kind: zone, zone: C2 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: G5 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: C7 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D6 }
      - { kind: zone, zone: G5 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: C2 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: D6 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: C2 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: F3 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: D6 }
      - { kind: zone, zone: H6 }
    hash: bb0d3bede5edf2c2
    log: []
  - round: 7
    answers:
      - { kind: move, to: "E3" }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F3 }
      - { kind: melee, with: fire-axe, all-out: true, at: F3 }
      - { kind: zombie, zombie: brute }
      - { kind: take-crate }
      - { kind: survivor, survivor: lili }
      - { kind: zone, zone: "E4" }
      - { kind: move, to: H2 }
      - { kind: search }
      - { kind: use-skill, power: sprint, to: F3 }
      - { kind: melee, with: prized-katana, at: F3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: surat }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: I4 }
      - { kind: zone, zone: I4 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: I4 }
      - { kind: survivor, survivor: lili }
      - { kind: zone, zone: D6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: "E7" }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: C7 }
    hash: 0be6bdebe28ccfb0
    log: []
  - round: 8
    answers:
      - { kind: search }
      - { kind: hold, card: double-barrel, instead: saber }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: B6 }
    hash: fea7389f5a06740f
    log: []
  - round: 9
    answers:
      - { kind: move, to: H3 }
      - { kind: ranged, with: double-barrel, all-out: true, at: F3 }
      - { kind: move, to: I3 }
      - { kind: zone, zone: H7 }
    hash: 61d86d5fc3afda56
    log: []
  - round: 10
    answers:
      - { kind: move, to: I4 }
      - { kind: move, to: H6 }
      - { kind: open-door, door: door.7 }
      - { kind: zone, zone: "E7" }
      - { kind: zone, zone: C7 }
    hash: acb2ba6c645b1a11
    log: []
  - round: 11
    answers:
      - { kind: move, to: H7 }
      - { kind: open-door, door: door.11 }
      - { kind: move, to: H8 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: B6 }
    hash: d32ec323790051b0
    log: []
  - round: 12
    answers:
      - { kind: move, to: H9 }
      - { kind: take-objective, objective: the-way-out }
      - { kind: escape }
    hash: be0d48292fdd5df9
    log: []
