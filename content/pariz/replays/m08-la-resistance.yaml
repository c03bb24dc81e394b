format: 1
kind: replay
end-marked: true
title: La Résistance
of:
  id: m08-la-resistance
  pack: pariz
  hash: 927538083aaa09ca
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
    hash: 31e3d64ca09fe031
    log: []
  - round: 1
    answers:
      - { kind: move, to: D6 }
      - { kind: move, to: E7 }
      - { kind: open-door, door: door.10 }
      - { kind: zone, zone: C8 }
      - { kind: zone, zone: E9 }
      - { kind: move, to: D6 }
      - { kind: discard, card: mas-56 }
      - { kind: use-skill, power: charge, to: E8 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: move, to: E7 }
      - { kind: move, to: E4 }
      - { kind: move, to: F4 }
      - { kind: move, to: F3 }
      - { kind: move, to: D6 }
      - { kind: move, to: E7 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: E8 }
      - { kind: move, to: D6 }
      - { kind: move, to: E7 }
      - { kind: melee, with: flagpole, at: E8 }
      - { kind: accept }
      - { kind: use-skill, power: sprint, to: E8 }
      - { kind: search }
      - { kind: move, to: E7 }
    hash: 796fa02515ff0d23
    log: []
  - round: 2
    answers:
      - { kind: trade, with: wanda }
      - { kind: take, card: pistol-r51 }
      - { kind: done }
      - { kind: move, to: F7 }
      - { kind: move, to: G5 }
      - { kind: use-skill, power: charge, to: F3 }
      - { kind: open-door, door: door.4 }
      - { kind: move, to: E3 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: move, to: F7 }
      - { kind: move, to: F8 }
      - { kind: make-noise }
      - { kind: melee, with: flagpole, at: E8 }
      - { kind: decline }
      - { kind: move, to: F7 }
      - { kind: move, to: F8 }
      - { kind: use-skill, power: sprint, to: F8 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F7 }
      - { kind: move, to: H7 }
      - { kind: open-door, door: door.11 }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: nadia }
      - { kind: zone, zone: G5 }
      - { kind: zone, zone: G4 }
    hash: 22929df7ef17d697
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: move, to: E2 }
      - { kind: take-crate }
      - { kind: hold, card: prized-katana, instead: mandarina }
      - { kind: done }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: melee, with: flagpole, at: F9 }
      - { kind: accept }
      - { kind: melee, with: flagpole, all-out: true, at: F7 }
      - { kind: decline }
      - { kind: melee, with: flagpole, at: F7 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H8 }
      - { kind: move, to: H9 }
      - { kind: take-objective, objective: the-way-out }
      - { kind: escape }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: marianne }
    hash: b58ff37c19eaac30
    log: []
  - round: 4
    answers:
      - { kind: move, to: F9 }
      - { kind: move, to: F9 }
      - { kind: move, to: F9 }
      - { kind: use-skill, power: charge, to: I4 }
      - { kind: ranged, with: pistol-r51, at: I4 }
      - { kind: move, to: H6 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: H6 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: hunting-rifle, instead: corkscrew }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: ranged, with: hunting-rifle, at: H3 }
      - { kind: end-turn }
      - { kind: survivor, survivor: nadia }
      - { kind: survivor, survivor: wanda }
      - { kind: survivor, survivor: marianne }
      - { kind: survivor, survivor: nadia }
      - { kind: zone, zone: G5 }
    hash: 5452282e0abd6d62
    log: []
  - round: 5
    answers:
      - { kind: rescue, survivor: marianne }
      - { kind: rescue, survivor: nadia }
      - { kind: end-turn }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: end-turn }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: I4 }
    hash: 956d52d786d8de11
    log: []
  - round: 6
    answers:
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: discard, card: mandarina }
      - { kind: done }
      - { kind: end-turn }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: I4 }
      - { kind: zone, zone: B6 }
      - { kind: zone, zone: A5 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: F6 }
      - { kind: zone, zone: F4 }
      - { kind: zone, zone: B6 }
      - { kind: survivor, survivor: tiger-sam }
      - { kind: survivor, survivor: surat }
    hash: 66afbceaa14f6b3a
    log: []
end: true
