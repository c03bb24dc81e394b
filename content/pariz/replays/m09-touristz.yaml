format: 1
kind: replay
title: Touristz
of:
  id: m09-touristz
  pack: pariz
  hash: 8b4658578875e6f9
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 8a5cf029e1608b6f
    log: []
  - round: 1
    answers:
      - { kind: move, to: G5 }
      - { kind: move, to: H6 }
      - { kind: open-door, door: door.7 }
      - { kind: move, to: G5 }
      - { kind: move, to: H6 }
      - { kind: ranged, with: mas-56, at: G5 }
      - { kind: end-turn }
      - { kind: move, to: G5 }
      - { kind: melee, with: corkscrew, at: G5 }
      - { kind: melee, with: corkscrew, all-out: true, at: G5 }
      - { kind: move, to: G5 }
      - { kind: move, to: H6 }
      - { kind: make-noise }
      - { kind: move, to: G5 }
      - { kind: move, to: H6 }
      - { kind: make-noise }
      - { kind: use-skill, power: sprint, to: H5 }
      - { kind: take-objective, objective: the-grille-key }
      - { kind: ranged, with: pistol-r51, all-out: true, at: H5 }
    hash: c14fcf46af351844
    log: []
  - round: 2
    answers:
      - { kind: ranged, with: mas-56, all-out: true, at: H5 }
      - { kind: move, to: H5 }
      - { kind: take-crate }
      - { kind: end-turn }
      - { kind: melee, with: corkscrew, at: G5 }
      - { kind: search }
      - { kind: move, to: H6 }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: rescue, survivor: wanda }
      - { kind: end-turn }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: zone, zone: A5 }
    hash: f8d2b67f89211c49
    log: []
  - round: 3
    answers:
      - { kind: ranged, with: smg-mat-49, at: G5 }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: hold, card: famas, instead: smg-mat-49 }
      - { kind: done }
      - { kind: search }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: famas }
      - { kind: hold, card: famas, instead: mandarina }
      - { kind: done }
      - { kind: make-noise }
      - { kind: use, card: mandarina, for: actions }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: melee, with: flagpole, at: H5 }
      - { kind: accept }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: revolver-mr73 }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: mas-56 }
      - { kind: done }
      - { kind: hold, card: mas-56, instead: smg-mat-49 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: I4 }
    hash: 94ef59cd1ba63c3a
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H6 }
      - { kind: ranged, with: famas, at: G5 }
      - { kind: move, to: H6 }
      - { kind: move, to: I4 }
      - { kind: done }
      - { kind: melee, with: flagpole, at: I4 }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H6 }
      - { kind: ranged, with: smg-mat-49, at: J6 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H6 }
      - { kind: move, to: I4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H6 }
      - { kind: move, to: I4 }
      - { kind: zone, zone: B3 }
    hash: 481461059643529d
    log: []
  - round: 5
    answers:
      - { kind: move, to: J5 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: L4 }
      - { kind: accept }
      - { kind: ranged, with: hunting-rifle, at: L4 }
      - { kind: accept }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: G5 }
      - { kind: move, to: I4 }
      - { kind: ranged, with: smg-mat-49, at: L4 }
      - { kind: use-skill, power: charge, to: G5 }
      - { kind: melee, with: prized-katana, at: G5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H6 }
      - { kind: end-turn }
      - { kind: move, to: J5 }
      - { kind: open-door, door: door.8 }
      - { kind: ranged, with: mas-56, all-out: true, at: K4 }
      - { kind: ranged, with: famas, at: G5 }
      - { kind: move, to: I4 }
      - { kind: move, to: J5 }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: B3 }
    hash: ce0df6c7402d2d0d
    log: []
  - round: 6
    answers:
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: saber }
      - { kind: done }
      - { kind: ranged, with: molotov, at: I3 }
      - { kind: search }
      - { kind: hold, card: saber, instead: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: use-skill, power: charge, to: G5 }
      - { kind: melee, with: prized-katana, at: G5 }
      - { kind: move, to: G4 }
      - { kind: move, to: I4 }
      - { kind: move, to: J5 }
      - { kind: end-turn }
      - { kind: move, to: K4 }
      - { kind: move, to: J4 }
      - { kind: take-objective, objective: the-fireworks }
      - { kind: option, option: Pocket a small one }
      - { kind: done }
      - { kind: move, to: K4 }
      - { kind: move, to: L4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: L4 }
      - { kind: ranged, with: hunting-rifle, at: L3 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: zone, zone: G3 }
      - { kind: zone, zone: G3 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: G4 }
    hash: f6c10180b85cb5f7
    log: []
  - round: 7
    answers:
      - { kind: move, to: L4 }
      - { kind: reorganize }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, at: L3 }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: I4 }
      - { kind: melee, with: prized-katana, at: I4 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: double-barrel, at: G4 }
      - { kind: move, to: J5 }
      - { kind: end-turn }
      - { kind: take-crate }
      - { kind: done }
      - { kind: melee, with: corkscrew, at: K4 }
      - { kind: move, to: J5 }
      - { kind: move, to: L4 }
      - { kind: move, to: L3 }
      - { kind: special, rule: wreck-the-coaches }
      - { kind: move, to: K3 }
      - { kind: move, to: J5 }
      - { kind: move, to: I4 }
      - { kind: melee, with: flagpole, at: G4 }
      - { kind: accept }
      - { kind: zone, zone: G3 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: G4 }
    hash: ce00f9522bf24c8c
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: charge, to: I4 }
      - { kind: melee, with: prized-katana, at: I4 }
      - { kind: move, to: I3 }
      - { kind: ranged, with: double-barrel, all-out: true, at: I2 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: J5 }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: ranged, with: mas-56, at: I2 }
      - { kind: move, to: J3 }
      - { kind: move, to: I3 }
      - { kind: ranged, with: famas, at: I2 }
      - { kind: ranged, with: hunting-rifle, all-out: true, light: true, at: G4 }
      - { kind: decline }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: I2 }
      - { kind: decline }
      - { kind: move, to: I3 }
      - { kind: melee, with: flagpole, at: I2 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: move, to: J5 }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: trade, with: nadia }
      - { kind: give, card: smg-mat-49 }
      - { kind: done }
      - { kind: done }
      - { kind: zone, zone: A4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: "E3" }
      - { kind: zone, zone: "E3" }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E5" }
      - { kind: zone, zone: G3 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: D3 }
      - { kind: zone, zone: C3 }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: C4 }
    hash: e9fa769ad3f71bfb
    log: []
  - round: 9
    answers:
      - { kind: melee, with: corkscrew, all-out: true, at: I3 }
      - { kind: trade, with: nadia }
      - { kind: give, card: mas-56 }
      - { kind: take, card: smg-mat-49 }
      - { kind: hold, card: smg-mat-49, instead: charleville-musket }
      - { kind: done }
      - { kind: hold, card: mas-56, instead: flashlight }
      - { kind: done }
      - { kind: reorganize }
      - { kind: hold, card: charleville-musket, instead: smg-mat-49 }
      - { kind: done }
      - { kind: reorganize }
      - { kind: hold, card: smg-mat-49, instead: charleville-musket }
      - { kind: done }
      - { kind: melee, with: fire-axe, all-out: true, at: I3 }
      - { kind: end-turn }
      - { kind: melee, with: fire-axe, all-out: true, at: I3 }
      - { kind: end-turn }
      - { kind: melee, with: fire-axe, all-out: true, at: I3 }
      - { kind: end-turn }
      - { kind: trade, with: lou }
      - { kind: take, card: corkscrew }
      - { kind: hold, card: corkscrew, instead: revolver-mr73 }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: ranged, with: mas-56, all-out: true, at: G3 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: G3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: G3 }
      - { kind: decline }
      - { kind: melee, with: flagpole, all-out: true, at: I3 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: melee, with: saber, all-out: true, at: I3 }
      - { kind: melee, with: saber, at: I3 }
      - { kind: melee, with: saber, at: I3 }
      - { kind: make-noise }
      - { kind: use-skill, power: charge, to: "E3" }
      - { kind: melee, with: prized-katana, at: "E3" }
      - { kind: ranged, with: double-barrel, at: "E3" }
      - { kind: move, to: G3 }
      - { kind: move, to: I3 }
      - { kind: end-turn }
      - { kind: zone, zone: G3 }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: lili }
      - { kind: zone, zone: D3 }
      - { kind: zone, zone: A4 }
      - { kind: zone, zone: B5 }
    hash: f18a62fde05163a1
    log: []
  - round: 10
    answers:
      - { kind: melee, with: corkscrew, all-out: true, at: I3 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: famas, at: G3 }
      - { kind: ranged, with: famas, at: G3 }
      - { kind: melee, with: corkscrew, all-out: true, at: I3 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: melee, with: flagpole, all-out: true, at: I3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, all-out: true, at: I3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, all-out: true, at: I3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, all-out: true, at: I3 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: melee, with: saber, all-out: true, at: I3 }
      - { kind: melee, with: saber, all-out: true, at: I3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: melee, with: prized-katana, at: I3 }
      - { kind: move, to: G3 }
      - { kind: ranged, with: double-barrel, all-out: true, at: "E3" }
      - { kind: use-skill, power: charge, to: D3 }
      - { kind: melee, with: prized-katana, at: D3 }
      - { kind: end-turn }
      - { kind: move, to: G3 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: "E3" }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: "E3" }
      - { kind: move, to: I3 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: G3 }
      - { kind: zone, zone: A4 }
      - { kind: zone, zone: B5 }
    hash: d81875086a04a6dc
    log: []
  - round: 11
    answers:
      - { kind: ranged, with: mas-56, at: G3 }
      - { kind: decline }
      - { kind: reorganize }
      - { kind: done }
      - { kind: melee, with: chefs-knife, at: I3 }
      - { kind: accept }
      - { kind: melee, with: chefs-knife, all-out: true, at: I3 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: melee, with: saber, at: I3 }
      - { kind: melee, with: saber, at: I3 }
      - { kind: melee, with: saber, at: I3 }
      - { kind: move, to: G3 }
      - { kind: use-skill, power: charge, to: C3 }
      - { kind: melee, with: prized-katana, at: C3 }
      - { kind: melee, with: prized-katana, at: C3 }
      - { kind: skill, skill: extra-die-combat }
      - { kind: ranged, with: double-barrel, at: C4 }
      - { kind: move, to: D3 }
      - { kind: end-turn }
      - { kind: move, to: G3 }
      - { kind: move, to: "E3" }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: G3 }
      - { kind: move, to: "E3" }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: zone, zone: "E1" }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: C3 }
    hash: fbec4bf3d2ff1667
    log: []
  - round: 12
    answers:
      - { kind: melee, with: saber, all-out: true, at: G3 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: I3 }
      - { kind: melee, with: saber, all-out: true, at: I3 }
      - { kind: melee, with: saber, all-out: true, at: I3 }
      - { kind: melee, with: prized-katana, at: D3 }
      - { kind: use-skill, power: charge, to: C4 }
      - { kind: melee, with: prized-katana, all-out: true, at: C4 }
      - { kind: ranged, with: double-barrel, at: C3 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: D3 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: B3 }
      - { kind: skill, skill: free-move }
      - { kind: make-noise }
      - { kind: move, to: C4 }
      - { kind: move, to: "E4" }
      - { kind: make-noise }
      - { kind: move, to: D4 }
      - { kind: hold, card: bayoneta, instead: famas }
      - { kind: done }
      - { kind: move, to: C4 }
      - { kind: end-turn }
      - { kind: melee, with: chefs-knife, all-out: true, at: I3 }
      - { kind: decline }
      - { kind: skill, skill: free-ranged }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: lili }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: D3 }
      - { kind: zone, zone: A4 }
      - { kind: zone, zone: B5 }
      - { kind: zone, zone: B6 }
    hash: a2d534e155087931
    log: []
  - round: 13
    answers:
      - { kind: use-skill, power: charge, to: A3 }
      - { kind: melee, with: prized-katana, at: A3 }
      - { kind: melee, with: prized-katana, at: A3 }
      - { kind: special, rule: drop-the-grille }
      - { kind: move, to: B3 }
      - { kind: end-turn }
      - { kind: move, to: D4 }
      - { kind: move, to: "E4" }
      - { kind: move, to: F4 }
      - { kind: move, to: G4 }
      - { kind: move, to: D4 }
      - { kind: move, to: D6 }
      - { kind: move, to: F6 }
      - { kind: move, to: G5 }
      - { kind: end-turn }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: G1 }
      - { kind: zone, zone: "E3" }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: C4 }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: B6 }
    hash: c6b99280196106e1
    log: []
  - round: 14
    answers:
      - { kind: move, to: C3 }
      - { kind: move, to: D3 }
      - { kind: melee, with: prized-katana, at: D3 }
      - { kind: use-skill, power: charge, to: "E3" }
      - { kind: use, card: mandarina, for: actions }
      - { kind: move, to: G3 }
      - { kind: move, to: I4 }
      - { kind: ranged, with: smg-mat-49, at: I4 }
      - { kind: search }
      - { kind: hold, card: charleville-musket, instead: molotov }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, at: I4 }
      - { kind: end-turn }
      - { kind: melee, with: bayoneta, all-out: true, at: G5 }
      - { kind: ranged, with: army-sniper-rifle, at: F4 }
      - { kind: move, to: G4 }
      - { kind: move, to: I4 }
      - { kind: end-turn }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: "E1" }
    hash: 1d537c33bf0f3f2f
    log: []
  - round: 15
    answers:
      - { kind: move, to: J5 }
      - { kind: move, to: K4 }
      - { kind: move, to: J4 }
      - { kind: take-crate }
      - { kind: hold, card: molotov, instead: smg-mat-49 }
      - { kind: hold, card: automatic-shotgun, instead: charleville-musket }
      - { kind: done }
      - { kind: move, to: K4 }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: G4 }
      - { kind: search }
      - { kind: hold, card: famas, instead: flashlight }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: move, to: K4 }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: I3 }
      - { kind: melee, with: prized-katana, at: I3 }
      - { kind: move, to: I4 }
      - { kind: move, to: J5 }
      - { kind: move, to: K4 }
      - { kind: zone, zone: "E1" }
      - { kind: zone, zone: G3 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: I4 }
    hash: 581ecb54b8ab695f
    log: []
  - round: 16
    answers:
      - { kind: search }
      - { kind: discard, card: bayoneta }
      - { kind: hold, card: medieval-sword, instead: revolver-mr73 }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: medieval-sword }
      - { kind: done }
      - { kind: hold, card: medieval-sword, instead: molotov }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: I4 }
      - { kind: melee, with: prized-katana, at: I4 }
      - { kind: melee, with: prized-katana, at: I4 }
      - { kind: move, to: J5 }
      - { kind: move, to: K4 }
      - { kind: move, to: J4 }
      - { kind: search }
      - { kind: discard, card: charleville-musket }
      - { kind: done }
      - { kind: move, to: K4 }
      - { kind: move, to: J5 }
      - { kind: move, to: K6 }
      - { kind: discard, card: saber }
      - { kind: done }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: G4 }
    hash: d89ab5b6cc953b0d
    log: []
  - round: 17
    answers:
      - { kind: use-skill, power: charge, to: J5 }
      - { kind: melee, with: prized-katana, all-out: true, at: J5 }
      - { kind: skill, skill: medic }
      - { kind: ranged, with: double-barrel, all-out: true, at: I4 }
      - { kind: move, to: K6 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: automatic-shotgun }
      - { kind: hold, card: automatic-shotgun, instead: charleville-musket }
      - { kind: done }
      - { kind: hold, card: hk416-f, instead: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: medieval-sword }
      - { kind: done }
      - { kind: ranged, with: molotov, at: I4 }
      - { kind: make-noise }
      - { kind: move, to: K6 }
      - { kind: search }
      - { kind: discard, card: croissant }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: move, to: K6 }
      - { kind: end-turn }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: I4 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: I4 }
    hash: b70137e248ebc4b3
    log: []
  - round: 18
    answers:
      - { kind: ranged, with: automatic-shotgun, at: J5 }
      - { kind: use-skill, power: charge, to: J5 }
      - { kind: ranged, with: automatic-shotgun, at: J5 }
      - { kind: melee, with: prized-katana, at: J5 }
      - { kind: move, to: K6 }
      - { kind: reorganize }
      - { kind: hold, card: medieval-sword, instead: smg-mat-49 }
      - { kind: done }
      - { kind: melee, with: medieval-sword, at: K6 }
      - { kind: melee, with: medieval-sword, at: K6 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: J5 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: famas }
      - { kind: done }
      - { kind: ranged, with: molotov, at: I4 }
      - { kind: skill, skill: extra-die-melee }
      - { kind: move, to: K6 }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: D4 }
    hash: d878c397968f21ff
    log: []
  - round: 19
    answers:
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: J5 }
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: J5 }
      - { kind: use-skill, power: charge, to: J5 }
      - { kind: melee, with: prized-katana, at: J5 }
      - { kind: move, to: K4 }
      - { kind: move, to: J5 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I4 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I4 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I4 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I4 }
      - { kind: skill, skill: extra-damage-ranged }
      - { kind: reorganize }
      - { kind: hold, card: famas, instead: flashlight }
      - { kind: done }
      - { kind: ranged, with: famas, at: J6 }
      - { kind: ranged, with: famas, all-out: true, at: J6 }
      - { kind: move, to: J5 }
      - { kind: zone, zone: I4 }
      - { kind: zone, zone: I4 }
    hash: f5c67a2880abbf18
    log: []
  - round: 20
    answers:
      - { kind: use-skill, power: charge, to: J6 }
      - { kind: melee, with: prized-katana, at: J6 }
      - { kind: melee, with: prized-katana, at: J6 }
      - { kind: move, to: H6 }
      - { kind: melee, with: prized-katana, at: H6 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I4 }
      - { kind: move, to: I4 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I4 }
      - { kind: ranged, with: hk416-f, at: I4 }
      - { kind: ranged, with: hk416-f, at: G4 }
      - { kind: melee, with: medieval-sword, at: J5 }
      - { kind: end-turn }
      - { kind: move, to: I4 }
      - { kind: melee, with: medieval-sword, at: I4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: revolver-mr73 }
      - { kind: hold, card: chainsaw, instead: medieval-sword }
      - { kind: done }
      - { kind: zone, zone: F4 }
      - { kind: survivor, survivor: marianne }
    hash: 1c72a4330ac58e2d
    log: []
  - round: 21
    answers:
      - { kind: ranged, with: hk416-f, at: I3 }
      - { kind: move, to: I3 }
      - { kind: move, to: I2 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I1 }
      - { kind: move, to: I3 }
      - { kind: melee, with: chainsaw, at: I4 }
      - { kind: move, to: I3 }
      - { kind: ranged, with: famas, all-out: true, at: I1 }
      - { kind: ranged, with: famas, at: I1 }
      - { kind: use-skill, power: charge, to: G5 }
      - { kind: melee, with: prized-katana, at: G5 }
      - { kind: move, to: G4 }
      - { kind: move, to: G3 }
      - { kind: move, to: I3 }
      - { kind: zone, zone: C3 }
      - { kind: zone, zone: D3 }
      - { kind: zone, zone: "E3" }
      - { kind: zone, zone: "E3" }
    hash: 18b948996804c073
    log: []
  - round: 22
    answers:
      - { kind: ranged, with: famas, all-out: true, at: I1 }
      - { kind: trade, with: lou }
      - { kind: give, card: chainsaw }
      - { kind: take, card: charleville-musket }
      - { kind: hold, card: charleville-musket, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: double-barrel, instead: chainsaw }
      - { kind: done }
      - { kind: ranged, with: charleville-musket, all-out: true, at: "E3" }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: smg-mat-49 }
      - { kind: hold, card: smg-mat-49, instead: charleville-musket }
      - { kind: done }
      - { kind: done }
      - { kind: use-skill, power: charge, to: I2 }
      - { kind: melee, with: prized-katana, at: I2 }
      - { kind: ranged, with: double-barrel, all-out: true, at: I1 }
      - { kind: move, to: I3 }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: prized-katana }
      - { kind: done }
      - { kind: hold, card: prized-katana, instead: medieval-sword }
      - { kind: done }
      - { kind: move, to: I2 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I1 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I1 }
      - { kind: ranged, with: hk416-f, all-out: true, at: I1 }
      - { kind: move, to: I3 }
      - { kind: zone, zone: C3 }
      - { kind: zone, zone: A4 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E5" }
      - { kind: zone, zone: C4 }
    hash: 1262f20204dfbaea
    log: []
  - round: 23
    answers:
      - { kind: use-skill, power: charge, to: I2 }
      - { kind: melee, with: chainsaw, all-out: true, at: I2 }
      - { kind: open-door, door: east-turnstile }
      - { kind: zone, zone: F4 }
      - { kind: move, to: H2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: I2 }
      - { kind: move, to: H2 }
      - { kind: move, to: G2 }
      - { kind: move, to: F2 }
      - { kind: ranged, with: hk416-f, at: "E2" }
      - { kind: melee, with: chainsaw, at: I3 }
      - { kind: move, to: I2 }
      - { kind: move, to: H2 }
      - { kind: move, to: G2 }
      - { kind: zone, zone: C3 }
      - { kind: zone, zone: "E3" }
      - { kind: zone, zone: D3 }
    hash: 05a5df60efcf3e77
    log: []
  - round: 24
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: prized-katana, at: F2 }
      - { kind: end-turn }
      - { kind: take-objective, objective: delamarre }
      - { kind: option, option: Pull him back from the rail }
    hash: 345d910bbd2a2a47
    log: []
