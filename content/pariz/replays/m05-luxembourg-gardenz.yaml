format: 1
kind: replay
title: Luxembourg Gardenz
of:
  id: m05-luxembourg-gardenz
  pack: pariz
  hash: a81d64a992639ca4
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
    hash: 149152b16a9da69f
    log: []
  - round: 1
    answers:
      - { kind: open-door, door: door.5 }
      - { kind: move, to: A5 }
      - { kind: move, to: A6 }
      - { kind: use-skill, power: charge, to: A5 }
      - { kind: move, to: A6 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: take-crate }
      - { kind: move, to: A5 }
      - { kind: move, to: B5 }
      - { kind: take-crate }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: A5 }
      - { kind: end-turn }
      - { kind: move, to: A5 }
      - { kind: melee, with: flagpole, all-out: true, at: B5 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: A5 }
      - { kind: decline }
      - { kind: move, to: A5 }
      - { kind: search }
      - { kind: trade, with: nadia }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: "E4" }
    hash: 3adf1e952f0ef9b6
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A5 }
      - { kind: move, to: A4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: move, to: A5 }
      - { kind: move, to: A4 }
      - { kind: move, to: A5 }
      - { kind: search }
      - { kind: move, to: A4 }
      - { kind: search }
      - { kind: hold, card: famas, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: ranged, with: famas, at: A1 }
      - { kind: accept }
      - { kind: search }
      - { kind: ranged, with: smg-mat-49, at: A5 }
      - { kind: move, to: A4 }
      - { kind: search }
      - { kind: move, to: A5 }
      - { kind: move, to: A4 }
      - { kind: zone, zone: A1 }
      - { kind: zone, zone: C1 }
    hash: ee6d9290252cb59e
    log: []
  - round: 3
    answers:
      - { kind: ranged, with: hunting-rifle, at: A1 }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: move, to: A5 }
      - { kind: search }
      - { kind: move, to: A4 }
      - { kind: trade, with: lili }
      - { kind: give, card: famas }
      - { kind: done }
      - { kind: hold, card: famas, instead: flashlight }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: move, to: A5 }
      - { kind: search }
      - { kind: use-skill, power: sprint, to: B4 }
      - { kind: move, to: A5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: move, to: A5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: end-turn }
      - { kind: zone, zone: A1 }
    hash: c5db2c064cc29c64
    log: []
  - round: 4
    answers:
      - { kind: ranged, with: smg-mat-49, at: A2 }
      - { kind: move, to: B4 }
      - { kind: melee, with: saber, at: B4 }
      - { kind: ranged, with: smg-mat-49, at: C4 }
      - { kind: melee, with: flagpole, at: B3 }
      - { kind: decline }
      - { kind: ranged, with: pistol-r51, at: B3 }
      - { kind: accept }
      - { kind: ranged, with: pistol-r51, at: C4 }
      - { kind: accept }
      - { kind: ranged, with: smg-mat-49, at: C4 }
      - { kind: ranged, with: double-barrel, all-out: true, at: C4 }
      - { kind: trade, with: marianne }
      - { kind: give, card: smg-mat-49 }
      - { kind: take, card: saber }
      - { kind: done }
      - { kind: ranged, with: famas, all-out: true, at: A1 }
      - { kind: move, to: B4 }
      - { kind: trade, with: marianne }
      - { kind: give, card: fire-axe }
      - { kind: take, card: smg-mat-49 }
      - { kind: hold, card: chefs-knife, instead: flashlight }
      - { kind: hold, card: smg-mat-49, instead: bayoneta }
      - { kind: done }
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: ranged, with: mas-56, all-out: true, at: A1 }
      - { kind: move, to: D2 }
      - { kind: done }
      - { kind: ranged, with: mas-56, all-out: true, at: B3 }
      - { kind: ranged, with: mas-56, all-out: true, at: D4 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: move, to: "E3" }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: B3 }
      - { kind: survivor, survivor: tiger-sam }
      - { kind: zone, zone: A2 }
      - { kind: zone, zone: "E5" }
      - { kind: zone, zone: B3 }
    hash: c0db2c50d8cc2fc7
    log: []
  - round: 5
    answers:
      - { kind: melee, with: flagpole, all-out: true, at: B3 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: B4 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: B4 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: D2 }
      - { kind: ranged, with: double-barrel, all-out: true, at: D2 }
      - { kind: move, to: B3 }
      - { kind: ranged, with: smg-mat-49, at: A1 }
      - { kind: move, to: D2 }
      - { kind: use-skill, power: charge, to: D2 }
      - { kind: move, to: B3 }
      - { kind: ranged, with: mas-56, all-out: true, at: A1 }
      - { kind: move, to: D2 }
      - { kind: end-turn }
      - { kind: move, to: "E3" }
      - { kind: move, to: G3 }
      - { kind: open-door, door: door.4 }
      - { kind: move, to: B3 }
      - { kind: move, to: D2 }
      - { kind: survivor, survivor: wanda }
      - { kind: zone, zone: "E4" }
    hash: b84a00d4b48cb8ea
    log: []
  - round: 6
    answers:
      - { kind: melee, with: saber, all-out: true, at: D2 }
      - { kind: move, to: "E3" }
      - { kind: move, to: "E3" }
      - { kind: melee, with: chefs-knife, all-out: true, at: "E3" }
      - { kind: melee, with: chefs-knife, all-out: true, at: "E3" }
      - { kind: use-skill, power: charge, to: D4 }
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: move, to: C5 }
      - { kind: end-turn }
      - { kind: move, to: G2 }
      - { kind: take-objective, objective: the-winch }
      - { kind: move, to: G3 }
      - { kind: melee, with: fire-axe, all-out: true, at: D2 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: D1 }
      - { kind: move, to: "E3" }
      - { kind: end-turn }
      - { kind: move, to: C4 }
    hash: 7f8d8aab278dbc09
    log: []
  - round: 7
    answers:
      - { kind: ranged, with: smg-mat-49, all-out: true, light: true, at: G3 }
      - { kind: move, to: G3 }
      - { kind: ranged, with: smg-mat-49, at: G3 }
      - { kind: use-skill, power: charge, to: D2 }
      - { kind: melee, with: prized-katana, at: D2 }
      - { kind: move, to: D4 }
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: end-turn }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: move, to: G3 }
      - { kind: melee, with: fire-axe, all-out: true, at: "E3" }
      - { kind: move, to: G3 }
      - { kind: end-turn }
      - { kind: move, to: D4 }
      - { kind: move, to: "E4" }
      - { kind: move, to: "E3" }
      - { kind: move, to: G3 }
      - { kind: use-skill, power: sprint, to: G2 }
      - { kind: search }
      - { kind: move, to: G3 }
      - { kind: zone, zone: "E3" }
    hash: 2cac9f4078cadad2
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: charge, to: "E3" }
      - { kind: melee, with: prized-katana, at: "E3" }
      - { kind: skill, skill: extra-die-combat }
      - { kind: melee, with: prized-katana, at: "E3" }
      - { kind: move, to: G3 }
      - { kind: end-turn }
      - { kind: move, to: I3 }
      - { kind: move, to: I1 }
      - { kind: escape }
      - { kind: move, to: I3 }
      - { kind: move, to: I1 }
      - { kind: escape }
      - { kind: melee, with: flagpole, all-out: true, at: G4 }
      - { kind: accept }
      - { kind: move, to: I3 }
      - { kind: move, to: I1 }
      - { kind: escape }
      - { kind: use-skill, power: sprint, to: I1 }
      - { kind: escape }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: G4 }
      - { kind: move, to: I3 }
      - { kind: move, to: I1 }
      - { kind: escape }
    hash: 5e1cc182986d4275
    log: []
