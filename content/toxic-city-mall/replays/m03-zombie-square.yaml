format: 1
kind: replay
end-marked: true
title: Zombie Square
of:
  id: m03-zombie-square
  pack: toxic-city-mall
  hash: 49d96d2519bc9fe1
seating: {}
rules: 2
content-version: 2
generator: xoshiro128**
seed: win-23
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 5a41a3246a6dfb2e
    log: []
  - round: 1
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F8 }
      - { kind: open-door, door: door.8 }
      - { kind: move, to: F10 }
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: move, to: F8 }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: ranged, with: magnum, at: F12 }
      - { kind: move, to: F8 }
      - { kind: move, to: F10 }
      - { kind: search }
    hash: 138d38a3f6869d8e
    log: []
  - round: 2
    answers:
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: flamethrower, instead: glass-bottles }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: pan }
      - { kind: done }
      - { kind: trade, with: doug }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: flamethrower }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: doug }
      - { kind: take, card: flamethrower }
      - { kind: done }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: F8 }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: make-noise }
    hash: 1b5bafb9bbb0e918
    log: []
  - round: 3
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: goalie-mask }
      - { kind: done }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: ranged, with: pistol, at: F8 }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: search }
      - { kind: hold, card: assault-rifle, instead: sawed-off }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: spare-change }
      - { kind: done }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: search }
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: survivor, survivor: neema }
      - { kind: discard, card: goalie-mask }
    hash: 5f38ad853f289a0d
    log: []
  - round: 4
    answers:
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: melee, with: crowbar, at: F10 }
      - { kind: melee, with: pan, at: F10 }
      - { kind: melee, with: pan, at: F10 }
      - { kind: search }
      - { kind: melee, with: pan, at: F10 }
      - { kind: melee, with: pan, at: F10 }
      - { kind: melee, with: pan, at: F10 }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: hold, card: rifle, instead: sawed-off }
      - { kind: done }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: search }
      - { kind: hold, card: machete, instead: pan }
      - { kind: done }
      - { kind: trade, with: elsa }
      - { kind: take, card: rifle }
      - { kind: hold, card: rifle, instead: pistol }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: gasoline }
      - { kind: done }
      - { kind: ranged, with: rifle, at: F4 }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: sawed-off }
      - { kind: done }
      - { kind: trade, with: elsa }
      - { kind: give, card: chainsaw }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: pan }
      - { kind: done }
      - { kind: make-noise }
    hash: 48072617bda0e3c1
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: pan }
      - { kind: done }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: ranged, with: rifle, at: F4 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: move, to: F8 }
      - { kind: ranged, with: sawed-off, at: H8 }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: crowbar }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: assault-rifle }
      - { kind: take, card: pistol }
      - { kind: hold, card: crowbar, instead: glass-bottles }
      - { kind: done }
      - { kind: hold, card: assault-rifle, instead: rifle }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 74fd6be143f105cc
    log: []
  - round: 6
    answers:
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: move, to: F12 }
      - { kind: make-noise }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: rifle }
      - { kind: done }
      - { kind: hold, card: rifle, instead: magnum }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: hollow-points }
      - { kind: done }
      - { kind: hold, card: magnum, instead: rifle }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 02f9e9bc20e16d9c
    log: []
  - round: 7
    answers:
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: melee, with: fire-axe, at: F10 }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: ranged, with: shotgun, at: F6 }
      - { kind: move, to: F10 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: end-turn }
    hash: 058109aa976d04c4
    log: []
  - round: 8
    answers:
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: hold, card: assault-rifle, instead: crowbar }
      - { kind: done }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: trade, with: elsa }
      - { kind: give, card: assault-rifle }
      - { kind: take, card: sawed-off }
      - { kind: hold, card: crowbar, instead: glass-bottles }
      - { kind: done }
      - { kind: hold, card: assault-rifle, instead: flamethrower }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: spare-change }
      - { kind: done }
      - { kind: move, to: F12 }
      - { kind: take-objective, objective: objective.4 }
      - { kind: move, to: F10 }
      - { kind: make-noise }
      - { kind: move, to: F8 }
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: move, to: F10 }
      - { kind: move, to: F8 }
      - { kind: ranged, with: sub-mg, at: F4 }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: make-noise }
    hash: a8f6bf6ec204b2de
    log: []
  - round: 9
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: search }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: move, to: F8 }
      - { kind: ranged, with: magnum, at: H8 }
      - { kind: move, to: F10 }
      - { kind: make-noise }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: discard, card: katana }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F12 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: F10 }
      - { kind: make-noise }
    hash: 3c833d8a9928417f
    log: []
  - round: 10
    answers:
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: move, to: F8 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: magnum, at: H6 }
      - { kind: end-turn }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: move, to: F8 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: assault-rifle, at: D8 }
      - { kind: move, to: F8 }
      - { kind: ranged, with: sub-mg, at: F4 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: sub-mg, at: D8 }
      - { kind: move, to: F8 }
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: move, to: H8 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: F8 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: end-turn }
    hash: 748460c773d3eae8
    log: []
  - round: 11
    answers:
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: move, to: F8 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F8 }
      - { kind: move, to: F6 }
      - { kind: make-noise }
      - { kind: move, to: F8 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: ranged, with: sawed-off, at: H6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: F8 }
      - { kind: move, to: F6 }
      - { kind: end-turn }
    hash: 35e1de1d99c9f995
    log: []
  - round: 12
    answers:
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H6 }
      - { kind: open-door, door: door.7 }
      - { kind: move, to: F6 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: move, to: H6 }
      - { kind: ranged, with: sawed-off, at: J6 }
      - { kind: skill, skill: free-combat }
      - { kind: move, to: F6 }
      - { kind: make-noise }
      - { kind: move, to: H6 }
      - { kind: move, to: J6 }
      - { kind: ranged, with: shotgun, at: J8 }
      - { kind: ranged, with: shotgun, at: J8 }
      - { kind: ranged, with: shotgun, at: J8 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: end-turn }
    hash: 3846ef3f87a3e3e3
    log: []
  - round: 13
    answers:
      - { kind: ranged, with: sub-mg, at: H6 }
      - { kind: skill, skill: toxic-immunity }
      - { kind: ranged, with: sub-mg, at: F4 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: skill, skill: extra-roll-ranged }
      - { kind: move, to: H6 }
      - { kind: move, to: J6 }
      - { kind: ranged, with: assault-rifle, at: J8 }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: move, to: H6 }
      - { kind: move, to: J6 }
      - { kind: ranged, with: sawed-off, at: J8 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: L6 }
      - { kind: melee, with: crowbar, at: J6 }
      - { kind: melee, with: crowbar, at: J6 }
      - { kind: melee, with: crowbar, at: J6 }
      - { kind: melee, with: crowbar, at: J6 }
      - { kind: melee, with: crowbar, at: J6 }
      - { kind: move, to: H6 }
      - { kind: move, to: J6 }
      - { kind: search }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: J8 }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: move, to: H6 }
      - { kind: move, to: J6 }
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: discard, card: hollow-points }
      - { kind: done }
    hash: acba333cb5a9ae43
    log: []
  - round: 14
    answers:
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: move, to: L6 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: sawed-off, at: H6 }
      - { kind: move, to: J8 }
      - { kind: move, to: L8 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: move, to: L6 }
      - { kind: move, to: H6 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: move, to: J6 }
      - { kind: move, to: H6 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: magnum, at: D6 }
      - { kind: move, to: H6 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: skill, skill: free-ranged }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: ranged, with: sub-mg, at: D6 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: sub-mg, at: D6 }
      - { kind: end-turn }
    hash: 862b558d57f4b158
    log: []
  - round: 15
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: J6 }
      - { kind: ranged, with: sawed-off, at: H6 }
      - { kind: move, to: H6 }
      - { kind: move, to: F6 }
      - { kind: end-turn }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: move, to: F4 }
      - { kind: open-door, door: door.3 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: magnum, at: D6 }
      - { kind: ranged, with: assault-rifle, at: G2 }
      - { kind: ranged, with: assault-rifle, at: G2 }
      - { kind: ranged, with: assault-rifle, at: G2 }
      - { kind: move, to: F4 }
      - { kind: move, to: G2 }
      - { kind: open-door, door: door.2 }
      - { kind: move, to: F4 }
      - { kind: move, to: G2 }
      - { kind: ranged, with: sub-mg, at: G1 }
      - { kind: ranged, with: sub-mg, at: G1 }
      - { kind: ranged, with: sub-mg, at: G1 }
      - { kind: move, to: J6 }
      - { kind: move, to: H6 }
      - { kind: move, to: F6 }
      - { kind: end-turn }
    hash: 7949862067114ca9
    log: []
  - round: 16
    answers:
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: ranged, with: magnum, at: H6 }
      - { kind: ranged, with: magnum, at: H6 }
      - { kind: ranged, with: magnum, at: D6 }
      - { kind: ranged, with: magnum, at: H6 }
      - { kind: move, to: G1 }
      - { kind: move, to: E1 }
      - { kind: open-door, door: door.1 }
      - { kind: ranged, with: assault-rifle, at: E2 }
      - { kind: ranged, with: assault-rifle, at: E2 }
      - { kind: end-turn }
      - { kind: move, to: F4 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: sub-mg, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: elsa }
      - { kind: move, to: F4 }
      - { kind: move, to: G2 }
      - { kind: move, to: G1 }
      - { kind: move, to: E1 }
      - { kind: ranged, with: sawed-off, at: E2 }
    hash: d8378996585e3800
    log: []
  - round: 17
    answers:
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: F8 }
      - { kind: ranged, with: magnum, at: H6 }
      - { kind: ranged, with: magnum, at: H6 }
      - { kind: move, to: E2 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: move, to: E1 }
      - { kind: move, to: G1 }
      - { kind: move, to: G2 }
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: ranged, with: sub-mg, at: H6 }
      - { kind: ranged, with: sub-mg, at: H6 }
      - { kind: ranged, with: sub-mg, at: D6 }
      - { kind: ranged, with: sub-mg, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: move, to: G1 }
      - { kind: move, to: G2 }
      - { kind: ranged, with: sawed-off, at: F4 }
      - { kind: move, to: F4 }
      - { kind: move, to: F6 }
      - { kind: move, to: D6 }
      - { kind: open-door, door: door.6 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: D6 }
    hash: 06007951b834c708
    log: []
  - round: 18
    answers:
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: move, to: F4 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: sub-mg, at: H6 }
      - { kind: ranged, with: sub-mg, at: H6 }
      - { kind: ranged, with: sub-mg, at: H6 }
      - { kind: ranged, with: sub-mg, at: F8 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: F6 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: melee, with: chainsaw, at: F6 }
      - { kind: ranged, with: magnum, at: D6 }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 6dbebb9602582fd3
    log: []
  - round: 19
    answers:
      - { kind: ranged, with: sub-mg, at: H6 }
      - { kind: move, to: D6 }
      - { kind: move, to: B7 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: move, to: D6 }
      - { kind: move, to: B7 }
      - { kind: open-door, door: door.5 }
      - { kind: ranged, with: assault-rifle, at: A7 }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: ranged, with: sawed-off, at: H6 }
      - { kind: move, to: D6 }
      - { kind: move, to: B7 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: A7 }
      - { kind: move, to: D6 }
      - { kind: move, to: B7 }
      - { kind: move, to: A7 }
      - { kind: move, to: A5 }
      - { kind: open-door, door: door.4 }
      - { kind: ranged, with: magnum, at: F4 }
      - { kind: move, to: D6 }
      - { kind: move, to: B7 }
      - { kind: search }
      - { kind: discard, card: cookies }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: D6 }
      - { kind: move, to: B7 }
      - { kind: move, to: A7 }
      - { kind: move, to: A5 }
      - { kind: ranged, with: assault-rifle, at: B5 }
      - { kind: survivor, survivor: doug }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: survivor, survivor: elsa }
      - { kind: discard, card: flashlight }
      - { kind: done }
    hash: dafdfc96e391ae68
    log: []
  - round: 20
    answers:
      - { kind: move, to: A7 }
      - { kind: move, to: A5 }
      - { kind: melee, with: fire-axe, at: A5 }
      - { kind: melee, with: fire-axe, at: A5 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: move, to: A7 }
      - { kind: move, to: A5 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: melee, with: crowbar, at: A5 }
      - { kind: melee, with: crowbar, at: A5 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: A7 }
      - { kind: move, to: A5 }
      - { kind: move, to: B5 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: skill, skill: extra-die-combat }
      - { kind: end-turn }
      - { kind: move, to: A7 }
      - { kind: move, to: B7 }
      - { kind: move, to: D6 }
      - { kind: move, to: F6 }
      - { kind: escape }
      - { kind: move, to: D6 }
      - { kind: ranged, with: sub-mg, at: H6 }
      - { kind: skill, skill: free-move }
      - { kind: move, to: F6 }
      - { kind: escape }
    hash: dc67a78572756e77
    log: []
  - round: 21
    answers:
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: move, to: A7 }
      - { kind: move, to: B7 }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: skill, skill: free-ranged }
      - { kind: move, to: A7 }
      - { kind: move, to: B7 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: make-noise }
      - { kind: move, to: A5 }
      - { kind: move, to: A7 }
      - { kind: move, to: B7 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: B7 }
      - { kind: move, to: A7 }
      - { kind: move, to: B7 }
      - { kind: move, to: D6 }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: B7 }
      - { kind: zone, zone: D4 }
      - { kind: zone, zone: D8 }
    hash: 44976435f89a55ef
    log: []
  - round: 22
    answers:
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: skill, skill: extra-roll-combat }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: melee, with: chainsaw, at: B7 }
      - { kind: melee, with: chainsaw, at: B7 }
      - { kind: melee, with: chainsaw, at: B7 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: ranged, with: magnum, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: search }
      - { kind: discard, card: sub-mg }
      - { kind: done }
      - { kind: survivor, survivor: phil }
      - { kind: discard, card: katana }
      - { kind: done }
      - { kind: survivor, survivor: ned }
      - { kind: discard, card: sawed-off }
      - { kind: done }
    hash: 39bd582b2d10e86e
    log: []
  - round: 23
    answers:
      - { kind: melee, with: chainsaw, at: B7 }
      - { kind: zombie, zombie: fatty }
      - { kind: zombie, zombie: fatty }
      - { kind: zombie, zombie: fatty }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: chainsaw, at: B7 }
      - { kind: zombie, zombie: walker }
      - { kind: zombie, zombie: walker }
      - { kind: zombie, zombie: walker }
      - { kind: ranged, with: magnum, at: D6 }
      - { kind: ranged, with: magnum, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: move, to: D6 }
      - { kind: ranged, with: sawed-off, at: F6 }
      - { kind: move, to: F6 }
      - { kind: escape }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: survivor, survivor: phil }
      - { kind: survivor, survivor: doug }
      - { kind: zone, zone: D4 }
    hash: 8b0e19007cc48ee8
    log: []
  - round: 24
    answers:
      - { kind: move, to: A7 }
      - { kind: zone, zone: D8 }
    hash: de0c5db8f892d587
    log: []
  - round: 25
    answers:
      - { kind: melee, with: chainsaw, at: A7 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: chainsaw, at: A7 }
      - { kind: melee, with: chainsaw, at: A7 }
      - { kind: zombie, zombie: runner }
      - { kind: end-turn }
      - { kind: zone, zone: D4 }
    hash: 80c2fece9f266035
    log: []
end: true
