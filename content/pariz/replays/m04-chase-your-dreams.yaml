format: 1
kind: replay
title: Chase Your Dreams
of:
  id: m04-chase-your-dreams
  pack: pariz
  hash: 1d01c1d9ff01fd45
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
    hash: bd1cfe08a7135e16
    log: []
  - round: 1
    answers:
      - { kind: move, to: A9 }
      - { kind: take-crate }
      - { kind: search }
      - { kind: hold, card: smg-mat-49, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: A9 }
      - { kind: trade, with: lili }
      - { kind: take, card: prized-katana }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: A9 }
      - { kind: search }
      - { kind: move, to: A8 }
      - { kind: move, to: A9 }
      - { kind: search }
      - { kind: move, to: A8 }
      - { kind: trade, with: marianne }
      - { kind: take, card: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: B8 }
      - { kind: move, to: B9 }
      - { kind: use-skill, power: sprint, to: C9 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: search }
    hash: a8d3ca2d51270848
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: prized-katana, at: A9 }
      - { kind: move, to: A8 }
      - { kind: end-turn }
      - { kind: move, to: B8 }
      - { kind: move, to: C8 }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: move, to: C8 }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: move, to: C8 }
      - { kind: move, to: D8 }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: C8 }
      - { kind: move, to: D8 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A8 }
      - { kind: move, to: B8 }
    hash: 13e0c6c7b02484e9
    log: []
  - round: 3
    answers:
      - { kind: move, to: "E8" }
      - { kind: ranged, with: hunting-rifle, at: G8 }
      - { kind: ranged, with: hunting-rifle, at: G8 }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: make-noise }
      - { kind: trade, with: wanda }
      - { kind: take, card: pistol-r51 }
      - { kind: hold, card: pistol-r51, instead: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: hold, card: chefs-knife, instead: flashlight }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: C8 }
      - { kind: move, to: D8 }
      - { kind: move, to: "E8" }
      - { kind: move, to: B8 }
      - { kind: move, to: C8 }
      - { kind: move, to: D8 }
      - { kind: end-turn }
    hash: 2b8874b425bd3f6f
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: lili }
      - { kind: take, card: saber }
      - { kind: hold, card: saber, instead: smg-mat-49 }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: F8 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: G8 }
      - { kind: decline }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: discard, card: charleville-musket }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: F7 }
      - { kind: move, to: "E7" }
      - { kind: move, to: "E7" }
      - { kind: move, to: F7 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: option, option: Raid the bar }
      - { kind: done }
      - { kind: ranged, with: mas-56, all-out: true, at: B8 }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: move, to: H8 }
    hash: 05d5c6d4f7c1a663
    log: []
  - round: 5
    answers:
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: move, to: H8 }
      - { kind: move, to: "E8" }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: move, to: "E7" }
      - { kind: move, to: "E8" }
      - { kind: move, to: F8 }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: move, to: H8 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: move, to: G7 }
      - { kind: take-crate }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: G7 }
      - { kind: ranged, with: hunting-rifle, at: H8 }
      - { kind: melee, with: corkscrew, all-out: true, at: G7 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: end-turn }
    hash: 2cfadca47b9ebdee
    log: []
  - round: 6
    answers:
      - { kind: use-skill, power: sprint, to: G9 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: melee, with: chefs-knife, at: G9 }
      - { kind: search }
      - { kind: discard, card: chefs-knife }
      - { kind: discard, card: chefs-knife }
      - { kind: hold, card: saber, instead: molotov }
      - { kind: done }
      - { kind: move, to: G8 }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
      - { kind: move, to: I7 }
      - { kind: end-turn }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
      - { kind: move, to: I7 }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
      - { kind: move, to: I7 }
      - { kind: end-turn }
      - { kind: move, to: I8 }
      - { kind: move, to: I7 }
      - { kind: move, to: I2 }
    hash: e5c379d3afd91a0d
    log: []
  - round: 7
    answers:
      - { kind: move, to: I7 }
      - { kind: move, to: I2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: I2 }
      - { kind: move, to: H2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: I2 }
      - { kind: move, to: H2 }
      - { kind: open-door, door: door.5 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: saber, at: I7 }
      - { kind: move, to: I2 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H2 }
      - { kind: move, to: H1 }
      - { kind: ranged, with: famas, at: H9 }
      - { kind: move, to: H9 }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
    hash: 98da2e2e25f51093
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: charge, to: F1 }
      - { kind: melee, with: prized-katana, all-out: true, at: F1 }
      - { kind: melee, with: prized-katana, at: F1 }
      - { kind: move, to: H1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: ranged, with: hunting-rifle, at: F1 }
      - { kind: move, to: H2 }
      - { kind: move, to: H1 }
      - { kind: ranged, with: double-barrel, at: F1 }
      - { kind: end-turn }
      - { kind: melee, with: flagpole, at: F1 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: F1 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: use-skill, power: sprint, to: H2 }
      - { kind: search }
      - { kind: discard, card: charleville-musket }
      - { kind: discard, card: pistol-r51 }
      - { kind: hold, card: double-barrel, instead: famas }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: trade, with: nadia }
      - { kind: give, card: famas }
      - { kind: take, card: pistol-r51 }
      - { kind: done }
      - { kind: hold, card: famas, instead: revolver-mr73 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: famas, instead: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: H2 }
      - { kind: move, to: H1 }
    hash: 14f42e25559b0e2d
    log: []
  - round: 9
    answers:
      - { kind: ranged, with: hunting-rifle, all-out: true, light: true, at: F1 }
      - { kind: move, to: H2 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: H1 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: melee, with: saber, at: H1 }
      - { kind: end-turn }
      - { kind: move, to: H2 }
      - { kind: search }
      - { kind: discard, card: mandarina }
      - { kind: done }
      - { kind: melee, with: flagpole, at: F1 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: F1 }
      - { kind: decline }
      - { kind: move, to: H2 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: saber }
      - { kind: done }
      - { kind: ranged, with: molotov, at: F1 }
      - { kind: move, to: H2 }
      - { kind: search }
      - { kind: discard, card: pistol-r51 }
      - { kind: hold, card: saber, instead: molotov }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F1 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: fire-axe }
      - { kind: done }
      - { kind: ranged, with: molotov, at: F2 }
      - { kind: move, to: H1 }
      - { kind: end-turn }
      - { kind: move, to: H2 }
      - { kind: move, to: H3 }
      - { kind: use, card: croissant, for: xp }
      - { kind: take-crate }
      - { kind: hold, card: army-sniper-rifle, instead: mas-56 }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
    hash: e6558199a9655f39
    log: []
  - round: 10
    answers:
      - { kind: move, to: H1 }
      - { kind: ranged, with: double-barrel, all-out: true, at: F1 }
      - { kind: discard, card: repair-kit }
      - { kind: make-noise }
      - { kind: move, to: H1 }
      - { kind: melee, with: flagpole, all-out: true, at: F1 }
      - { kind: decline }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: famas, all-out: true, at: F1 }
      - { kind: decline }
      - { kind: ranged, with: famas, all-out: true, at: F1 }
      - { kind: accept }
      - { kind: search }
      - { kind: discard, card: baguette }
      - { kind: discard, card: saber }
      - { kind: hold, card: chainsaw, instead: flashlight }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: open-door, door: door.6 }
      - { kind: use-skill, power: sprint, to: H1 }
      - { kind: end-turn }
      - { kind: trade, with: wanda }
      - { kind: give, card: smg-mat-49 }
      - { kind: take, card: double-barrel }
      - { kind: hold, card: fire-axe, instead: night-vision-goggles }
      - { kind: done }
      - { kind: hold, card: smg-mat-49, instead: flashlight }
      - { kind: done }
      - { kind: ranged, with: famas, all-out: true, at: F1 }
      - { kind: move, to: H2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F3 }
      - { kind: move, to: F2 }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: F1 }
      - { kind: ranged, with: army-sniper-rifle, at: F1 }
      - { kind: end-turn }
      - { kind: move, to: H1 }
      - { kind: trade, with: nadia }
      - { kind: give, card: corkscrew }
      - { kind: take, card: revolver-mr73 }
      - { kind: done }
      - { kind: hold, card: corkscrew, instead: flagpole }
      - { kind: done }
      - { kind: move, to: F1 }
      - { kind: move, to: F2 }
      - { kind: end-turn }
    hash: 9e5ab2720e29d5e2
    log: []
  - round: 11
    answers:
      - { kind: melee, with: corkscrew, all-out: true, at: H1 }
      - { kind: accept }
      - { kind: melee, with: corkscrew, all-out: true, at: H1 }
      - { kind: accept }
      - { kind: melee, with: corkscrew, all-out: true, at: H1 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: F2 }
      - { kind: open-door, door: door.4 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: F3 }
      - { kind: skill, skill: extra-roll-melee }
      - { kind: move, to: H1 }
      - { kind: move, to: F1 }
      - { kind: move, to: F2 }
      - { kind: ranged, with: famas, all-out: true, at: F3 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: F3 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: F3 }
      - { kind: zombie, zombie: marie-antoinette }
      - { kind: use-skill, power: charge, to: "E2" }
      - { kind: melee, with: prized-katana, all-out: true, at: "E2" }
      - { kind: melee, with: prized-katana, at: "E2" }
      - { kind: skill, skill: extra-die-combat }
      - { kind: end-turn }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F3 }
      - { kind: ranged, with: hunting-rifle, at: F3 }
      - { kind: trade, with: wanda }
      - { kind: give, card: revolver-mr73 }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: melee, with: saber, at: H1 }
      - { kind: move, to: F1 }
      - { kind: move, to: F2 }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: lili }
    hash: d80ee2586828ccfd
    log: []
  - round: 12
    answers:
      - { kind: melee, with: chainsaw, all-out: true, at: F2 }
      - { kind: trade, with: lili }
      - { kind: take, card: fire-axe }
      - { kind: give, card: revolver-mr73 }
      - { kind: take, card: famas }
      - { kind: hold, card: fire-axe, instead: molotov }
      - { kind: hold, card: famas, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: flagpole, instead: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: "E2" }
      - { kind: open-door, door: door.3 }
      - { kind: end-turn }
      - { kind: move, to: "E2" }
      - { kind: take-crate }
      - { kind: hold, card: automatic-shotgun, instead: double-barrel }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: special, rule: light-the-fuse }
      - { kind: melee, with: prized-katana, at: "E2" }
      - { kind: search }
      - { kind: hold, card: mas-56, instead: medieval-sword }
      - { kind: done }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: end-turn }
      - { kind: move, to: "E2" }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: open-door, door: door.2 }
      - { kind: end-turn }
      - { kind: move, to: "E2" }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: move, to: F1 }
      - { kind: move, to: "E1" }
      - { kind: move, to: C1 }
      - { kind: move, to: C2 }
      - { kind: end-turn }
      - { kind: zone, zone: "E1" }
    hash: bc033d3ed9e6c4d5
    log: []
  - round: 13
    answers:
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: ranged, with: automatic-shotgun, at: B3 }
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: reorganize }
      - { kind: hold, card: medieval-sword, instead: mas-56 }
      - { kind: done }
      - { kind: melee, with: medieval-sword, at: B3 }
      - { kind: melee, with: medieval-sword, at: B3 }
      - { kind: search }
      - { kind: discard, card: baguette }
      - { kind: hold, card: mas-56, instead: medieval-sword }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: open-door, door: door.1 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: trade, with: lou }
      - { kind: give, card: saber }
      - { kind: take, card: medieval-sword }
      - { kind: hold, card: medieval-sword, instead: double-barrel }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: end-turn }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: end-turn }
      - { kind: zone, zone: "E2" }
    hash: 0f9ff3c5defb683f
    log: []
  - round: 14
    answers:
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: move, to: B1 }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: search }
      - { kind: hold, card: flagpole, instead: bayoneta }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: move, to: B1 }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: "E3" }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: move, to: A1 }
      - { kind: escape }
    hash: 6b6e3ad277ab23f6
    log: []
