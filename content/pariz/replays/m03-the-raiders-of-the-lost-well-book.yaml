format: 1
kind: replay
title: The Raiders of the Lost… Well… Book!
of:
  id: m03-the-raiders-of-the-lost-well-book
  pack: pariz
  hash: 9233708f49489fa3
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
    hash: 4b2ce9ebc4e392d1
    log: []
  - round: 1
    answers:
      - { kind: move, to: A3 }
      - { kind: take-crate }
      - { kind: search }
      - { kind: hold, card: smg-mat-49, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: trade, with: lili }
      - { kind: take, card: prized-katana }
      - { kind: hold, card: prized-katana, instead: mandarina }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: trade, with: lili }
      - { kind: give, card: revolver-mr73 }
      - { kind: take, card: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: survivor, survivor: wanda }
    hash: 876fc422bb3370c4
    log: []
  - round: 2
    answers:
      - { kind: use-skill, power: charge, to: B2 }
      - { kind: melee, with: prized-katana, at: B2 }
      - { kind: melee, with: prized-katana, at: B2 }
      - { kind: melee, with: prized-katana, at: B2 }
      - { kind: end-turn }
      - { kind: ranged, with: hunting-rifle, at: A3 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: move, to: B2 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: move, to: A1 }
      - { kind: use-skill, power: sprint, to: B1 }
      - { kind: move, to: A1 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: move, to: B2 }
    hash: 1c6f1612e84c0d27
    log: []
  - round: 3
    answers:
      - { kind: explore, side: north }
      - { kind: move, to: B-1 }
      - { kind: end-turn }
      - { kind: ranged, with: smg-mat-49, light: true, at: C2 }
      - { kind: move, to: B1 }
      - { kind: move, to: B-1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: fire-axe, instead: flagpole }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: move, to: B-1 }
      - { kind: use-skill, power: sprint, to: B-2 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: C-2 }
      - { kind: take-crate }
      - { kind: end-turn }
      - { kind: move, to: B1 }
      - { kind: move, to: B-1 }
      - { kind: move, to: B-2 }
      - { kind: move, to: B1 }
      - { kind: use-skill, power: charge, to: B-2 }
      - { kind: melee, with: prized-katana, at: B-2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
    hash: b8f74d3539a4568e
    log: []
  - round: 4
    answers:
      - { kind: move, to: B-2 }
      - { kind: move, to: C-2 }
      - { kind: end-turn }
      - { kind: move, to: B-2 }
      - { kind: melee, with: fire-axe, all-out: true, at: B-2 }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: double-barrel, instead: flashlight }
      - { kind: done }
      - { kind: use, card: croissant, for: heal }
      - { kind: use-skill, power: sprint, to: C-1 }
      - { kind: end-turn }
      - { kind: move, to: C-2 }
      - { kind: move, to: C-1 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: option, option: Keep quiet and rummage }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C-2 }
      - { kind: explore, side: east }
      - { kind: end-turn }
      - { kind: move, to: B-2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C-2 }
    hash: 22978161c5da096a
    log: []
  - round: 5
    answers:
      - { kind: ranged, with: famas, all-out: true, at: B1 }
      - { kind: accept }
      - { kind: search }
      - { kind: hold, card: revolver-mr73, instead: bayoneta }
      - { kind: done }
      - { kind: move, to: C-2 }
      - { kind: search }
      - { kind: hold, card: famas, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: C-2 }
      - { kind: trade, with: lou }
      - { kind: give, card: double-barrel }
      - { kind: take, card: chainsaw }
      - { kind: hold, card: chainsaw, instead: flashlight }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C-2 }
      - { kind: move, to: D-2 }
      - { kind: move, to: C-1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C-2 }
      - { kind: end-turn }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: corkscrew }
      - { kind: done }
      - { kind: move, to: D-2 }
      - { kind: ranged, with: molotov, at: "E-2" }
      - { kind: ranged, with: smg-mat-49, at: C-1 }
      - { kind: move, to: D-2 }
      - { kind: trade, with: lili }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: smg-mat-49 }
      - { kind: done }
      - { kind: hold, card: chefs-knife, instead: revolver-mr73 }
      - { kind: hold, card: double-barrel, instead: improvised-spear }
      - { kind: done }
    hash: 398f5f332992e46a
    log: []
  - round: 6
    answers:
      - { kind: use-skill, power: sprint, to: "E-1" }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: discard, card: charleville-musket }
      - { kind: done }
      - { kind: move, to: "E-2" }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: chefs-knife }
      - { kind: take, card: corkscrew }
      - { kind: hold, card: corkscrew, instead: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: "E-2" }
      - { kind: ranged, with: double-barrel, all-out: true, at: "E-3" }
      - { kind: move, to: D-2 }
      - { kind: use-skill, power: charge, to: "E-3" }
      - { kind: melee, with: prized-katana, all-out: true, at: "E-3" }
      - { kind: move, to: F-3 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: option, option: Leave it and rest }
      - { kind: end-turn }
      - { kind: ranged, with: hunting-rifle, at: B-2 }
      - { kind: ranged, with: hunting-rifle, at: B-2 }
      - { kind: move, to: "E-2" }
      - { kind: end-turn }
      - { kind: move, to: "E-2" }
      - { kind: trade, with: wanda }
      - { kind: take, card: famas }
      - { kind: hold, card: famas, instead: smg-mat-49 }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: D-2 }
      - { kind: move, to: "E-2" }
      - { kind: trade, with: marianne }
      - { kind: take, card: famas }
      - { kind: hold, card: famas, instead: revolver-mr73 }
      - { kind: done }
      - { kind: hold, card: smg-mat-49, instead: flashlight }
      - { kind: done }
    hash: ffce10cade03a083
    log: []
  - round: 7
    answers:
      - { kind: move, to: "E-3" }
      - { kind: explore, side: north }
      - { kind: move, to: "E-4" }
      - { kind: search }
      - { kind: discard, card: chefs-knife }
      - { kind: done }
      - { kind: move, to: "E-3" }
      - { kind: move, to: "E-4" }
      - { kind: end-turn }
      - { kind: move, to: "E-3" }
      - { kind: ranged, with: hunting-rifle, at: "E-2" }
      - { kind: move, to: "E-4" }
      - { kind: ranged, with: hunting-rifle, at: "E-2" }
      - { kind: move, to: "E-3" }
      - { kind: move, to: "E-4" }
      - { kind: move, to: "E-5" }
      - { kind: move, to: "E-3" }
      - { kind: move, to: "E-4" }
      - { kind: move, to: "E-5" }
      - { kind: use-skill, power: sprint, to: F-4 }
      - { kind: search }
      - { kind: discard, card: baguette }
      - { kind: done }
      - { kind: move, to: "E-4" }
    hash: 5f2ab746f417f65f
    log: []
  - round: 8
    answers:
      - { kind: move, to: "E-5" }
      - { kind: move, to: "E-6" }
      - { kind: move, to: D-6 }
      - { kind: take-objective, objective: the-library-door }
      - { kind: escape }
      - { kind: move, to: "E-5" }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F-5 }
      - { kind: move, to: "E-6" }
      - { kind: move, to: D-6 }
      - { kind: escape }
      - { kind: move, to: "E-6" }
      - { kind: move, to: D-6 }
      - { kind: search }
      - { kind: discard, card: smg-mat-49 }
      - { kind: done }
      - { kind: escape }
      - { kind: ranged, with: famas, at: "E-3" }
      - { kind: accept }
      - { kind: move, to: "E-6" }
      - { kind: move, to: D-6 }
      - { kind: escape }
      - { kind: use-skill, power: sprint, to: D-6 }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: discard, card: repair-kit }
      - { kind: done }
      - { kind: escape }
      - { kind: move, to: "E-5" }
      - { kind: move, to: "E-6" }
      - { kind: move, to: D-6 }
      - { kind: escape }
    hash: 84ffb5926350bad9
    log: []
