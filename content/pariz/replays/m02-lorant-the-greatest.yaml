format: 1
kind: replay
title: Lorànt, the Greatest
of:
  id: m02-lorant-the-greatest
  pack: pariz
  hash: 4bcc3bc456a981ff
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
    hash: 1bd0c19020567ab0
    log: []
  - round: 1
    answers:
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E4" }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E4" }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E4" }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E4" }
      - { kind: move, to: H3 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E4" }
      - { kind: use-skill, power: sprint, to: "E4" }
      - { kind: move, to: C3 }
      - { kind: end-turn }
    hash: 5937974a23d5cd3d
    log: []
  - round: 2
    answers:
      - { kind: move, to: C3 }
      - { kind: ranged, with: mas-56, at: C2 }
      - { kind: ranged, with: mas-56, at: C2 }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: ranged, with: revolver-mr73, at: C2 }
      - { kind: ranged, with: revolver-mr73, at: C2 }
      - { kind: move, to: C3 }
      - { kind: melee, with: flagpole, at: C2 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: end-turn }
      - { kind: survivor, survivor: nadia }
    hash: b40084a17e87dd74
    log: []
  - round: 3
    answers:
      - { kind: move, to: C5 }
      - { kind: open-door, door: door.9 }
      - { kind: end-turn }
      - { kind: move, to: C5 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: C6 }
      - { kind: move, to: C5 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: "E5" }
      - { kind: move, to: C5 }
      - { kind: move, to: C5 }
      - { kind: move, to: "E5" }
      - { kind: move, to: C5 }
      - { kind: move, to: C5 }
      - { kind: move, to: "E5" }
      - { kind: move, to: C5 }
      - { kind: end-turn }
    hash: 93f74f82e758a75e
    log: []
  - round: 4
    answers:
      - { kind: trade, with: wanda }
      - { kind: done }
      - { kind: ranged, with: revolver-mr73, at: C6 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: C6 }
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: melee, with: fire-axe, all-out: true, at: C5 }
      - { kind: move, to: "E5" }
      - { kind: move, to: C5 }
      - { kind: move, to: "E5" }
      - { kind: use-skill, power: charge, to: C5 }
      - { kind: end-turn }
      - { kind: move, to: "E5" }
      - { kind: take-objective, objective: objective.4 }
      - { kind: take-crate }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: tiger-sam }
    hash: ab656027e8283a25
    log: []
  - round: 5
    answers:
      - { kind: move, to: "E5" }
      - { kind: ranged, with: pistol-r51, all-out: true, at: C3 }
      - { kind: end-turn }
      - { kind: melee, with: fire-axe, all-out: true, at: C5 }
      - { kind: move, to: "E5" }
      - { kind: melee, with: fire-axe, all-out: true, at: "E5" }
      - { kind: ranged, with: mas-56, all-out: true, at: C3 }
      - { kind: ranged, with: mas-56, all-out: true, at: C3 }
      - { kind: ranged, with: mas-56, all-out: true, at: C3 }
      - { kind: end-turn }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: C3 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: C3 }
      - { kind: end-turn }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: nadia }
    hash: 7509c22bebbc3066
    log: []
  - round: 6
    answers:
      - { kind: end-turn }
      - { kind: move, to: C5 }
      - { kind: melee, with: fire-axe, all-out: true, at: C5 }
      - { kind: melee, with: fire-axe, all-out: true, at: C5 }
      - { kind: move, to: C3 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: corkscrew }
      - { kind: done }
      - { kind: melee, with: corkscrew, all-out: true, at: C3 }
      - { kind: end-turn }
      - { kind: move, to: C5 }
      - { kind: melee, with: prized-katana, at: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: C3 }
      - { kind: end-turn }
      - { kind: move, to: C5 }
      - { kind: end-turn }
      - { kind: survivor, survivor: wanda }
    hash: 7c73d78a3f849667
    log: []
  - round: 7
    answers:
      - { kind: melee, with: fire-axe, all-out: true, at: C5 }
      - { kind: zombie, zombie: brute }
      - { kind: melee, with: fire-axe, at: C5 }
      - { kind: melee, with: fire-axe, all-out: true, at: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: A3 }
      - { kind: open-door, door: vestry-door }
      - { kind: survivor, survivor: wanda }
      - { kind: move, to: B3 }
      - { kind: move, to: A3 }
      - { kind: melee, with: prized-katana, all-out: true, at: A3 }
      - { kind: end-turn }
      - { kind: ranged, with: revolver-mr73, at: C2 }
      - { kind: move, to: B3 }
      - { kind: move, to: A3 }
      - { kind: melee, with: flagpole, all-out: true, at: C6 }
      - { kind: decline }
      - { kind: move, to: C3 }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: lou }
    hash: f6a5ad81621e479c
    log: []
  - round: 8
    answers:
      - { kind: melee, with: corkscrew, all-out: true, at: A3 }
      - { kind: end-turn }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: move, to: A3 }
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: melee, with: flagpole, all-out: true, at: C3 }
      - { kind: accept }
      - { kind: melee, with: flagpole, all-out: true, at: C3 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: move, to: B3 }
      - { kind: move, to: A3 }
      - { kind: end-turn }
      - { kind: survivor, survivor: lili }
      - { kind: survivor, survivor: lili }
    hash: 3b4439556f92e824
    log: []
  - round: 9
    answers:
      - { kind: ranged, with: smg-mat-49, at: B3 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: move, to: B1 }
    hash: 5539aaea4cb5b1ba
    log: []
