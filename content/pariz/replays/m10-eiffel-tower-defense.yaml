format: 1
kind: replay
title: Eiffel Tower Defense
of:
  id: m10-eiffel-tower-defense
  pack: pariz
  hash: 1d7a9e5202cc0876
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: c4efc675afd483f9
    log: []
  - round: 1
    answers:
      - { kind: move, to: B5 }
      - { kind: move, to: C5 }
      - { kind: take-crate }
      - { kind: move, to: "E5" }
      - { kind: move, to: D5 }
      - { kind: take-crate }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: move, to: C5 }
      - { kind: move, to: "E5" }
      - { kind: search }
      - { kind: move, to: D5 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: end-turn }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: move, to: C5 }
      - { kind: move, to: "E5" }
      - { kind: search }
      - { kind: move, to: D5 }
      - { kind: survivor, survivor: marianne }
      - { kind: zone, zone: B9 }
    hash: 8ac3ffb288153d47
    log: []
  - round: 2
    answers:
      - { kind: move, to: C5 }
      - { kind: search }
      - { kind: trade, with: lili }
      - { kind: give, card: mas-56 }
      - { kind: take, card: fire-axe }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: melee, with: corkscrew, at: C5 }
      - { kind: ranged, with: smg-mat-49, at: B5 }
      - { kind: move, to: C5 }
      - { kind: search }
      - { kind: search }
      - { kind: hold, card: saber, instead: flagpole }
      - { kind: done }
      - { kind: ranged, with: hunting-rifle, at: D5 }
      - { kind: decline }
      - { kind: trade, with: marianne }
      - { kind: give, card: saber }
      - { kind: done }
      - { kind: hold, card: saber, instead: flashlight }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: double-barrel, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: double-barrel }
      - { kind: take, card: smg-mat-49 }
      - { kind: hold, card: smg-mat-49, instead: pistol-r51 }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: mas-56, at: B5 }
      - { kind: ranged, with: mas-56, at: B5 }
      - { kind: zone, zone: D9 }
    hash: 903c5025ead4979e
    log: []
  - round: 3
    answers:
      - { kind: ranged, with: double-barrel, at: D5 }
      - { kind: move, to: D5 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: saber, at: C5 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: revolver-mr73 }
      - { kind: take, card: pistol-r51 }
      - { kind: hold, card: pistol-r51, instead: flashlight }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: melee, with: flagpole, at: "E5" }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: lili }
      - { kind: give, card: corkscrew }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: zone, zone: B9 }
    hash: 38352eb5f265919e
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: discard, card: mandarina }
      - { kind: hold, card: double-barrel, instead: pistol-r51 }
      - { kind: done }
      - { kind: melee, with: saber, at: C5 }
      - { kind: ranged, with: double-barrel, at: B5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: ranged, with: hunting-rifle, at: B5 }
      - { kind: accept }
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: smg-mat-49 }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, at: B5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: bayoneta }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: medieval-sword }
      - { kind: take, card: saber }
      - { kind: done }
      - { kind: hold, card: pistol-r51, instead: double-barrel }
      - { kind: hold, card: medieval-sword, instead: molotov }
      - { kind: done }
      - { kind: trade, with: nadia }
      - { kind: give, card: corkscrew }
      - { kind: done }
      - { kind: hold, card: corkscrew, instead: flagpole }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: double-barrel, at: "E5" }
      - { kind: move, to: C5 }
      - { kind: zone, zone: D9 }
    hash: ede33a74ab021b51
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: discard, card: croissant }
      - { kind: done }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: D5 }
      - { kind: decline }
      - { kind: ranged, with: hunting-rifle, at: B5 }
      - { kind: decline }
      - { kind: search }
      - { kind: discard, card: charleville-musket }
      - { kind: hold, card: chainsaw, instead: medieval-sword }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, at: B5 }
      - { kind: trade, with: lili }
      - { kind: give, card: medieval-sword }
      - { kind: take, card: revolver-mr73 }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: B5 }
      - { kind: melee, with: prized-katana, at: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B5 }
      - { kind: trade, with: lili }
      - { kind: take, card: chainsaw }
      - { kind: hold, card: chainsaw, instead: fire-axe }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: medieval-sword, at: C5 }
      - { kind: end-turn }
      - { kind: zone, zone: "E9" }
    hash: 1531ac76fbc289cc
    log: []
  - round: 6
    answers:
      - { kind: ranged, with: smg-mat-49, at: D5 }
      - { kind: ranged, with: smg-mat-49, at: D5 }
      - { kind: search }
      - { kind: discard, card: improvised-spear }
      - { kind: done }
      - { kind: melee, with: prized-katana, at: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: use-skill, power: charge, to: D5 }
      - { kind: melee, with: chainsaw, at: D5 }
      - { kind: search }
      - { kind: discard, card: saber }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: search }
      - { kind: discard, card: bayoneta }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: give, card: chefs-knife }
      - { kind: take, card: chainsaw }
      - { kind: give, card: double-barrel }
      - { kind: take, card: pistol-r51 }
      - { kind: hold, card: chainsaw, instead: corkscrew }
      - { kind: hold, card: pistol-r51, instead: molotov }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: double-barrel }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: discard, card: double-barrel }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: charleville-musket }
      - { kind: discard, card: fire-axe }
      - { kind: done }
      - { kind: trade, with: lili }
      - { kind: give, card: corkscrew }
      - { kind: take, card: medieval-sword }
      - { kind: give, card: hunting-rifle }
      - { kind: take, card: mas-56 }
      - { kind: hold, card: medieval-sword, instead: flashlight }
      - { kind: hold, card: mas-56, instead: night-vision-goggles }
      - { kind: done }
      - { kind: hold, card: hunting-rifle, instead: saber }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: mas-56 }
      - { kind: take, card: smg-mat-49 }
      - { kind: hold, card: smg-mat-49, instead: flashlight }
      - { kind: done }
      - { kind: done }
    hash: 12316c613d8eb276
    log: []
  - round: 7
    answers:
      - { kind: move, to: D5 }
      - { kind: melee, with: prized-katana, at: D5 }
      - { kind: zombie, zombie: marie-antoinette }
      - { kind: melee, with: prized-katana, at: D5 }
      - { kind: ranged, with: famas, all-out: true, at: B5 }
      - { kind: search }
      - { kind: hold, card: double-barrel, instead: molotov }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: end-turn }
      - { kind: melee, with: chainsaw, at: C5 }
      - { kind: move, to: D5 }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: search }
      - { kind: discard, card: improvised-spear }
      - { kind: discard, card: baguette }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: D5 }
      - { kind: search }
      - { kind: discard, card: croissant }
      - { kind: discard, card: mas-56 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: melee, with: chainsaw, at: C5 }
      - { kind: search }
      - { kind: discard, card: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: survivor, survivor: wanda }
    hash: f95bdd79e97665d7
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: charge, to: C5 }
      - { kind: melee, with: fire-axe, at: C5 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: fire-axe }
      - { kind: done }
      - { kind: ranged, with: molotov, at: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: D5 }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: discard, card: pistol-r51 }
      - { kind: hold, card: famas, instead: flashlight }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: smg-mat-49 }
      - { kind: discard, card: night-vision-goggles }
      - { kind: hold, card: hunting-rifle, instead: flashlight }
      - { kind: done }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: "E5" }
      - { kind: decline }
      - { kind: zombie, zombie: brute }
      - { kind: zombie, zombie: brute }
      - { kind: ranged, with: hunting-rifle, at: "E5" }
      - { kind: decline }
      - { kind: move, to: C5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: trade, with: lou }
      - { kind: give, card: mas-56 }
      - { kind: done }
      - { kind: hold, card: mas-56, instead: double-barrel }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: baguette }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: end-turn }
    hash: 12d698c342a12b88
    log: []
  - round: 9
    answers:
      - { kind: move, to: D5 }
      - { kind: melee, with: chainsaw, at: D5 }
      - { kind: search }
      - { kind: discard, card: improvised-spear }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: bayoneta }
      - { kind: done }
      - { kind: melee, with: medieval-sword, at: C5 }
      - { kind: ranged, with: famas, at: B5 }
      - { kind: move, to: D5 }
      - { kind: ranged, with: famas, at: "E5" }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: discard, card: croissant }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: give, card: hunting-rifle }
      - { kind: take, card: mas-56 }
      - { kind: hold, card: mas-56, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: hunting-rifle, instead: chefs-knife }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: mas-56 }
      - { kind: take, card: pistol-r51 }
      - { kind: hold, card: pistol-r51, instead: molotov }
      - { kind: done }
      - { kind: hold, card: smg-mat-49, instead: corkscrew }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: chefs-knife }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: chefs-knife }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: end-turn }
    hash: ebaaedc23db3e561
    log: []
