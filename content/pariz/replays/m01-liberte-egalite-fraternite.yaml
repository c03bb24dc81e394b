format: 1
kind: replay
title: Liberté, Égalité, Fraternité!
of:
  id: m01-liberte-egalite-fraternite
  pack: pariz
  hash: 9f72826264763e71
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: e04fcda7d2a78f18
    log: []
  - round: 1
    answers:
      - { kind: move, to: B6 }
      - { kind: open-door, door: door.7 }
      - { kind: move, to: B5 }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: open-door, door: door.6 }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: trade, with: lou }
      - { kind: take, card: mas-56 }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: A5 }
      - { kind: take-objective, objective: madame-bearn }
      - { kind: option, option: Ask for the rifle and go }
      - { kind: take-crate }
      - { kind: hold, card: prized-katana, instead: pistol-r51 }
      - { kind: done }
    hash: e7225a5258d7240e
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: flagpole }
      - { kind: done }
      - { kind: hold, card: flagpole, instead: mandarina }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B5 }
      - { kind: trade, with: lili }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: C4 }
      - { kind: end-turn }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: "E3" }
    hash: 9d184664c251f4ac
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: melee, with: corkscrew, at: B5 }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B3 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: melee, with: chefs-knife, all-out: true, at: B3 }
      - { kind: accept }
      - { kind: melee, with: chefs-knife, all-out: true, at: B3 }
      - { kind: decline }
      - { kind: use-skill, power: sprint, to: D6 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F6 }
      - { kind: move, to: D4 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: open-door, door: door.4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: D4 }
      - { kind: melee, with: fire-axe, at: D4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C4 }
      - { kind: zone, zone: A2 }
      - { kind: zone, zone: C1 }
    hash: 007d7467b2da1e8e
    log: []
  - round: 4
    answers:
      - { kind: move, to: B3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: night-vision-goggles }
      - { kind: done }
      - { kind: ranged, with: molotov, at: A2 }
      - { kind: end-turn }
      - { kind: ranged, with: mas-56, all-out: true, at: C1 }
      - { kind: decline }
      - { kind: move, to: B2 }
      - { kind: take-objective, objective: keepers-coat }
      - { kind: take-crate }
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: G5 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: D2 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: F1 }
      - { kind: move, to: B3 }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: D2 }
      - { kind: melee, with: fire-axe, all-out: true, at: D2 }
      - { kind: melee, with: fire-axe, at: D2 }
      - { kind: move, to: B3 }
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: melee, with: corkscrew, all-out: true, at: B2 }
      - { kind: survivor, survivor: nadia }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: C1 }
    hash: d3c827ffa297c4b2
    log: []
  - round: 5
    answers:
      - { kind: melee, with: chefs-knife, at: B2 }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: mas-56 }
      - { kind: done }
      - { kind: hold, card: mas-56, instead: flashlight }
      - { kind: done }
      - { kind: make-noise }
      - { kind: use-skill, power: sprint, to: D4 }
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: end-turn }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: move, to: B2 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: ranged, with: mas-56, all-out: true, at: C1 }
      - { kind: ranged, with: mas-56, all-out: true, at: D2 }
      - { kind: melee, with: flagpole, at: D2 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: C1 }
    hash: cb152a213771377f
    log: []
  - round: 6
    answers:
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: move, to: D2 }
      - { kind: melee, with: prized-katana, at: D2 }
      - { kind: search }
      - { kind: hold, card: molotov, instead: croissant }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: move, to: B3 }
      - { kind: move, to: D2 }
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: ranged, with: smg-mat-49, at: C1 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: smg-mat-49, at: C1 }
      - { kind: move, to: C1 }
      - { kind: melee, with: corkscrew, at: C1 }
      - { kind: melee, with: corkscrew, all-out: true, at: C1 }
      - { kind: search }
      - { kind: hold, card: molotov, instead: repair-kit }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: ranged, with: molotov, at: A2 }
      - { kind: make-noise }
      - { kind: use, card: mandarina, for: actions }
      - { kind: move, to: D2 }
      - { kind: search }
      - { kind: ranged, with: smg-mat-49, at: B2 }
      - { kind: accept }
      - { kind: ranged, with: smg-mat-49, at: B2 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: "E3" }
    hash: c13eb0cd3f6baf34
    log: []
  - round: 7
    answers:
      - { kind: melee, with: bayoneta, all-out: true, at: D2 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: A2 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: A2 }
      - { kind: ranged, with: smg-mat-49, at: A2 }
      - { kind: melee, with: bayoneta, all-out: true, at: D2 }
      - { kind: ranged, with: smg-mat-49, at: A2 }
      - { kind: melee, with: fire-axe, at: D2 }
      - { kind: use-skill, power: charge, to: F4 }
      - { kind: hold, card: army-sniper-rifle, instead: smg-mat-49 }
      - { kind: done }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: G5 }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: G5 }
      - { kind: melee, with: fire-axe, all-out: true, at: F4 }
      - { kind: move, to: D2 }
      - { kind: move, to: "E3" }
      - { kind: make-noise }
      - { kind: move, to: "E3" }
      - { kind: move, to: F4 }
      - { kind: melee, with: flagpole, all-out: true, at: F4 }
      - { kind: move, to: B3 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: smg-mat-49, at: C1 }
      - { kind: accept }
      - { kind: ranged, with: smg-mat-49, at: D4 }
      - { kind: decline }
      - { kind: use-skill, power: sprint, to: F4 }
      - { kind: melee, with: prized-katana, at: F4 }
      - { kind: melee, with: prized-katana, at: F4 }
      - { kind: trade, with: lou }
      - { kind: give, card: prized-katana }
      - { kind: take, card: army-sniper-rifle }
      - { kind: hold, card: saber, instead: molotov }
      - { kind: hold, card: army-sniper-rifle, instead: baguette }
      - { kind: done }
      - { kind: hold, card: smg-mat-49, instead: improvised-spear }
      - { kind: done }
      - { kind: end-turn }
    hash: 86ca112a96fec56e
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: charge, to: D2 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: B3 }
      - { kind: melee, with: prized-katana, at: D2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: move, to: G5 }
      - { kind: open-door, door: door.8 }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
      - { kind: melee, with: flagpole, all-out: true, at: G4 }
      - { kind: melee, with: flagpole, all-out: true, at: G4 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: B3 }
      - { kind: accept }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: B3 }
      - { kind: decline }
      - { kind: skill, skill: free-ranged }
      - { kind: search }
      - { kind: move, to: D4 }
      - { kind: use-skill, power: sprint, to: G4 }
      - { kind: melee, with: saber, all-out: true, at: G4 }
      - { kind: melee, with: saber, all-out: true, at: G4 }
      - { kind: take-objective, objective: transmitter }
      - { kind: option, option: Strip it for parts }
      - { kind: discard, card: baguette }
      - { kind: done }
      - { kind: end-turn }
      - { kind: ranged, with: smg-mat-49, at: F1 }
      - { kind: move, to: D4 }
      - { kind: melee, with: bayoneta, all-out: true, at: D4 }
      - { kind: search }
      - { kind: zone, zone: D1 }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: lili }
    hash: 4e8d9ef7db0f5759
    log: []
  - round: 9
    answers:
      - { kind: take-crate }
      - { kind: done }
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: G5 }
      - { kind: move, to: G5 }
      - { kind: rescue, survivor: tiger-sam }
      - { kind: melee, with: chefs-knife, at: D4 }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: "E4" }
      - { kind: move, to: F4 }
      - { kind: take-crate }
      - { kind: discard, card: croissant }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: F4 }
      - { kind: trade, with: nadia }
      - { kind: give, card: army-sniper-rifle }
      - { kind: hold, card: hk416-f, instead: molotov }
      - { kind: done }
      - { kind: hold, card: army-sniper-rifle, instead: chefs-knife }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: give, card: mas-56 }
      - { kind: take, card: improvised-spear }
      - { kind: done }
      - { kind: hold, card: mas-56, instead: repair-kit }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: move, to: C6 }
      - { kind: move, to: B6 }
      - { kind: move, to: C4 }
      - { kind: move, to: B4 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
    hash: 86ca30257069943c
    log: []
  - round: 10
    answers:
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: H6 }
      - { kind: skill, skill: extra-die-melee }
      - { kind: move, to: F4 }
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: "E3" }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: "E3" }
      - { kind: accept }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: saber }
      - { kind: done }
      - { kind: ranged, with: molotov, at: "E3" }
      - { kind: skill, skill: slippery }
      - { kind: search }
      - { kind: hold, card: saber, instead: croissant }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: C6 }
      - { kind: end-turn }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: hold, card: hunting-rifle, instead: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: move, to: C6 }
      - { kind: end-turn }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: nadia }
    hash: fa9fc4e0c7823e53
    log: []
  - round: 11
    answers:
      - { kind: melee, with: saber, all-out: true, at: C6 }
      - { kind: melee, with: saber, all-out: true, at: C6 }
      - { kind: melee, with: saber, all-out: true, at: C6 }
      - { kind: melee, with: saber, all-out: true, at: C6 }
      - { kind: end-turn }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: C6 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: C6 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: C6 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: C6 }
      - { kind: use-skill, power: charge, to: C5 }
      - { kind: melee, with: prized-katana, all-out: true, at: C5 }
      - { kind: skill, skill: extra-die-combat }
      - { kind: move, to: C4 }
      - { kind: ranged, with: mas-56, all-out: true, at: C1 }
      - { kind: discard, card: repair-kit }
      - { kind: ranged, with: mas-56, at: C1 }
      - { kind: end-turn }
      - { kind: zone, zone: A4 }
    hash: e1830c1e1f7ed186
    log: []
  - round: 12
    answers:
      - { kind: use-skill, power: sprint, to: B5 }
      - { kind: search }
      - { kind: discard, card: improvised-spear }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: end-turn }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F6 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F6 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F6 }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: end-turn }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: D2 }
      - { kind: zone, zone: D1 }
    hash: 60513d508159339b
    log: []
  - round: 13
    answers:
      - { kind: move, to: A6 }
      - { kind: move, to: B6 }
      - { kind: trade, with: lou }
      - { kind: take, card: famas }
      - { kind: hold, card: famas, instead: smg-mat-49 }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: A6 }
      - { kind: move, to: A6 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: A5 }
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E4" }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: C5 }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: C5 }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: D4 }
    hash: 0e8db2dd5587f3f2
    log: []
  - round: 14
    answers:
      - { kind: use-skill, power: charge, to: B6 }
      - { kind: melee, with: prized-katana, all-out: true, at: B6 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: prized-katana, all-out: true, at: B6 }
      - { kind: zombie, zombie: runner }
      - { kind: move, to: B5 }
      - { kind: ranged, with: mas-56, at: B4 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: B4 }
      - { kind: melee, with: saber, all-out: true, at: B4 }
      - { kind: discard, card: repair-kit }
      - { kind: move, to: B5 }
      - { kind: move, to: A5 }
      - { kind: end-turn }
      - { kind: ranged, with: famas, all-out: true, at: B6 }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: ranged, with: famas, all-out: true, at: B4 }
      - { kind: survivor, survivor: lou }
      - { kind: survivor, survivor: lili }
      - { kind: zone, zone: A2 }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: "E3" }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: B3 }
    hash: 13f94384e0012c7d
    log: []
  - round: 15
    answers:
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: saber }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: B6 }
      - { kind: melee, with: chainsaw, at: B6 }
      - { kind: move, to: A6 }
      - { kind: end-turn }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: B4 }
      - { kind: zone, zone: C5 }
      - { kind: zone, zone: A2 }
      - { kind: zone, zone: B3 }
    hash: 4c147b3baadde13a
    log: []
  - round: 16
    answers:
      - { kind: move, to: B6 }
      - { kind: move, to: C6 }
      - { kind: move, to: D6 }
      - { kind: move, to: "E5" }
      - { kind: end-turn }
    hash: 2e84cdf8783910e0
    log: []
  - round: 17
    answers:
      - { kind: use-skill, power: sprint, to: G3 }
      - { kind: open-door, door: front-door }
      - { kind: zone, zone: D4 }
      - { kind: move, to: G2 }
      - { kind: move, to: H1 }
      - { kind: end-turn }
      - { kind: zone, zone: D2 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: D2 }
      - { kind: zone, zone: D2 }
    hash: 1300146848dcdef4
    log: []
  - round: 18
    answers:
      - { kind: open-door, door: door.3 }
      - { kind: open-door, door: door.5 }
      - { kind: use, card: croissant, for: heal }
      - { kind: move, to: G1 }
      - { kind: take-objective, objective: the-historian }
    hash: 69dc98ee1f6fbf97
    log: []
  - round: 19
    answers:
      - { kind: use-skill, power: sprint, to: I1 }
      - { kind: escape }
    hash: 4f69f548d3f63ca0
    log: []
