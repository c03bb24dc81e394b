format: 1
kind: replay
title: Lorànt, the Hero
of:
  id: m07-lorant-the-hero
  pack: pariz
  hash: 9b4176fdd892c845
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: d9e05310b6653bb0
    log: []
  - round: 1
    answers:
      - { kind: move, to: A3 }
      - { kind: take-crate }
      - { kind: take-objective, objective: objective.1 }
      - { kind: done }
      - { kind: explore, side: south }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: move, to: B4 }
      - { kind: move, to: B5 }
      - { kind: take-crate }
      - { kind: move, to: B4 }
      - { kind: move, to: B5 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: A5 }
      - { kind: move, to: B4 }
      - { kind: melee, with: flagpole, at: B5 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: B5 }
      - { kind: search }
      - { kind: ranged, with: pistol-r51, all-out: true, at: A5 }
    hash: f7a61f4aa652c1f0
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: move, to: B4 }
      - { kind: move, to: B5 }
      - { kind: end-turn }
      - { kind: melee, with: corkscrew, at: B5 }
      - { kind: search }
      - { kind: trade, with: marianne }
      - { kind: give, card: corkscrew }
      - { kind: done }
      - { kind: search }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: corkscrew }
      - { kind: take, card: double-barrel }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: give, card: baguette }
      - { kind: take, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: baguette, instead: croissant }
      - { kind: done }
      - { kind: melee, with: flagpole, at: B3 }
      - { kind: decline }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: flashlight }
      - { kind: done }
      - { kind: trade, with: nadia }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: hold, card: pistol-r51, instead: molotov }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: medieval-sword }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: flashlight }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: move, to: B4 }
    hash: 24cd41241f40e41c
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: trade, with: marianne }
      - { kind: take, card: double-barrel }
      - { kind: hold, card: double-barrel, instead: molotov }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: trade, with: lou }
      - { kind: give, card: medieval-sword }
      - { kind: take, card: mas-56 }
      - { kind: done }
      - { kind: hold, card: medieval-sword, instead: croissant }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: smg-mat-49, instead: pistol-r51 }
      - { kind: done }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: flagpole }
      - { kind: done }
      - { kind: ranged, with: molotov, at: B4 }
      - { kind: trade, with: lou }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: hold, card: pistol-r51, instead: baguette }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, at: B4 }
      - { kind: ranged, with: smg-mat-49, at: B4 }
      - { kind: end-turn }
      - { kind: move, to: B4 }
      - { kind: rescue, survivor: lili }
      - { kind: move, to: B5 }
      - { kind: end-turn }
    hash: 2f47bfd44f71bae3
    log: []
  - round: 4
    answers:
      - { kind: melee, with: saber, at: B5 }
      - { kind: end-turn }
      - { kind: melee, with: saber, at: B5 }
      - { kind: zombie, zombie: brute }
      - { kind: zombie, zombie: brute }
      - { kind: end-turn }
      - { kind: melee, with: saber, at: B5 }
      - { kind: melee, with: flagpole, at: B5 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: B4 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: B4 }
      - { kind: accept }
      - { kind: melee, with: flagpole, all-out: true, at: B4 }
      - { kind: decline }
      - { kind: melee, with: fire-axe, all-out: true, at: B5 }
      - { kind: trade, with: nadia }
      - { kind: give, card: smg-mat-49 }
      - { kind: take, card: flagpole }
      - { kind: hold, card: flagpole, instead: flashlight }
      - { kind: done }
      - { kind: melee, with: flagpole, all-out: true, at: B4 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: melee, with: flagpole, at: B4 }
      - { kind: end-turn }
      - { kind: melee, with: medieval-sword, at: B5 }
      - { kind: search }
      - { kind: hold, card: hunting-rifle, instead: pistol-r51 }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: hunting-rifle }
      - { kind: hold, card: pistol-r51, instead: croissant }
      - { kind: done }
      - { kind: hold, card: hunting-rifle, instead: pistol-r51 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: A5 }
      - { kind: move, to: A4 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: hold, card: army-sniper-rifle, instead: double-barrel }
      - { kind: done }
      - { kind: survivor, survivor: nadia }
    hash: a43171a0f970ae40
    log: []
  - round: 5
    answers:
      - { kind: end-turn }
      - { kind: melee, with: flagpole, all-out: true, at: B5 }
      - { kind: trade, with: lou }
      - { kind: take, card: baguette }
      - { kind: hold, card: baguette, instead: flashlight }
      - { kind: done }
      - { kind: done }
      - { kind: melee, with: baguette, all-out: true, at: B5 }
      - { kind: trade, with: marianne }
      - { kind: give, card: hunting-rifle }
      - { kind: take, card: mas-56 }
      - { kind: hold, card: mas-56, instead: flashlight }
      - { kind: done }
      - { kind: end-turn }
      - { kind: melee, with: medieval-sword, all-out: true, at: B5 }
      - { kind: move, to: A5 }
      - { kind: explore, side: west }
      - { kind: survivor, survivor: wanda }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A5 }
      - { kind: trade, with: lou }
      - { kind: give, card: corkscrew }
      - { kind: give, card: double-barrel }
      - { kind: hold, card: bayoneta, instead: molotov }
      - { kind: done }
      - { kind: hold, card: double-barrel, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: A5 }
      - { kind: move, to: -A5 }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: wanda }
    hash: 3ecb4f3edd1e1ef0
    log: []
  - round: 6
    answers:
      - { kind: use-skill, power: sprint, to: -A4 }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: mas-56 }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: -A4 }
      - { kind: use-skill, power: charge, to: -B5 }
      - { kind: move, to: -C5 }
      - { kind: move, to: -C6 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: option, option: Beat the halt }
      - { kind: move, to: -C5 }
      - { kind: end-turn }
      - { kind: ranged, with: army-sniper-rifle, at: -B5 }
      - { kind: move, to: -A5 }
      - { kind: move, to: -B5 }
      - { kind: end-turn }
      - { kind: move, to: -B5 }
      - { kind: move, to: -C5 }
      - { kind: explore, side: west }
      - { kind: move, to: A5 }
      - { kind: move, to: -A5 }
      - { kind: move, to: -B5 }
    hash: 02a49bbc1ffc759a
    log: []
  - round: 7
    answers:
      - { kind: move, to: -D5 }
      - { kind: move, to: -D6 }
      - { kind: take-crate }
      - { kind: hold, card: automatic-shotgun, instead: double-barrel }
      - { kind: done }
      - { kind: move, to: -D5 }
      - { kind: end-turn }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: -B6 }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: -B6 }
      - { kind: move, to: -C5 }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: A5 }
      - { kind: move, to: -D5 }
      - { kind: move, to: "-E5" }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: "-E4" }
      - { kind: move, to: -C5 }
      - { kind: move, to: -D5 }
      - { kind: move, to: "-E5" }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: -C5 }
      - { kind: move, to: -D5 }
      - { kind: move, to: "-E5" }
      - { kind: end-turn }
      - { kind: survivor, survivor: marianne }
    hash: e7cc24bbfd26413a
    log: []
  - round: 8
    answers:
      - { kind: move, to: "-E5" }
      - { kind: move, to: -F5 }
      - { kind: take-objective, objective: delamarre }
      - { kind: search }
      - { kind: discard, card: croissant }
      - { kind: done }
      - { kind: escape }
      - { kind: move, to: -D5 }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: -B5 }
      - { kind: move, to: "-E5" }
      - { kind: move, to: -F5 }
      - { kind: escape }
      - { kind: move, to: -F5 }
      - { kind: ranged, with: hunting-rifle, at: "-E5" }
      - { kind: escape }
      - { kind: move, to: -F5 }
      - { kind: escape }
      - { kind: move, to: -F5 }
      - { kind: escape }
    hash: 532a9c9398a23611
    log: []
