format: 1
kind: replay
title: Touristz
of:
  id: m09-touristz
  pack: pariz
  hash: 656e2e3d3cca111a
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 366e126bd72c7e6f
    log: []
  - round: 1
    answers:
      - { kind: move, to: G5 }
      - { kind: move, to: H6 }
      - { kind: open-door, door: door.7 }
      - { kind: use-skill, power: charge, to: G5 }
      - { kind: move, to: H6 }
      - { kind: move, to: H5 }
      - { kind: take-objective, objective: the-grille-key }
      - { kind: move, to: G5 }
      - { kind: melee, with: corkscrew, at: G5 }
      - { kind: move, to: H6 }
      - { kind: move, to: G5 }
      - { kind: move, to: H6 }
      - { kind: end-turn }
      - { kind: move, to: G5 }
      - { kind: move, to: H6 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: H5 }
      - { kind: take-crate }
      - { kind: search }
      - { kind: done }
    hash: 739e8a71fe64730f
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: move, to: H6 }
      - { kind: move, to: I4 }
      - { kind: hold, card: hunting-rifle, instead: mandarina }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: I4 }
      - { kind: move, to: J5 }
      - { kind: open-door, door: door.8 }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: move, to: H6 }
      - { kind: melee, with: flagpole, at: G5 }
      - { kind: accept }
      - { kind: move, to: I4 }
      - { kind: trade, with: lou }
      - { kind: take, card: mas-56 }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: famas, instead: pistol-r51 }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: J5 }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: famas }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: take, card: revolver-mr73 }
      - { kind: done }
      - { kind: ranged, with: revolver-mr73, at: G5 }
      - { kind: move, to: I4 }
    hash: dee01562d1959003
    log: []
  - round: 3
    answers:
      - { kind: move, to: K4 }
      - { kind: search }
      - { kind: melee, with: corkscrew, all-out: true, at: K4 }
      - { kind: ranged, with: smg-mat-49, at: H6 }
      - { kind: move, to: I4 }
      - { kind: move, to: J5 }
      - { kind: melee, with: flagpole, all-out: true, at: J5 }
      - { kind: decline }
      - { kind: move, to: J5 }
      - { kind: move, to: K4 }
      - { kind: use-skill, power: sprint, to: J4 }
      - { kind: take-objective, objective: the-fireworks }
      - { kind: option, option: Pocket a small one }
      - { kind: done }
      - { kind: take-crate }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: move, to: K4 }
      - { kind: take-crate }
      - { kind: hold, card: army-sniper-rifle, instead: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: move, to: K4 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: zone, zone: G4 }
    hash: d12792161fb8ddaf
    log: []
  - round: 4
    answers:
      - { kind: ranged, with: smg-mat-49, at: J5 }
      - { kind: ranged, with: smg-mat-49, at: J5 }
      - { kind: move, to: L4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: move, to: L4 }
      - { kind: use-skill, power: sprint, to: L4 }
      - { kind: trade, with: marianne }
      - { kind: give, card: smg-mat-49 }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: move, to: L4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: move, to: L4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: mas-56, instead: famas }
      - { kind: done }
      - { kind: move, to: J5 }
      - { kind: move, to: L4 }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: G4 }
    hash: f0fc150dff10bf59
    log: []
  - round: 5
    answers:
      - { kind: move, to: L3 }
      - { kind: special, rule: wreck-the-coaches }
      - { kind: move, to: K3 }
      - { kind: use-skill, power: sprint, to: I4 }
      - { kind: melee, with: prized-katana, at: I4 }
      - { kind: move, to: I3 }
      - { kind: move, to: J5 }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: move, to: J5 }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: end-turn }
      - { kind: move, to: J5 }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: move, to: J5 }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: zone, zone: C3 }
      - { kind: zone, zone: G3 }
      - { kind: zone, zone: G4 }
    hash: 07193e3b0b9c4d54
    log: []
  - round: 6
    answers:
      - { kind: trade, with: lili }
      - { kind: give, card: prized-katana }
      - { kind: take, card: chainsaw }
      - { kind: hold, card: chainsaw, instead: molotov }
      - { kind: done }
      - { kind: hold, card: prized-katana, instead: revolver-mr73 }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: J2 }
      - { kind: end-turn }
      - { kind: trade, with: lou }
      - { kind: give, card: prized-katana }
      - { kind: done }
      - { kind: hold, card: prized-katana, instead: mandarina }
      - { kind: done }
      - { kind: move, to: I2 }
      - { kind: move, to: J2 }
      - { kind: use-skill, power: charge, to: I2 }
      - { kind: move, to: J2 }
      - { kind: ranged, with: hunting-rifle, at: I2 }
      - { kind: ranged, with: hunting-rifle, at: I2 }
      - { kind: end-turn }
      - { kind: move, to: I2 }
      - { kind: open-door, door: east-turnstile }
      - { kind: move, to: J2 }
      - { kind: ranged, with: smg-mat-49, at: G3 }
      - { kind: move, to: J3 }
      - { kind: move, to: J2 }
      - { kind: move, to: J3 }
      - { kind: move, to: J2 }
      - { kind: melee, with: flagpole, all-out: true, at: I2 }
      - { kind: accept }
      - { kind: zone, zone: J1 }
      - { kind: zone, zone: G3 }
    hash: 6ed50ec261492281
    log: []
  - round: 7
    answers:
      - { kind: melee, with: fire-axe, all-out: true, at: J2 }
      - { kind: zombie, zombie: brute }
      - { kind: melee, with: fire-axe, all-out: true, at: J2 }
      - { kind: zombie, zombie: brute }
      - { kind: move, to: J3 }
      - { kind: use-skill, power: charge, to: I3 }
      - { kind: melee, with: prized-katana, at: I3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: G3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: G3 }
      - { kind: discard, card: repair-kit }
      - { kind: move, to: J3 }
      - { kind: end-turn }
      - { kind: melee, with: corkscrew, all-out: true, at: J2 }
      - { kind: melee, with: corkscrew, all-out: true, at: J2 }
      - { kind: move, to: J3 }
      - { kind: move, to: J3 }
      - { kind: end-turn }
      - { kind: ranged, with: mas-56, light: true, at: J1 }
      - { kind: decline }
      - { kind: move, to: J3 }
      - { kind: end-turn }
      - { kind: move, to: J3 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: famas }
      - { kind: hold, card: famas, instead: pistol-r51 }
      - { kind: done }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: nadia }
      - { kind: zone, zone: J1 }
      - { kind: zone, zone: G3 }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: tiger-sam }
      - { kind: survivor, survivor: nadia }
    hash: f93324b0a5249638
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: charge, to: I2 }
      - { kind: melee, with: prized-katana, at: I2 }
      - { kind: move, to: I3 }
      - { kind: melee, with: prized-katana, at: I3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: J3 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: end-turn }
      - { kind: melee, with: corkscrew, all-out: true, at: J3 }
      - { kind: move, to: I3 }
      - { kind: ranged, with: mas-56, at: I4 }
      - { kind: end-turn }
      - { kind: melee, with: flagpole, at: J3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: J3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: J3 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: G3 }
      - { kind: melee, with: chainsaw, at: G3 }
      - { kind: move, to: I3 }
      - { kind: move, to: I3 }
      - { kind: ranged, with: army-sniper-rifle, at: I4 }
      - { kind: move, to: J3 }
      - { kind: survivor, survivor: lili }
      - { kind: survivor, survivor: marianne }
      - { kind: zone, zone: G4 }
    hash: f8b7a61d20c2499e
    log: []
  - round: 9
    answers:
      - { kind: ranged, with: mas-56, at: G3 }
      - { kind: ranged, with: mas-56, at: G3 }
      - { kind: trade, with: wanda }
      - { kind: take, card: famas }
      - { kind: done }
      - { kind: hold, card: pistol-r51, instead: molotov }
      - { kind: done }
      - { kind: melee, with: flagpole, all-out: true, at: J3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: J3 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: melee, with: chainsaw, at: I3 }
      - { kind: move, to: J3 }
      - { kind: rescue, survivor: marianne }
      - { kind: end-turn }
      - { kind: move, to: I3 }
      - { kind: move, to: J3 }
      - { kind: end-turn }
      - { kind: move, to: J3 }
      - { kind: trade, with: nadia }
      - { kind: give, card: hunting-rifle }
      - { kind: take, card: mas-56 }
      - { kind: hold, card: mas-56, instead: charleville-musket }
      - { kind: done }
      - { kind: hold, card: hunting-rifle, instead: flashlight }
      - { kind: done }
      - { kind: end-turn }
      - { kind: survivor, survivor: lou }
      - { kind: survivor, survivor: wanda }
      - { kind: zone, zone: G3 }
    hash: 6439c78332406c92
    log: []
  - round: 10
    answers:
      - { kind: ranged, with: hunting-rifle, all-out: true, at: I3 }
      - { kind: decline }
      - { kind: zombie, zombie: brute }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: I3 }
      - { kind: accept }
      - { kind: move, to: K3 }
      - { kind: end-turn }
      - { kind: move, to: I3 }
      - { kind: melee, with: chainsaw, all-out: true, at: I3 }
      - { kind: move, to: G3 }
      - { kind: move, to: I3 }
      - { kind: move, to: G3 }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: "E3" }
      - { kind: use-skill, power: charge, to: J2 }
      - { kind: melee, with: prized-katana, at: J2 }
      - { kind: melee, with: prized-katana, at: J2 }
      - { kind: move, to: I2 }
      - { kind: move, to: I3 }
      - { kind: end-turn }
      - { kind: move, to: I2 }
      - { kind: ranged, with: famas, at: I1 }
      - { kind: move, to: I3 }
      - { kind: end-turn }
      - { kind: survivor, survivor: tiger-sam }
    hash: 22624023799c6eb2
    log: []
  - round: 11
    answers:
      - { kind: move, to: L3 }
      - { kind: move, to: K3 }
      - { kind: move, to: J3 }
      - { kind: melee, with: flagpole, at: I3 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: D2 }
      - { kind: melee, with: chainsaw, at: D2 }
      - { kind: melee, with: chainsaw, at: D2 }
      - { kind: melee, with: chainsaw, all-out: true, at: D2 }
      - { kind: ranged, with: army-sniper-rifle, at: I3 }
      - { kind: ranged, with: army-sniper-rifle, at: I3 }
      - { kind: move, to: "E3" }
      - { kind: melee, with: prized-katana, at: I3 }
      - { kind: skill, skill: extra-die-combat }
      - { kind: rescue, survivor: tiger-sam }
      - { kind: use-skill, power: charge, to: I1 }
      - { kind: melee, with: prized-katana, at: I1 }
      - { kind: ranged, with: mas-56, at: G1 }
      - { kind: end-turn }
    hash: 1e318981540fc0e0
    log: []
  - round: 12
    answers:
      - { kind: melee, with: chainsaw, at: D2 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: chainsaw, all-out: true, at: D2 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: chainsaw, all-out: true, at: D2 }
      - { kind: use-skill, power: sprint, to: C3 }
      - { kind: ranged, with: army-sniper-rifle, at: F4 }
      - { kind: move, to: D3 }
      - { kind: move, to: C3 }
      - { kind: use-skill, power: charge, to: "E1" }
      - { kind: move, to: D1 }
      - { kind: move, to: C1 }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: end-turn }
    hash: d698c84d81da0508
    log: []
  - round: 13
    answers:
      - { kind: move, to: B3 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: melee, with: prized-katana, all-out: true, at: B3 }
      - { kind: melee, with: prized-katana, at: B3 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: A3 }
      - { kind: special, rule: drop-the-grille }
      - { kind: move, to: B3 }
      - { kind: move, to: C3 }
    hash: 377b44a85c6c8e80
    log: []
  - round: 14
    answers:
      - { kind: use-skill, power: charge, to: C3 }
      - { kind: melee, with: prized-katana, at: C3 }
      - { kind: move, to: D3 }
      - { kind: melee, with: prized-katana, at: D3 }
      - { kind: move, to: "E3" }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: "E3" }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: pistol-r51 }
      - { kind: done }
      - { kind: ranged, with: molotov, at: G3 }
      - { kind: skill, skill: extra-roll-melee }
      - { kind: move, to: G3 }
      - { kind: move, to: C3 }
      - { kind: move, to: D3 }
      - { kind: move, to: "E3" }
    hash: 73b3cf22fd7ed184
    log: []
  - round: 15
    answers:
      - { kind: use-skill, power: sprint, to: H2 }
      - { kind: search }
      - { kind: hold, card: pistol-r51, instead: corkscrew }
      - { kind: done }
      - { kind: move, to: G2 }
      - { kind: take-objective, objective: delamarre }
      - { kind: option, option: Pull him back from the rail }
    hash: 686bec038dd8d9a2
    log: []
