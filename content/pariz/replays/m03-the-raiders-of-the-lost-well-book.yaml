format: 1
kind: replay
title: The Raiders of the Lost… Well… Book!
of:
  id: m03-the-raiders-of-the-lost-well-book
  pack: pariz
  hash: 931254ff62897954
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
    hash: d7b105bbb8c94b31
    log: []
  - round: 1
    answers:
      - { kind: move, to: A3 }
      - { kind: take-crate }
      - { kind: search }
      - { kind: hold, card: smg-mat-49, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: ranged, with: mas-56, all-out: true, at: B3 }
      - { kind: ranged, with: mas-56, all-out: true, at: B3 }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: trade, with: lili }
      - { kind: take, card: smg-mat-49 }
      - { kind: hold, card: smg-mat-49, instead: mandarina }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B3 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B3 }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: use-skill, power: sprint, to: A1 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: A1 }
      - { kind: ranged, with: pistol-r51, at: A1 }
    hash: cbb15f65cfb796f0
    log: []
  - round: 2
    answers:
      - { kind: ranged, with: mas-56, all-out: true, at: B1 }
      - { kind: move, to: A2 }
      - { kind: explore, side: west }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: move, to: -A2 }
      - { kind: end-turn }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B2 }
      - { kind: ranged, with: revolver-mr73, at: B1 }
      - { kind: ranged, with: revolver-mr73, at: B3 }
      - { kind: melee, with: flagpole, at: B2 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: B2 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: B2 }
      - { kind: accept }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: flashlight }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: B2 }
      - { kind: melee, with: chainsaw, at: B2 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: B3 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: trade, with: lou }
      - { kind: give, card: prized-katana }
      - { kind: done }
      - { kind: survivor, survivor: marianne }
    hash: f7bfe69871e0e02a
    log: []
  - round: 3
    answers:
      - { kind: move, to: -B2 }
      - { kind: move, to: -B1 }
      - { kind: melee, with: corkscrew, all-out: true, at: -B1 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: melee, with: corkscrew, at: -B1 }
      - { kind: move, to: -A1 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: B2 }
      - { kind: decline }
      - { kind: zombie, zombie: brute }
      - { kind: zombie, zombie: brute }
      - { kind: melee, with: flagpole, all-out: true, at: -A2 }
      - { kind: decline }
      - { kind: trade, with: lou }
      - { kind: take, card: mas-56 }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: B2 }
      - { kind: zombie, zombie: brute }
      - { kind: zombie, zombie: brute }
      - { kind: melee, with: chainsaw, at: B2 }
      - { kind: move, to: A2 }
      - { kind: end-turn }
      - { kind: ranged, with: molotov, at: -A2 }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: move, to: A3 }
      - { kind: trade, with: lili }
      - { kind: take, card: mas-56 }
      - { kind: done }
      - { kind: move, to: A2 }
    hash: 454e5f969e7daf97
    log: []
  - round: 4
    answers:
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: move, to: A2 }
      - { kind: ranged, with: mas-56, all-out: true, at: -A2 }
      - { kind: accept }
      - { kind: ranged, with: pistol-r51, all-out: true, at: -A2 }
      - { kind: discard, card: repair-kit }
      - { kind: move, to: -A2 }
      - { kind: melee, with: chainsaw, at: -A2 }
      - { kind: melee, with: chainsaw, all-out: true, at: -A2 }
      - { kind: end-turn }
      - { kind: move, to: A2 }
      - { kind: move, to: -A2 }
      - { kind: melee, with: fire-axe, all-out: true, at: -A2 }
      - { kind: use-skill, power: charge, to: -A2 }
      - { kind: melee, with: prized-katana, at: -A2 }
      - { kind: move, to: -B2 }
      - { kind: take-crate }
      - { kind: take-objective, objective: objective.2 }
      - { kind: option, option: Keep quiet and rummage }
      - { kind: done }
      - { kind: move, to: -B1 }
      - { kind: move, to: -B2 }
      - { kind: melee, with: corkscrew, all-out: true, at: -B2 }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: marianne }
    hash: 02aa374cd1c07083
    log: []
  - round: 5
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: melee, with: chainsaw, at: A2 }
      - { kind: zombie, zombie: runner }
      - { kind: skill, skill: extra-roll-melee }
      - { kind: melee, with: chainsaw, at: A2 }
      - { kind: use-skill, power: sprint, to: -B2 }
      - { kind: end-turn }
      - { kind: move, to: -B2 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: smg-mat-49 }
      - { kind: done }
      - { kind: hold, card: charleville-musket, instead: repair-kit }
      - { kind: done }
      - { kind: melee, with: fire-axe, all-out: true, at: -B2 }
      - { kind: melee, with: fire-axe, all-out: true, at: -B2 }
      - { kind: melee, with: prized-katana, at: -B2 }
      - { kind: move, to: -B1 }
      - { kind: explore, side: north }
      - { kind: end-turn }
      - { kind: move, to: -A2 }
      - { kind: ranged, with: charleville-musket, all-out: true, at: B2 }
      - { kind: reload, card: charleville-musket }
      - { kind: ranged, with: charleville-musket, all-out: true, at: B2 }
      - { kind: discard, card: repair-kit }
      - { kind: move, to: B2 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B1 }
      - { kind: move, to: A2 }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: lili }
    hash: cd7fdf503272a5b3
    log: []
  - round: 6
    answers:
      - { kind: ranged, with: pistol-r51, all-out: true, at: -C2 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: -C2 }
      - { kind: use-skill, power: sprint, to: -B-1 }
      - { kind: move, to: -B1 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: -B-2 }
      - { kind: move, to: -B-1 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: -B-2 }
      - { kind: use-skill, power: charge, to: -B-2 }
      - { kind: melee, with: prized-katana, all-out: true, at: -B-2 }
      - { kind: move, to: -C-2 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: -B2 }
      - { kind: move, to: -B1 }
      - { kind: ranged, with: charleville-musket, all-out: true, at: -B-2 }
      - { kind: move, to: -B-1 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B2 }
      - { kind: move, to: -A2 }
      - { kind: end-turn }
      - { kind: move, to: -A2 }
      - { kind: ranged, with: mas-56, all-out: true, at: B2 }
      - { kind: accept }
      - { kind: ranged, with: mas-56, all-out: true, at: B2 }
      - { kind: decline }
      - { kind: ranged, with: mas-56, all-out: true, at: B2 }
      - { kind: accept }
      - { kind: zone, zone: -B1 }
      - { kind: survivor, survivor: tiger-sam }
    hash: 75c7ccc258e487b5
    log: []
  - round: 7
    answers:
      - { kind: move, to: -B-2 }
      - { kind: melee, with: fire-axe, all-out: true, at: -B-2 }
      - { kind: move, to: -A-3 }
      - { kind: move, to: -B-2 }
      - { kind: melee, with: corkscrew, at: -B-2 }
      - { kind: melee, with: corkscrew, at: -B-2 }
      - { kind: melee, with: corkscrew, all-out: true, at: -B-2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: ranged, with: mas-56, all-out: true, at: B2 }
      - { kind: decline }
      - { kind: ranged, with: mas-56, all-out: true, at: B2 }
      - { kind: accept }
      - { kind: ranged, with: mas-56, all-out: true, at: B2 }
      - { kind: accept }
      - { kind: ranged, with: mas-56, all-out: true, at: B2 }
      - { kind: decline }
      - { kind: melee, with: chainsaw, at: -B-1 }
      - { kind: move, to: -B-2 }
      - { kind: move, to: -A-3 }
      - { kind: search }
      - { kind: hold, card: molotov, instead: flashlight }
      - { kind: done }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: marianne }
    hash: 89afb3ffaf8d9fdc
    log: []
  - round: 8
    answers:
      - { kind: move, to: -C-2 }
      - { kind: move, to: -C-3 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: option, option: Leave it and rest }
      - { kind: skill, skill: free-move }
      - { kind: search }
      - { kind: end-turn }
      - { kind: ranged, with: molotov, at: -B-2 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: lili }
      - { kind: give, card: chainsaw }
      - { kind: hold, card: chefs-knife, instead: flashlight }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: -C-3 }
      - { kind: move, to: -B-2 }
      - { kind: move, to: -C-2 }
      - { kind: explore, side: west }
      - { kind: move, to: -C-3 }
    hash: 60d7b12eb35bf6d0
    log: []
  - round: 9
    answers:
      - { kind: move, to: -C-2 }
      - { kind: move, to: -D-2 }
      - { kind: move, to: "-E-2" }
      - { kind: move, to: -F-2 }
      - { kind: move, to: -F-1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: chefs-knife }
      - { kind: hold, card: flagpole, instead: flashlight }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: -C-2 }
      - { kind: move, to: -D-2 }
      - { kind: move, to: "-E-2" }
      - { kind: move, to: -F-2 }
    hash: 55ad32a69e21c868
    log: []
  - round: 10
    answers:
      - { kind: move, to: -F-1 }
      - { kind: take-objective, objective: the-library-door }
      - { kind: search }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: hunting-rifle, instead: baguette }
      - { kind: done }
      - { kind: move, to: -F-2 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: "-E-2" }
      - { kind: zombie, zombie: brute }
      - { kind: zombie, zombie: brute }
      - { kind: zombie, zombie: brute }
      - { kind: ranged, with: hunting-rifle, at: "-E-2" }
      - { kind: move, to: -F-1 }
      - { kind: end-turn }
    hash: 44aa24201e244892
    log: []
  - round: 11
    answers:
      - { kind: melee, with: chainsaw, at: -F-1 }
      - { kind: move, to: -F-2 }
      - { kind: ranged, with: famas, all-out: true, at: "-E-2" }
      - { kind: move, to: -F-1 }
      - { kind: end-turn }
      - { kind: move, to: -F-2 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: "-E-2" }
      - { kind: move, to: -F-1 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 9f015c09335cc95c
    log: []
  - round: 12
    answers:
      - { kind: ranged, with: famas, all-out: true, at: -F-2 }
      - { kind: escape }
      - { kind: escape }
    hash: 2af713fe592d85b8
    log: []
