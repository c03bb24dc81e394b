format: 1
kind: replay
title: Is This the Real Life?
of:
  id: m06-is-this-the-real-life
  pack: pariz
  hash: 7cc330e262cea510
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
    hash: d1e963a2b14bc5f4
    log: []
  - round: 1
    answers:
      - { kind: open-door, door: door.3 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: trade, with: lili }
      - { kind: done }
      - { kind: search }
      - { kind: end-turn }
      - { kind: melee, with: corkscrew, all-out: true, at: A3 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: melee, with: flagpole, at: A3 }
      - { kind: accept }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: use-skill, power: sprint, to: A1 }
      - { kind: take-objective, objective: the-butler }
      - { kind: search }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: "E4" }
    hash: 40138feba4c93041
    log: []
  - round: 2
    answers:
      - { kind: ranged, with: mas-56, all-out: true, at: A3 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: mas-56, all-out: true, at: A3 }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: open-door, door: door.4 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: double-barrel, instead: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: saber }
      - { kind: hold, card: saber, instead: smg-mat-49 }
      - { kind: done }
      - { kind: melee, with: flagpole, at: A1 }
      - { kind: accept }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: give, card: flagpole }
      - { kind: done }
      - { kind: hold, card: flagpole, instead: mandarina }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: take-crate }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: C2 }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: I3 }
      - { kind: zone, zone: I3 }
    hash: 0bcaad437b8e1c2a
    log: []
  - round: 3
    answers:
      - { kind: move, to: C2 }
      - { kind: ranged, with: hunting-rifle, at: C1 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: C5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C2 }
      - { kind: ranged, with: double-barrel, at: D2 }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: move, to: C2 }
      - { kind: move, to: D2 }
      - { kind: use-skill, power: sprint, to: D2 }
      - { kind: melee, with: prized-katana, at: D2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: ranged, with: smg-mat-49, at: "E3" }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: hold, card: corkscrew, instead: flashlight }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: C2 }
      - { kind: end-turn }
    hash: 7a2462810826f429
    log: []
  - round: 4
    answers:
      - { kind: move, to: D2 }
      - { kind: melee, with: saber, all-out: true, at: D2 }
      - { kind: trade, with: wanda }
      - { kind: take, card: prized-katana }
      - { kind: hold, card: prized-katana, instead: revolver-mr73 }
      - { kind: done }
      - { kind: done }
      - { kind: use, card: mandarina, for: actions }
      - { kind: melee, with: prized-katana, at: D2 }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: move, to: "E3" }
      - { kind: done }
      - { kind: move, to: F4 }
      - { kind: move, to: "E3" }
      - { kind: move, to: F4 }
      - { kind: move, to: "E3" }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: fire-axe }
      - { kind: done }
      - { kind: ranged, with: molotov, at: G3 }
      - { kind: search }
      - { kind: hold, card: fire-axe, instead: charleville-musket }
      - { kind: done }
      - { kind: use-skill, power: charge, to: "E3" }
      - { kind: melee, with: corkscrew, at: "E3" }
      - { kind: move, to: F4 }
      - { kind: melee, with: corkscrew, all-out: true, at: F4 }
      - { kind: end-turn }
      - { kind: ranged, with: hunting-rifle, at: D2 }
      - { kind: move, to: D2 }
      - { kind: move, to: "E3" }
      - { kind: zone, zone: C5 }
      - { kind: zone, zone: "E5" }
      - { kind: zone, zone: I3 }
    hash: db52c283843598f2
    log: []
  - round: 5
    answers:
      - { kind: melee, with: bayoneta, all-out: true, at: F4 }
      - { kind: search }
      - { kind: hold, card: double-barrel, instead: flashlight }
      - { kind: done }
      - { kind: move, to: "E3" }
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: chefs-knife }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: G3 }
      - { kind: melee, with: medieval-sword, all-out: true, at: G3 }
      - { kind: move, to: "E3" }
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: fire-axe }
      - { kind: done }
      - { kind: trade, with: nadia }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: double-barrel }
      - { kind: done }
      - { kind: end-turn }
      - { kind: open-door, door: door.2 }
      - { kind: use-skill, power: charge, to: G5 }
      - { kind: melee, with: corkscrew, all-out: true, at: G5 }
      - { kind: move, to: H5 }
      - { kind: end-turn }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: D2 }
      - { kind: trade, with: nadia }
      - { kind: take, card: double-barrel }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: saber, instead: corkscrew }
      - { kind: done }
      - { kind: melee, with: prized-katana, at: D2 }
      - { kind: ranged, with: double-barrel, at: D2 }
      - { kind: move, to: "E3" }
      - { kind: zone, zone: C5 }
      - { kind: zone, zone: D2 }
      - { kind: zone, zone: C3 }
    hash: 924e6b055bbed70f
    log: []
  - round: 6
    answers:
      - { kind: melee, with: medieval-sword, all-out: true, at: "E3" }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: medieval-sword, at: "E3" }
      - { kind: melee, with: medieval-sword, at: "E3" }
      - { kind: melee, with: medieval-sword, at: "E3" }
      - { kind: melee, with: medieval-sword, at: "E3" }
      - { kind: melee, with: medieval-sword, at: "E3" }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, at: F4 }
      - { kind: melee, with: corkscrew, all-out: true, at: H5 }
      - { kind: take-objective, objective: the-saber }
      - { kind: done }
      - { kind: use-skill, power: charge, to: F4 }
      - { kind: melee, with: marengo-saber, at: F4 }
      - { kind: decline }
      - { kind: move, to: "E3" }
      - { kind: end-turn }
      - { kind: ranged, with: double-barrel, at: D2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: G3 }
      - { kind: melee, with: prized-katana, all-out: true, at: G3 }
      - { kind: end-turn }
      - { kind: melee, with: prized-katana, at: G3 }
      - { kind: move, to: "E3" }
      - { kind: ranged, with: famas, at: D2 }
      - { kind: accept }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: G3 }
      - { kind: end-turn }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: "E5" }
      - { kind: zone, zone: I3 }
    hash: bafe69b3321d1497
    log: []
  - round: 7
    answers:
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: smg-mat-49 }
      - { kind: done }
      - { kind: ranged, with: molotov, at: D2 }
      - { kind: move, to: G3 }
      - { kind: open-door, door: door.5 }
      - { kind: melee, with: marengo-saber, at: "E3" }
      - { kind: decline }
      - { kind: move, to: G3 }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: discard, card: mandarina }
      - { kind: discard, card: revolver-mr73 }
      - { kind: done }
      - { kind: use-skill, power: charge, to: H1 }
      - { kind: end-turn }
      - { kind: move, to: G3 }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: G3 }
      - { kind: move, to: G2 }
      - { kind: move, to: H1 }
      - { kind: melee, with: prized-katana, at: H1 }
      - { kind: move, to: I3 }
      - { kind: melee, with: chainsaw, at: I3 }
      - { kind: accept }
      - { kind: move, to: G3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: medieval-sword, at: "E3" }
      - { kind: move, to: G3 }
      - { kind: move, to: G2 }
      - { kind: survivor, survivor: nadia }
      - { kind: zone, zone: "E3" }
      - { kind: zone, zone: "E3" }
    hash: b4adb281045c02d7
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: charge, to: G3 }
      - { kind: melee, with: marengo-saber, at: G3 }
      - { kind: accept }
      - { kind: melee, with: marengo-saber, at: G3 }
      - { kind: accept }
      - { kind: melee, with: marengo-saber, at: G3 }
      - { kind: accept }
      - { kind: move, to: G2 }
      - { kind: end-turn }
      - { kind: trade, with: lou }
      - { kind: give, card: corkscrew }
      - { kind: take, card: chainsaw }
      - { kind: hold, card: chainsaw, instead: saber }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: special, rule: dial-the-year }
      - { kind: end-turn }
      - { kind: move, to: G1 }
      - { kind: melee, with: prized-katana, at: G1 }
      - { kind: take-objective, objective: delamarre }
    hash: 811b729fb1f2ed22
    log: []
