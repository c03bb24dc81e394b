format: 1
kind: replay
title: Chase Your Dreams
of:
  id: m04-chase-your-dreams
  pack: pariz
  hash: 124c28de78a102d8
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
    hash: 10bc18256ccf2164
    log: []
  - round: 1
    answers:
      - { kind: move, to: A9 }
      - { kind: take-crate }
      - { kind: search }
      - { kind: hold, card: smg-mat-49, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: A9 }
      - { kind: search }
      - { kind: trade, with: lili }
      - { kind: take, card: prized-katana }
      - { kind: hold, card: prized-katana, instead: mandarina }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: A9 }
      - { kind: search }
      - { kind: move, to: A8 }
      - { kind: move, to: A9 }
      - { kind: search }
      - { kind: trade, with: lili }
      - { kind: give, card: revolver-mr73 }
      - { kind: take, card: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: A9 }
      - { kind: search }
      - { kind: move, to: A8 }
      - { kind: move, to: A9 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: survivor, survivor: wanda }
    hash: a94ede6b8d2fbebe
    log: []
  - round: 2
    answers:
      - { kind: move, to: A8 }
      - { kind: move, to: B8 }
      - { kind: move, to: B9 }
      - { kind: end-turn }
      - { kind: ranged, with: hunting-rifle, at: A9 }
      - { kind: move, to: B8 }
      - { kind: move, to: B9 }
      - { kind: move, to: A8 }
      - { kind: move, to: B8 }
      - { kind: move, to: B9 }
      - { kind: move, to: B8 }
      - { kind: move, to: B9 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: B9 }
      - { kind: move, to: C9 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A8 }
      - { kind: move, to: B8 }
    hash: c26a788a719df3ca
    log: []
  - round: 3
    answers:
      - { kind: move, to: B8 }
      - { kind: ranged, with: hunting-rifle, at: B7 }
      - { kind: move, to: C8 }
      - { kind: move, to: B8 }
      - { kind: ranged, with: smg-mat-49, at: B7 }
      - { kind: move, to: C8 }
      - { kind: move, to: B8 }
      - { kind: move, to: C8 }
      - { kind: move, to: D8 }
      - { kind: use-skill, power: sprint, to: C8 }
      - { kind: move, to: D8 }
      - { kind: move, to: "E8" }
      - { kind: move, to: C8 }
      - { kind: move, to: D8 }
      - { kind: move, to: "E8" }
      - { kind: move, to: B8 }
      - { kind: move, to: C8 }
      - { kind: move, to: D8 }
      - { kind: end-turn }
    hash: e802488a4a0d5d6e
    log: []
  - round: 4
    answers:
      - { kind: move, to: D8 }
      - { kind: move, to: D9 }
      - { kind: take-crate }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: hold, card: saber, instead: flagpole }
      - { kind: done }
      - { kind: ranged, with: famas, all-out: true, at: G8 }
      - { kind: accept }
      - { kind: search }
      - { kind: trade, with: nadia }
      - { kind: take, card: saber }
      - { kind: hold, card: saber, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: "E7" }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: F8 }
      - { kind: move, to: "E7" }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: "E7" }
      - { kind: end-turn }
      - { kind: move, to: D8 }
      - { kind: ranged, with: hunting-rifle, at: D9 }
      - { kind: move, to: "E8" }
    hash: cdd859cb55bff2fb
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: "E7" }
      - { kind: end-turn }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: "E7" }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: discard, card: bayoneta }
      - { kind: discard, card: chefs-knife }
      - { kind: done }
      - { kind: move, to: "E7" }
      - { kind: move, to: F7 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: option, option: Raid the bar }
      - { kind: done }
      - { kind: move, to: "E7" }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: ranged, with: hunting-rifle, at: H8 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D8 }
      - { kind: move, to: "E8" }
    hash: f6b443b5ac8412da
    log: []
  - round: 6
    answers:
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: discard, card: charleville-musket }
      - { kind: discard, card: saber }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: move, to: "E8" }
      - { kind: search }
      - { kind: discard, card: mandarina }
      - { kind: done }
      - { kind: use-skill, power: charge, to: G8 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: hunting-rifle, at: G8 }
      - { kind: move, to: G8 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: move, to: "E8" }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: end-turn }
    hash: edac88531d055aba
    log: []
  - round: 7
    answers:
      - { kind: move, to: G8 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: H9 }
      - { kind: move, to: G7 }
      - { kind: take-crate }
      - { kind: discard, card: mas-56 }
      - { kind: hold, card: army-sniper-rifle, instead: molotov }
      - { kind: done }
      - { kind: move, to: H8 }
      - { kind: move, to: H8 }
      - { kind: move, to: H9 }
      - { kind: move, to: G9 }
      - { kind: end-turn }
      - { kind: move, to: H8 }
      - { kind: move, to: H9 }
      - { kind: move, to: G9 }
      - { kind: move, to: H8 }
      - { kind: move, to: H9 }
      - { kind: move, to: G9 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: H9 }
      - { kind: move, to: G9 }
      - { kind: end-turn }
    hash: 85c9933e1e497cf3
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: charge, to: G9 }
      - { kind: melee, with: prized-katana, at: G9 }
      - { kind: melee, with: prized-katana, at: G9 }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: prized-katana }
      - { kind: take, card: corkscrew }
      - { kind: hold, card: corkscrew, instead: molotov }
      - { kind: done }
      - { kind: hold, card: prized-katana, instead: baguette }
      - { kind: done }
      - { kind: end-turn }
      - { kind: take-objective, objective: objective.3 }
      - { kind: melee, with: prized-katana, at: G9 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: smg-mat-49 }
      - { kind: done }
      - { kind: trade, with: nadia }
      - { kind: give, card: medieval-sword }
      - { kind: hold, card: smg-mat-49, instead: repair-kit }
      - { kind: done }
      - { kind: hold, card: medieval-sword, instead: flagpole }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: charleville-musket }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: H9 }
      - { kind: move, to: G9 }
      - { kind: search }
      - { kind: discard, card: improvised-spear }
      - { kind: discard, card: revolver-mr73 }
      - { kind: hold, card: famas, instead: revolver-mr73 }
      - { kind: done }
    hash: 375269caa61abf37
    log: []
  - round: 9
    answers:
      - { kind: move, to: H9 }
      - { kind: melee, with: prized-katana, at: H9 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: G8 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H9 }
      - { kind: move, to: H8 }
      - { kind: search }
      - { kind: discard, card: bayoneta }
      - { kind: done }
      - { kind: move, to: H9 }
      - { kind: move, to: H8 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: discard, card: saber }
      - { kind: hold, card: fire-axe, instead: double-barrel }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: H8 }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: double-barrel }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: baguette }
      - { kind: discard, card: croissant }
      - { kind: done }
      - { kind: move, to: H9 }
      - { kind: move, to: H8 }
      - { kind: search }
      - { kind: discard, card: night-vision-goggles }
      - { kind: done }
      - { kind: move, to: H9 }
      - { kind: move, to: H8 }
      - { kind: end-turn }
    hash: 1c85c105c645811c
    log: []
  - round: 10
    answers:
      - { kind: ranged, with: smg-mat-49, at: H9 }
      - { kind: ranged, with: smg-mat-49, at: H9 }
      - { kind: move, to: G7 }
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: famas }
      - { kind: take, card: pistol-r51 }
      - { kind: hold, card: pistol-r51, instead: mandarina }
      - { kind: done }
      - { kind: hold, card: famas, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: G7 }
      - { kind: search }
      - { kind: discard, card: improvised-spear }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: G7 }
      - { kind: search }
      - { kind: discard, card: fire-axe }
      - { kind: hold, card: chainsaw, instead: flashlight }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: chainsaw }
      - { kind: take, card: smg-mat-49 }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: molotov }
      - { kind: done }
      - { kind: move, to: G7 }
      - { kind: search }
      - { kind: discard, card: revolver-mr73 }
      - { kind: done }
      - { kind: melee, with: fire-axe, all-out: true, at: G7 }
      - { kind: ranged, with: army-sniper-rifle, at: G7 }
      - { kind: ranged, with: army-sniper-rifle, at: "E8" }
      - { kind: move, to: G7 }
      - { kind: search }
      - { kind: discard, card: flashlight }
      - { kind: done }
      - { kind: move, to: G7 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: double-barrel }
      - { kind: take, card: corkscrew }
      - { kind: done }
      - { kind: done }
      - { kind: trade, with: lili }
      - { kind: give, card: corkscrew }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
    hash: 45598f85667e4058
    log: []
  - round: 11
    answers:
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: done }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: pistol-r51 }
      - { kind: discard, card: smg-mat-49 }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: I8 }
      - { kind: trade, with: nadia }
      - { kind: give, card: famas }
      - { kind: take, card: saber }
      - { kind: hold, card: smg-mat-49, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: famas, instead: pistol-r51 }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: famas }
      - { kind: discard, card: mas-56 }
      - { kind: hold, card: hunting-rifle, instead: flashlight }
      - { kind: done }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: done }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H8 }
      - { kind: move, to: I8 }
      - { kind: trade, with: wanda }
      - { kind: give, card: chefs-knife }
      - { kind: take, card: medieval-sword }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: G7 }
      - { kind: melee, with: chainsaw, at: G7 }
      - { kind: move, to: H8 }
    hash: 9af6f334ba737a76
    log: []
  - round: 12
    answers:
      - { kind: use-skill, power: sprint, to: H2 }
      - { kind: open-door, door: door.5 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: I7 }
      - { kind: move, to: I2 }
      - { kind: move, to: H2 }
      - { kind: move, to: I7 }
      - { kind: use-skill, power: charge, to: H2 }
      - { kind: melee, with: corkscrew, at: H2 }
      - { kind: search }
      - { kind: discard, card: chefs-knife }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: I7 }
      - { kind: search }
      - { kind: discard, card: baguette }
      - { kind: done }
      - { kind: move, to: I2 }
      - { kind: move, to: H2 }
      - { kind: end-turn }
      - { kind: move, to: I8 }
      - { kind: move, to: I7 }
      - { kind: move, to: I2 }
      - { kind: move, to: H2 }
      - { kind: move, to: I7 }
      - { kind: move, to: I2 }
      - { kind: move, to: H2 }
      - { kind: end-turn }
    hash: d0572a8663380d67
    log: []
  - round: 13
    answers:
      - { kind: move, to: H3 }
      - { kind: take-crate }
      - { kind: discard, card: hunting-rifle }
      - { kind: hold, card: automatic-shotgun, instead: night-vision-goggles }
      - { kind: done }
      - { kind: move, to: H2 }
      - { kind: move, to: H1 }
      - { kind: use-skill, power: charge, to: F2 }
      - { kind: melee, with: corkscrew, at: F2 }
      - { kind: melee, with: corkscrew, all-out: true, at: F2 }
      - { kind: move, to: F1 }
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: move, to: F1 }
      - { kind: move, to: "E1" }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: move, to: F1 }
      - { kind: move, to: "E1" }
      - { kind: move, to: H1 }
      - { kind: move, to: F1 }
      - { kind: move, to: "E1" }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: "E1" }
      - { kind: end-turn }
    hash: 951093131a36f110
    log: []
  - round: 14
    answers:
      - { kind: move, to: "E1" }
      - { kind: use-skill, power: charge, to: C2 }
      - { kind: melee, with: corkscrew, at: C2 }
      - { kind: open-door, door: door.3 }
      - { kind: end-turn }
      - { kind: move, to: C1 }
      - { kind: move, to: C2 }
      - { kind: move, to: "E2" }
      - { kind: take-crate }
      - { kind: discard, card: croissant }
      - { kind: hold, card: hk416-f, instead: double-barrel }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, at: F1 }
      - { kind: ranged, with: smg-mat-49, at: F1 }
      - { kind: move, to: C1 }
      - { kind: move, to: C2 }
      - { kind: ranged, with: famas, all-out: true, at: F1 }
      - { kind: decline }
      - { kind: move, to: C1 }
      - { kind: move, to: C2 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: "E2" }
      - { kind: special, rule: light-the-fuse }
      - { kind: move, to: C2 }
      - { kind: end-turn }
      - { kind: move, to: H1 }
      - { kind: ranged, with: automatic-shotgun, at: F1 }
      - { kind: end-turn }
      - { kind: zone, zone: F3 }
      - { kind: zone, zone: F3 }
    hash: 197ba6e788294986
    log: []
  - round: 15
    answers:
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: reorganize }
      - { kind: hold, card: medieval-sword, instead: prized-katana }
      - { kind: done }
      - { kind: open-door, door: door.2 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: smg-mat-49, at: "E3" }
      - { kind: ranged, with: smg-mat-49, at: "E3" }
      - { kind: ranged, with: smg-mat-49, at: B3 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: famas, at: B3 }
      - { kind: decline }
      - { kind: ranged, with: famas, at: B3 }
      - { kind: decline }
      - { kind: ranged, with: famas, all-out: true, at: B3 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: ranged, with: smg-mat-49, at: B3 }
      - { kind: end-turn }
      - { kind: move, to: F1 }
      - { kind: move, to: "E1" }
      - { kind: move, to: C1 }
      - { kind: move, to: "E2" }
      - { kind: search }
      - { kind: discard, card: mas-56 }
      - { kind: done }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: end-turn }
    hash: 2b5c4a0406d11a84
    log: []
  - round: 16
    answers:
      - { kind: move, to: B3 }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: B1 }
      - { kind: open-door, door: door.1 }
      - { kind: end-turn }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: end-turn }
      - { kind: reorganize }
      - { kind: hold, card: prized-katana, instead: medieval-sword }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: marianne }
    hash: 06a5ea592548b91a
    log: []
  - round: 17
    answers:
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: end-turn }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
    hash: 45f017751cdacc85
    log: []
  - round: 18
    answers:
      - { kind: move, to: A1 }
      - { kind: escape }
      - { kind: move, to: A1 }
      - { kind: escape }
    hash: 0908a779da37085f
    log: []
