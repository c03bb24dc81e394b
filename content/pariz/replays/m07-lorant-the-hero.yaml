format: 1
kind: replay
title: Lorànt, the Hero
of:
  id: m07-lorant-the-hero
  pack: pariz
  hash: d63e511c912645bd
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: cb3a4cd64fe1d219
    log: []
  - round: 1
    answers:
      - { kind: move, to: A3 }
      - { kind: take-crate }
      - { kind: move, to: B3 }
      - { kind: trade, with: lili }
      - { kind: take, card: prized-katana }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: trade, with: lou }
      - { kind: take, card: mas-56 }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: molotov }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: trade, with: lou }
      - { kind: give, card: revolver-mr73 }
      - { kind: take, card: prized-katana }
      - { kind: done }
      - { kind: hold, card: revolver-mr73, instead: molotov }
      - { kind: done }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: end-turn }
    hash: 5cbcbb77d48f1e49
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: revolver-mr73 }
      - { kind: done }
      - { kind: ranged, with: molotov, at: B2 }
      - { kind: move, to: A3 }
      - { kind: move, to: B3 }
      - { kind: melee, with: corkscrew, all-out: true, at: B3 }
      - { kind: melee, with: corkscrew, all-out: true, at: B3 }
      - { kind: move, to: B3 }
      - { kind: melee, with: prized-katana, at: B3 }
      - { kind: explore, side: south }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: melee, with: flagpole, all-out: true, at: B2 }
      - { kind: decline }
      - { kind: melee, with: flagpole, all-out: true, at: B2 }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: trade, with: lili }
      - { kind: give, card: smg-mat-49 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: survivor, survivor: wanda }
    hash: f949ca589a4d58b3
    log: []
  - round: 3
    answers:
      - { kind: move, to: B4 }
      - { kind: melee, with: corkscrew, all-out: true, at: B4 }
      - { kind: ranged, with: mas-56, all-out: true, light: true, at: B3 }
      - { kind: survivor, survivor: nadia }
      - { kind: trade, with: lili }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: croissant }
      - { kind: done }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: melee, with: flagpole, all-out: true, at: B2 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: B2 }
      - { kind: accept }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: melee, with: medieval-sword, at: B3 }
      - { kind: melee, with: medieval-sword, at: B3 }
      - { kind: melee, with: medieval-sword, at: B3 }
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: melee, with: fire-axe, at: B3 }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: tiger-sam }
      - { kind: survivor, survivor: lou }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: lili }
    hash: 310992352dd86b5f
    log: []
  - round: 4
    answers:
      - { kind: use, card: croissant, for: heal }
      - { kind: move, to: B4 }
      - { kind: melee, with: flagpole, all-out: true, at: B4 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: B4 }
      - { kind: accept }
      - { kind: melee, with: flagpole, all-out: true, at: B4 }
      - { kind: decline }
      - { kind: ranged, with: double-barrel, all-out: true, at: B2 }
      - { kind: accept }
      - { kind: melee, with: medieval-sword, at: B3 }
      - { kind: move, to: B4 }
      - { kind: rescue, survivor: wanda }
      - { kind: use-skill, power: charge, to: B5 }
      - { kind: melee, with: fire-axe, all-out: true, at: B5 }
      - { kind: take-crate }
      - { kind: hold, card: revolver-mr73, instead: molotov }
      - { kind: done }
      - { kind: move, to: A5 }
      - { kind: move, to: A4 }
      - { kind: ranged, with: mas-56, all-out: true, at: B5 }
      - { kind: ranged, with: mas-56, at: B5 }
      - { kind: move, to: B5 }
      - { kind: move, to: A5 }
      - { kind: end-turn }
    hash: e39c55542cef259d
    log: []
  - round: 5
    answers:
      - { kind: move, to: B5 }
      - { kind: move, to: A5 }
      - { kind: melee, with: medieval-sword, all-out: true, at: A5 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: hold, card: army-sniper-rifle, instead: revolver-mr73 }
      - { kind: done }
      - { kind: skill, skill: extra-die-combat }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: A5 }
      - { kind: use-skill, power: charge, to: A5 }
      - { kind: melee, with: fire-axe, all-out: true, at: A5 }
      - { kind: make-noise }
      - { kind: ranged, with: mas-56, all-out: true, at: A4 }
      - { kind: ranged, with: mas-56, all-out: true, at: A4 }
      - { kind: ranged, with: mas-56, at: A4 }
      - { kind: explore, side: west }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 51b7ddca073bafb2
    log: []
  - round: 6
    answers:
      - { kind: move, to: -A5 }
      - { kind: move, to: -B5 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: -B5 }
      - { kind: use-skill, power: charge, to: -B5 }
      - { kind: melee, with: fire-axe, all-out: true, at: -B5 }
      - { kind: melee, with: fire-axe, all-out: true, at: -B5 }
      - { kind: melee, with: fire-axe, all-out: true, at: -B5 }
      - { kind: move, to: -C5 }
      - { kind: move, to: -A5 }
      - { kind: move, to: -B5 }
      - { kind: move, to: -C5 }
      - { kind: move, to: -C6 }
    hash: ae59fd2955864fcc
    log: []
  - round: 7
    answers:
      - { kind: move, to: -C5 }
      - { kind: move, to: -C6 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: option, option: Beat the halt }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: corkscrew }
      - { kind: done }
      - { kind: use-skill, power: charge, to: -C6 }
      - { kind: melee, with: fire-axe, all-out: true, at: -C6 }
      - { kind: melee, with: fire-axe, all-out: true, at: -C6 }
      - { kind: melee, with: fire-axe, at: -C6 }
      - { kind: search }
      - { kind: hold, card: revolver-mr73, instead: improvised-spear }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: take, card: improvised-spear }
      - { kind: hold, card: improvised-spear, instead: flashlight }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: saber, instead: improvised-spear }
      - { kind: done }
      - { kind: end-turn }
    hash: 5b5c6c27fc7e7c93
    log: []
  - round: 8
    answers:
      - { kind: melee, with: fire-axe, all-out: true, at: -C6 }
      - { kind: zombie, zombie: runner }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: revolver-mr73 }
      - { kind: done }
      - { kind: ranged, with: molotov, at: -C5 }
      - { kind: skill, skill: medic }
      - { kind: melee, with: fire-axe, all-out: true, at: -C6 }
      - { kind: end-turn }
      - { kind: move, to: -C5 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: saber }
      - { kind: done }
      - { kind: ranged, with: molotov, at: -B5 }
      - { kind: skill, skill: free-move }
      - { kind: explore, side: west }
      - { kind: move, to: -D5 }
      - { kind: move, to: -C5 }
      - { kind: move, to: -D5 }
      - { kind: move, to: "-E5" }
      - { kind: move, to: -F5 }
    hash: 9c3d44ba6bcca8b0
    log: []
  - round: 9
    answers:
      - { kind: move, to: "-E5" }
      - { kind: ranged, with: mas-56, all-out: true, at: -D5 }
      - { kind: ranged, with: mas-56, all-out: true, at: -D5 }
      - { kind: move, to: -F5 }
      - { kind: take-objective, objective: delamarre }
      - { kind: end-turn }
      - { kind: search }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: -D5 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: -D5 }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 7ac9eca2ce80c1a6
    log: []
  - round: 10
    answers:
      - { kind: escape }
      - { kind: escape }
    hash: 0bd6c08ebd7a1762
    log: []
