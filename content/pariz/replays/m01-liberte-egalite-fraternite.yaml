format: 1
kind: replay
end-marked: true
title: Liberté, Égalité, Fraternité!
of:
  id: m01-liberte-egalite-fraternite
  pack: pariz
  hash: 1636a0042a5a62d5
seating: {}
rules: 2
content-version: 2
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: e04fcda7d2a78f18
    log: []
  - round: 1
    answers:
      - { kind: move, to: B6 }
      - { kind: open-door, door: door.7 }
      - { kind: move, to: B5 }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: open-door, door: door.6 }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: trade, with: lou }
      - { kind: take, card: mas-56 }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: A5 }
      - { kind: take-objective, objective: madame-bearn }
      - { kind: option, option: Ask for the rifle and go }
      - { kind: take-crate }
      - { kind: hold, card: prized-katana, instead: pistol-r51 }
      - { kind: done }
    hash: e7225a5258d7240e
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: flagpole }
      - { kind: done }
      - { kind: hold, card: flagpole, instead: mandarina }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B5 }
      - { kind: trade, with: lili }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: C4 }
      - { kind: end-turn }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: E3 }
    hash: 9d184664c251f4ac
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: corkscrew, at: B5 }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: B3 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: melee, with: chefs-knife, all-out: true, at: B3 }
      - { kind: accept }
      - { kind: melee, with: chefs-knife, at: B3 }
      - { kind: decline }
      - { kind: use-skill, power: sprint, to: D6 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F6 }
      - { kind: move, to: D4 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: open-door, door: door.4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: charge, to: D4 }
      - { kind: melee, with: fire-axe, at: D4 }
      - { kind: melee, with: fire-axe, at: D4 }
      - { kind: search }
      - { kind: done }
      - { kind: zone, zone: A2 }
      - { kind: zone, zone: C1 }
    hash: 23b490904f0245db
    log: []
  - round: 4
    answers:
      - { kind: move, to: B3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: night-vision-goggles }
      - { kind: done }
      - { kind: ranged, with: molotov, at: A2 }
      - { kind: end-turn }
      - { kind: ranged, with: mas-56, all-out: true, at: C1 }
      - { kind: decline }
      - { kind: ranged, with: mas-56, at: D2 }
      - { kind: accept }
      - { kind: make-noise }
      - { kind: melee, with: prized-katana, at: D4 }
      - { kind: move, to: D2 }
      - { kind: done }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F1 }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: take-objective, objective: keepers-coat }
      - { kind: take-crate }
      - { kind: done }
      - { kind: use, card: mandarina, for: actions }
      - { kind: ranged, with: pistol-r51, at: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: move, to: D2 }
      - { kind: trade, with: lou }
      - { kind: take, card: smg-mat-49 }
      - { kind: hold, card: smg-mat-49, instead: flashlight }
      - { kind: done }
      - { kind: done }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: A2 }
    hash: 6e79d009200b594c
    log: []
  - round: 5
    answers:
      - { kind: melee, with: chefs-knife, all-out: true, at: B3 }
      - { kind: accept }
      - { kind: ranged, with: mas-56, at: A2 }
      - { kind: accept }
      - { kind: ranged, with: mas-56, at: A2 }
      - { kind: accept }
      - { kind: melee, with: prized-katana, at: D2 }
      - { kind: use-skill, power: sprint, to: G5 }
      - { kind: ranged, with: hunting-rifle, at: F1 }
      - { kind: melee, with: prized-katana, at: E3 }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: trade, with: marianne }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, at: D4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: end-turn }
      - { kind: ranged, with: smg-mat-49, at: D4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: move, to: D2 }
      - { kind: move, to: E3 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
    hash: 8d92f9795c588394
    log: []
  - round: 6
    answers:
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F1 }
      - { kind: trade, with: marianne }
      - { kind: take, card: pistol-r51 }
      - { kind: hold, card: pistol-r51, instead: baguette }
      - { kind: done }
      - { kind: hold, card: smg-mat-49, instead: mandarina }
      - { kind: done }
      - { kind: melee, with: prized-katana, at: E3 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: melee, with: fire-axe, at: B3 }
      - { kind: move, to: D2 }
      - { kind: move, to: E3 }
      - { kind: move, to: F4 }
      - { kind: hold, card: army-sniper-rifle, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: F4 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: G5 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F4 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: G5 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: G5 }
      - { kind: discard, card: repair-kit }
      - { kind: move, to: F4 }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: G5 }
      - { kind: melee, with: flagpole, at: F4 }
      - { kind: melee, with: flagpole, all-out: true, at: F4 }
      - { kind: ranged, with: smg-mat-49, at: G5 }
      - { kind: end-turn }
      - { kind: move, to: D2 }
      - { kind: ranged, with: mas-56, all-out: true, at: A2 }
      - { kind: decline }
      - { kind: ranged, with: mas-56, all-out: true, at: A2 }
      - { kind: decline }
      - { kind: move, to: E3 }
    hash: 974038a8d0591c5c
    log: []
  - round: 7
    answers:
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: G5 }
      - { kind: trade, with: marianne }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: flagpole }
      - { kind: done }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: G5 }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: G5 }
      - { kind: move, to: G5 }
      - { kind: open-door, door: door.8 }
      - { kind: use-skill, power: charge, to: G4 }
      - { kind: take-objective, objective: transmitter }
      - { kind: option, option: Strip it for parts }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: corkscrew }
      - { kind: done }
      - { kind: ranged, with: molotov, at: F1 }
      - { kind: ranged, with: smg-mat-49, at: E4 }
      - { kind: move, to: E3 }
      - { kind: move, to: G3 }
      - { kind: open-door, door: front-door }
      - { kind: end-turn }
      - { kind: melee, with: chefs-knife, at: E3 }
      - { kind: decline }
      - { kind: move, to: G3 }
      - { kind: move, to: G2 }
      - { kind: melee, with: chefs-knife, at: G2 }
      - { kind: accept }
      - { kind: use-skill, power: sprint, to: G2 }
      - { kind: melee, with: prized-katana, at: G2 }
      - { kind: move, to: H1 }
      - { kind: melee, with: prized-katana, at: H1 }
      - { kind: end-turn }
    hash: ec573dbb2a8a6f9c
    log: []
  - round: 8
    answers:
      - { kind: ranged, with: smg-mat-49, all-out: true, at: D2 }
      - { kind: move, to: G3 }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: hold, card: corkscrew, instead: chefs-knife }
      - { kind: done }
      - { kind: ranged, with: smg-mat-49, all-out: true, at: E3 }
      - { kind: move, to: G2 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: move, to: H1 }
      - { kind: take-crate }
      - { kind: hold, card: automatic-shotgun, instead: chefs-knife }
      - { kind: done }
      - { kind: move, to: G2 }
      - { kind: use-skill, power: sprint, to: G3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: pistol-r51 }
      - { kind: done }
      - { kind: ranged, with: molotov, at: E3 }
      - { kind: skill, skill: extra-roll-melee }
      - { kind: move, to: G2 }
      - { kind: end-turn }
      - { kind: melee, with: saber, at: F4 }
      - { kind: melee, with: saber, at: F4 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: zone, zone: D2 }
    hash: 312b9ff11aabebe6
    log: []
  - round: 9
    answers:
      - { kind: melee, with: corkscrew, all-out: true, at: G2 }
      - { kind: melee, with: corkscrew, all-out: true, at: G2 }
      - { kind: discard, card: repair-kit }
      - { kind: melee, with: corkscrew, at: G2 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: fire-axe, at: G2 }
      - { kind: melee, with: fire-axe, at: G2 }
      - { kind: melee, with: fire-axe, at: G2 }
      - { kind: search }
      - { kind: discard, card: flagpole }
      - { kind: hold, card: famas, instead: night-vision-goggles }
      - { kind: done }
      - { kind: end-turn }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: automatic-shotgun }
      - { kind: done }
      - { kind: hold, card: automatic-shotgun, instead: corkscrew }
      - { kind: done }
      - { kind: search }
      - { kind: melee, with: medieval-sword, at: G2 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: E3 }
      - { kind: melee, with: prized-katana, at: E3 }
      - { kind: melee, with: prized-katana, at: E3 }
      - { kind: move, to: G3 }
      - { kind: end-turn }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
      - { kind: move, to: G4 }
      - { kind: take-crate }
      - { kind: done }
    hash: 719b951d937ba2e1
    log: []
  - round: 10
    answers:
      - { kind: move, to: H1 }
      - { kind: open-door, door: door.5 }
      - { kind: move, to: G1 }
      - { kind: take-objective, objective: the-historian }
      - { kind: end-turn }
      - { kind: melee, with: medieval-sword, all-out: true, at: G2 }
      - { kind: decline }
      - { kind: melee, with: medieval-sword, all-out: true, at: G2 }
      - { kind: accept }
      - { kind: melee, with: medieval-sword, all-out: true, at: G2 }
      - { kind: accept }
      - { kind: skill, skill: ignore-one-break }
      - { kind: skill, skill: ignore-one-break }
      - { kind: melee, with: medieval-sword, all-out: true, at: G2 }
      - { kind: decline }
      - { kind: move, to: H4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: G5 }
      - { kind: move, to: F4 }
      - { kind: move, to: G3 }
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: G3 }
      - { kind: ranged, with: automatic-shotgun, all-out: true, at: G3 }
      - { kind: skill, skill: free-move }
      - { kind: rescue, survivor: wanda }
    hash: d1f9ab8d8e26f760
    log: []
  - round: 11
    answers:
      - { kind: move, to: E3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: saber }
      - { kind: done }
      - { kind: ranged, with: molotov, at: G3 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: ranged, with: army-sniper-rifle, all-out: true, at: F1 }
      - { kind: move, to: H1 }
      - { kind: ranged, with: famas, all-out: true, at: G2 }
      - { kind: skill, skill: extra-die-melee }
      - { kind: ranged, with: famas, all-out: true, at: G2 }
      - { kind: open-door, door: door.3 }
      - { kind: end-turn }
      - { kind: zone, zone: D2 }
    hash: f368f7e4db6b8bc1
    log: []
  - round: 12
    answers:
      - { kind: melee, with: fire-axe, all-out: true, at: H1 }
      - { kind: melee, with: fire-axe, all-out: true, at: H1 }
      - { kind: melee, with: fire-axe, all-out: true, at: H1 }
      - { kind: melee, with: fire-axe, at: H1 }
      - { kind: end-turn }
      - { kind: zone, zone: D2 }
    hash: 89d78a51091ed781
    log: []
  - round: 13
    answers:
      - { kind: move, to: I1 }
      - { kind: escape }
    hash: 00f42f99969ffd6e
    log: []
end: true
