format: 1
kind: replay
end-marked: true
title: Lorànt, the Hero
of:
  id: m07-lorant-the-hero
  pack: pariz
  hash: 218a34d4d394cb15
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
      - { kind: take, card: fire-axe }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: end-turn }
    hash: 07918ca53e882b90
    log: []
  - round: 2
    answers:
      - { kind: use-skill, power: charge, to: B3 }
      - { kind: melee, with: prized-katana, at: B3 }
      - { kind: ranged, with: molotov, at: B2 }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: melee, with: corkscrew, at: B3 }
      - { kind: melee, with: corkscrew, all-out: true, at: B3 }
      - { kind: search }
      - { kind: hold, card: smg-mat-49, instead: revolver-mr73 }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: give, card: revolver-mr73 }
      - { kind: done }
      - { kind: hold, card: revolver-mr73, instead: molotov }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: flagpole }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: medieval-sword }
      - { kind: done }
      - { kind: hold, card: medieval-sword, instead: baguette }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B3 }
      - { kind: explore, side: south }
      - { kind: end-turn }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: move, to: B3 }
      - { kind: survivor, survivor: nadia }
    hash: b0cbde98135f5a09
    log: []
  - round: 3
    answers:
      - { kind: move, to: B4 }
      - { kind: melee, with: corkscrew, all-out: true, at: B4 }
      - { kind: ranged, with: mas-56, all-out: true, light: true, at: B5 }
      - { kind: discard, card: flashlight }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: zombie, zombie: brute }
      - { kind: zombie, zombie: brute }
      - { kind: ranged, with: smg-mat-49, at: B2 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: zombie, zombie: brute }
      - { kind: ranged, with: smg-mat-49, at: B2 }
      - { kind: melee, with: fire-axe, all-out: true, at: B3 }
      - { kind: zombie, zombie: brute }
      - { kind: ranged, with: smg-mat-49, at: B2 }
      - { kind: end-turn }
      - { kind: melee, with: flagpole, all-out: true, at: B3 }
      - { kind: decline }
      - { kind: melee, with: flagpole, all-out: true, at: B3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, all-out: true, at: B3 }
      - { kind: accept }
      - { kind: use-skill, power: sprint, to: B5 }
      - { kind: melee, with: medieval-sword, all-out: true, at: B5 }
      - { kind: end-turn }
      - { kind: move, to: B4 }
      - { kind: move, to: B5 }
      - { kind: melee, with: fire-axe, all-out: true, at: B5 }
      - { kind: use-skill, power: charge, to: B2 }
      - { kind: melee, with: prized-katana, at: B2 }
      - { kind: move, to: A1 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: nadia }
    hash: a98e5fee080e9bac
    log: []
  - round: 4
    answers:
      - { kind: use, card: croissant, for: heal }
      - { kind: move, to: B4 }
      - { kind: move, to: B4 }
      - { kind: melee, with: medieval-sword, all-out: true, at: B5 }
      - { kind: take-crate }
      - { kind: done }
      - { kind: melee, with: baguette, all-out: true, at: B5 }
      - { kind: ranged, with: molotov, at: B6 }
      - { kind: melee, with: fire-axe, all-out: true, at: B5 }
      - { kind: melee, with: fire-axe, all-out: true, at: B5 }
      - { kind: trade, with: wanda }
      - { kind: take, card: pistol-r51 }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: B3 }
      - { kind: use-skill, power: charge, to: B5 }
      - { kind: move, to: B5 }
      - { kind: melee, with: corkscrew, all-out: true, at: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: marianne }
    hash: 3e34a4f7bf6010f0
    log: []
  - round: 5
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: sprint, to: A4 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: trade, with: lou }
      - { kind: take, card: prized-katana }
      - { kind: done }
      - { kind: hold, card: saber, instead: molotov }
      - { kind: done }
      - { kind: move, to: A5 }
      - { kind: explore, side: west }
      - { kind: survivor, survivor: nadia }
      - { kind: move, to: -A5 }
      - { kind: search }
      - { kind: hold, card: pistol-r51, instead: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: A5 }
      - { kind: move, to: -A5 }
      - { kind: move, to: -B5 }
      - { kind: ranged, with: smg-mat-49, at: B6 }
      - { kind: move, to: A5 }
      - { kind: move, to: -A5 }
      - { kind: melee, with: fire-axe, all-out: true, at: B4 }
      - { kind: melee, with: fire-axe, all-out: true, at: B4 }
      - { kind: rescue, survivor: nadia }
    hash: f386a3f4e6982446
    log: []
  - round: 6
    answers:
      - { kind: move, to: -B5 }
      - { kind: melee, with: prized-katana, all-out: true, at: -B5 }
      - { kind: melee, with: prized-katana, at: -B5 }
      - { kind: move, to: -C5 }
      - { kind: move, to: -C5 }
      - { kind: move, to: -C6 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: option, option: Beat the dismissal }
      - { kind: skill, skill: extra-die-combat }
      - { kind: ranged, with: pistol-r51, all-out: true, at: -C6 }
      - { kind: move, to: -B5 }
      - { kind: move, to: -C5 }
      - { kind: explore, side: west }
    hash: da52eae823a26370
    log: []
  - round: 7
    answers:
      - { kind: move, to: -D5 }
      - { kind: move, to: -E5 }
      - { kind: move, to: -F5 }
      - { kind: take-objective, objective: delamarre }
      - { kind: escape }
      - { kind: move, to: -C5 }
      - { kind: move, to: -D5 }
      - { kind: move, to: -E5 }
      - { kind: move, to: -F5 }
      - { kind: escape }
      - { kind: move, to: -D5 }
      - { kind: move, to: -E5 }
      - { kind: move, to: -F5 }
      - { kind: escape }
    hash: d5dd97ba70cafbb8
    log: []
end: true
