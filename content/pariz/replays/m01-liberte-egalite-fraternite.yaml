format: 1
kind: replay
title: Liberté, Égalité, Fraternité!
of:
  id: m01-liberte-egalite-fraternite
  pack: pariz
  hash: 131bf060843eb252
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 34561b6035af3034
    log: []
  - round: 1
    answers:
      - { kind: move, to: C5 }
      - { kind: move, to: C4 }
      - { kind: move, to: B4 }
      - { kind: move, to: C5 }
      - { kind: move, to: C4 }
      - { kind: move, to: B4 }
      - { kind: move, to: C5 }
      - { kind: move, to: C4 }
      - { kind: move, to: B4 }
      - { kind: move, to: C5 }
      - { kind: move, to: C4 }
      - { kind: move, to: B4 }
      - { kind: move, to: C5 }
      - { kind: move, to: C4 }
      - { kind: move, to: B4 }
      - { kind: use-skill, power: sprint, to: B4 }
      - { kind: end-turn }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: "E3" }
    hash: c4529538e73d19ae
    log: []
  - round: 2
    answers:
      - { kind: end-turn }
      - { kind: open-door, door: door.6 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: A5 }
      - { kind: end-turn }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: melee, with: flagpole, all-out: true, at: A5 }
      - { kind: accept }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: ranged, with: smg-mat-49, at: A5 }
      - { kind: move, to: B5 }
      - { kind: move, to: A5 }
      - { kind: take-objective, objective: madame-bearn }
      - { kind: option, option: Ask for the rifle and go }
      - { kind: zone, zone: C1 }
    hash: 6ba62a08474ac1cf
    log: []
  - round: 3
    answers:
      - { kind: move, to: A5 }
      - { kind: take-crate }
      - { kind: hold, card: prized-katana, instead: corkscrew }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: trade, with: wanda }
      - { kind: take, card: pistol-r51 }
      - { kind: hold, card: pistol-r51, instead: repair-kit }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: flagpole }
      - { kind: done }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: A5 }
      - { kind: accept }
      - { kind: trade, with: wanda }
      - { kind: give, card: chainsaw }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: B3 }
      - { kind: open-door, door: door.4 }
      - { kind: ranged, with: smg-mat-49, at: C1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B5 }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: move, to: B2 }
      - { kind: take-objective, objective: keepers-coat }
      - { kind: end-turn }
      - { kind: zone, zone: A2 }
      - { kind: zone, zone: F6 }
    hash: bc897fde0625ec33
    log: []
  - round: 4
    answers:
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: hold, card: mas-56, instead: mandarina }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: B3 }
      - { kind: melee, with: chainsaw, at: B3 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: ranged, with: hunting-rifle, at: A2 }
      - { kind: ranged, with: hunting-rifle, at: A2 }
      - { kind: end-turn }
      - { kind: take-crate }
      - { kind: move, to: B3 }
      - { kind: ranged, with: mas-56, all-out: true, at: C1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B5 }
      - { kind: move, to: B4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: C1 }
      - { kind: zone, zone: A2 }
    hash: 389d9c3018ece517
    log: []
  - round: 5
    answers:
      - { kind: melee, with: flagpole, all-out: true, at: D2 }
      - { kind: decline }
      - { kind: ranged, with: hunting-rifle, at: C1 }
      - { kind: accept }
      - { kind: ranged, with: hunting-rifle, at: C1 }
      - { kind: accept }
      - { kind: melee, with: chainsaw, at: B3 }
      - { kind: zombie, zombie: brute }
      - { kind: melee, with: chainsaw, at: B3 }
      - { kind: ranged, with: smg-mat-49, at: D2 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: hunting-rifle, at: F1 }
      - { kind: melee, with: fire-axe, all-out: true, at: D2 }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: ranged, with: mas-56, at: A2 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: trade, with: lou }
      - { kind: give, card: prized-katana }
      - { kind: hold, card: saber, instead: corkscrew }
      - { kind: done }
      - { kind: hold, card: prized-katana, instead: croissant }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: move, to: B3 }
      - { kind: move, to: D2 }
      - { kind: end-turn }
      - { kind: survivor, survivor: nadia }
      - { kind: zone, zone: A2 }
    hash: 7b7715fd8806ec45
    log: []
  - round: 6
    answers:
      - { kind: use-skill, power: sprint, to: "E4" }
      - { kind: done }
      - { kind: move, to: F4 }
      - { kind: end-turn }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: corkscrew }
      - { kind: hold, card: corkscrew, instead: mandarina }
      - { kind: done }
      - { kind: move, to: "E3" }
      - { kind: hold, card: army-sniper-rifle, instead: hunting-rifle }
      - { kind: done }
      - { kind: melee, with: corkscrew, all-out: true, at: "E3" }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: D2 }
      - { kind: melee, with: prized-katana, at: D2 }
      - { kind: move, to: "E3" }
      - { kind: move, to: F4 }
      - { kind: melee, with: prized-katana, at: F4 }
      - { kind: end-turn }
      - { kind: move, to: "E3" }
      - { kind: ranged, with: smg-mat-49, at: F1 }
      - { kind: ranged, with: smg-mat-49, at: F1 }
      - { kind: move, to: "E3" }
      - { kind: ranged, with: pistol-r51, at: F1 }
      - { kind: move, to: F4 }
      - { kind: end-turn }
      - { kind: move, to: D2 }
      - { kind: move, to: "E3" }
    hash: 0c4dbe2eb17b7f16
    log: []
  - round: 7
    answers:
      - { kind: move, to: F4 }
      - { kind: move, to: G5 }
      - { kind: open-door, door: door.8 }
      - { kind: end-turn }
      - { kind: melee, with: prized-katana, at: F4 }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
      - { kind: take-crate }
      - { kind: hold, card: automatic-shotgun, instead: mas-56 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: F1 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: F1 }
      - { kind: move, to: F4 }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F4 }
      - { kind: move, to: G5 }
      - { kind: use-skill, power: sprint, to: G4 }
      - { kind: take-objective, objective: transmitter }
      - { kind: option, option: Strip it for parts }
      - { kind: done }
      - { kind: take-crate }
      - { kind: hold, card: hk416-f, instead: smg-mat-49 }
      - { kind: done }
      - { kind: end-turn }
    hash: d766acb8808d1ff5
    log: []
  - round: 8
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: charge, to: H6 }
      - { kind: melee, with: prized-katana, at: H6 }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: end-turn }
      - { kind: move, to: "E3" }
      - { kind: melee, with: saber, all-out: true, at: "E3" }
      - { kind: melee, with: saber, all-out: true, at: "E3" }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: F1 }
      - { kind: search }
      - { kind: discard, card: repair-kit }
      - { kind: discard, card: mandarina }
      - { kind: hold, card: improvised-spear, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: G5 }
      - { kind: melee, with: improvised-spear, all-out: true, at: F4 }
      - { kind: end-turn }
      - { kind: trade, with: lili }
      - { kind: take, card: hunting-rifle }
      - { kind: hold, card: hunting-rifle, instead: flagpole }
      - { kind: done }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: hunting-rifle }
      - { kind: take, card: mas-56 }
      - { kind: hold, card: flagpole, instead: charleville-musket }
      - { kind: done }
      - { kind: hold, card: hunting-rifle, instead: flashlight }
      - { kind: done }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: G5 }
      - { kind: melee, with: chainsaw, at: G5 }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: end-turn }
      - { kind: move, to: F4 }
      - { kind: move, to: "E3" }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: F1 }
      - { kind: use, card: mandarina, for: actions }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: F1 }
      - { kind: melee, with: corkscrew, at: "E3" }
      - { kind: melee, with: corkscrew, all-out: true, at: "E3" }
      - { kind: survivor, survivor: lili }
      - { kind: survivor, survivor: tiger-sam }
      - { kind: survivor, survivor: lili }
    hash: c6fc6e245dd20529
    log: []
  - round: 9
    answers:
      - { kind: melee, with: improvised-spear, all-out: true, at: G5 }
      - { kind: ranged, with: hunting-rifle, at: F4 }
      - { kind: melee, with: improvised-spear, all-out: true, at: G5 }
      - { kind: melee, with: improvised-spear, all-out: true, at: G5 }
      - { kind: melee, with: flagpole, at: G5 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: G5 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: G5 }
      - { kind: accept }
      - { kind: use-skill, power: sprint, to: G5 }
      - { kind: melee, with: chainsaw, at: G5 }
      - { kind: trade, with: marianne }
      - { kind: give, card: hk416-f }
      - { kind: take, card: hunting-rifle }
      - { kind: hold, card: hunting-rifle, instead: baguette }
      - { kind: done }
      - { kind: hold, card: hk416-f, instead: night-vision-goggles }
      - { kind: done }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: "E3" }
      - { kind: rescue, survivor: tiger-sam }
      - { kind: melee, with: prized-katana, all-out: true, at: "E3" }
      - { kind: move, to: F4 }
      - { kind: move, to: G5 }
      - { kind: end-turn }
    hash: dba4d658437c056b
    log: []
  - round: 10
    answers:
      - { kind: ranged, with: hk416-f, all-out: true, at: H6 }
      - { kind: trade, with: lou }
      - { kind: take, card: automatic-shotgun }
      - { kind: hold, card: automatic-shotgun, instead: pistol-r51 }
      - { kind: done }
      - { kind: hold, card: mas-56, instead: croissant }
      - { kind: done }
      - { kind: move, to: I4 }
      - { kind: move, to: I3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: H6 }
      - { kind: accept }
      - { kind: melee, with: flagpole, at: F4 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: F4 }
      - { kind: accept }
      - { kind: move, to: I4 }
      - { kind: use-skill, power: sprint, to: G3 }
      - { kind: open-door, door: front-door }
      - { kind: move, to: I3 }
      - { kind: ranged, with: hunting-rifle, at: H6 }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: "E3" }
      - { kind: melee, with: prized-katana, at: "E3" }
      - { kind: ranged, with: mas-56, all-out: true, at: D2 }
      - { kind: move, to: G3 }
      - { kind: move, to: I3 }
      - { kind: end-turn }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: lou }
      - { kind: survivor, survivor: marianne }
    hash: 302210925aba410d
    log: []
  - round: 11
    answers:
      - { kind: melee, with: flagpole, all-out: true, at: I3 }
      - { kind: decline }
      - { kind: move, to: I3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: G3 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: discard, card: repair-kit }
      - { kind: melee, with: chainsaw, at: I3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: I4 }
      - { kind: melee, with: chainsaw, at: I3 }
      - { kind: end-turn }
      - { kind: use, card: croissant, for: heal }
      - { kind: melee, with: prized-katana, at: I3 }
      - { kind: use-skill, power: charge, to: G3 }
      - { kind: move, to: G2 }
      - { kind: move, to: H1 }
      - { kind: take-crate }
      - { kind: done }
      - { kind: ranged, with: automatic-shotgun, at: G3 }
      - { kind: move, to: G3 }
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: "E3" }
      - { kind: move, to: G2 }
      - { kind: zone, zone: "E3" }
    hash: 6f7d42b981e07467
    log: []
  - round: 12
    answers:
      - { kind: move, to: G3 }
      - { kind: melee, with: chainsaw, at: G3 }
      - { kind: melee, with: chainsaw, at: G3 }
      - { kind: melee, with: chainsaw, all-out: true, at: G3 }
      - { kind: skill, skill: extra-roll-melee }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: G3 }
      - { kind: melee, with: prized-katana, at: G3 }
      - { kind: skill, skill: extra-die-combat }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: discard, card: improvised-spear }
      - { kind: hold, card: pistol-r51, instead: flashlight }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: trade, with: lou }
      - { kind: give, card: saber }
      - { kind: take, card: siege-hammer }
      - { kind: hold, card: siege-hammer, instead: night-vision-goggles }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: G3 }
      - { kind: melee, with: flagpole, at: "E3" }
      - { kind: accept }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: hold, card: mas-56, instead: double-barrel }
      - { kind: done }
    hash: 800f47ba99d292e4
    log: []
  - round: 13
    answers:
      - { kind: use-skill, power: charge, to: G3 }
      - { kind: ranged, with: mas-56, all-out: true, light: true, at: "E3" }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: discard, card: charleville-musket }
      - { kind: discard, card: saber }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: discard, card: fire-axe }
      - { kind: done }
      - { kind: open-door, door: door.5 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: pistol-r51 }
      - { kind: done }
      - { kind: ranged, with: molotov, at: G1 }
      - { kind: move, to: H1 }
      - { kind: move, to: G1 }
      - { kind: take-objective, objective: the-historian }
      - { kind: take-crate }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: G1 }
      - { kind: melee, with: chainsaw, all-out: true, at: G1 }
      - { kind: end-turn }
    hash: ff9a898f7b709e54
    log: []
  - round: 14
    answers:
      - { kind: search }
      - { kind: discard, card: croissant }
      - { kind: done }
      - { kind: melee, with: prized-katana, at: H1 }
      - { kind: ranged, with: mas-56, all-out: true, at: G2 }
      - { kind: move, to: G1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: smg-mat-49 }
      - { kind: hold, card: pistol-r51, instead: flashlight }
      - { kind: done }
      - { kind: open-door, door: door.3 }
      - { kind: move, to: I1 }
      - { kind: escape }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: move, to: I1 }
      - { kind: escape }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: I1 }
      - { kind: escape }
    hash: 782e515427622d3d
    log: []
