format: 1
kind: replay
end-marked: true
title: The Big Rubble
of:
  id: m01-the-big-rubble
  pack: toxic-city-mall
  hash: 584422d424dfcbf4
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
    hash: da80ee1afbd6f914
    log: []
  - round: 1
    answers:
      - { kind: move, to: E12 }
      - { kind: open-door, door: door.1 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: move, to: E12 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E12 }
      - { kind: ranged, with: pistol, at: E11 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E12 }
      - { kind: move, to: E12 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E12 }
      - { kind: move, to: E11 }
      - { kind: ranged, with: pistol, at: E9 }
      - { kind: ranged, with: pistol, at: E9 }
    hash: 88528e2e8ef9a122
    log: []
  - round: 2
    answers:
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E11 }
      - { kind: melee, with: pan, at: E11 }
      - { kind: move, to: E12 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: ranged, with: pistol, at: E9 }
      - { kind: move, to: E12 }
      - { kind: ranged, with: pistol, at: E11 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 7245f1e36966ff25
    log: []
  - round: 3
    answers:
      - { kind: ranged, with: pistol, at: E11 }
      - { kind: ranged, with: pistol, at: E11 }
      - { kind: ranged, with: pistol, at: E11 }
      - { kind: move, to: E11 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E11 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E11 }
      - { kind: ranged, with: pistol, at: E9 }
      - { kind: ranged, with: pistol, at: E9 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: c73926961fd4526e
    log: []
  - round: 4
    answers:
      - { kind: melee, with: pan, at: E11 }
      - { kind: melee, with: pan, at: E11 }
      - { kind: move, to: E9 }
      - { kind: melee, with: fire-axe, at: E11 }
      - { kind: move, to: E9 }
      - { kind: move, to: E9 }
      - { kind: ranged, with: pistol, at: E11 }
      - { kind: make-noise }
      - { kind: move, to: E11 }
      - { kind: move, to: E9 }
      - { kind: open-door, door: door.4 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: E11 }
      - { kind: make-noise }
      - { kind: move, to: E9 }
      - { kind: move, to: E11 }
      - { kind: move, to: E9 }
      - { kind: ranged, with: pistol, at: F9 }
      - { kind: make-noise }
    hash: 2e8168341c2390bd
    log: []
  - round: 5
    answers:
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: hold, card: assault-rifle, instead: pistol }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: make-noise }
    hash: dbc96e8a1dba394c
    log: []
  - round: 6
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: plenty-of-shells }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: pistol }
      - { kind: take, card: pan }
      - { kind: hold, card: pan, instead: plenty-of-shells }
      - { kind: done }
      - { kind: hold, card: pistol, instead: plenty-of-shells }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: end-turn }
      - { kind: search }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: survivor, survivor: neema }
      - { kind: discard, card: canned-food }
    hash: cc3b456b29e02a3e
    log: []
  - round: 7
    answers:
      - { kind: melee, with: crowbar, at: F9 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: trade, with: neema }
      - { kind: give, card: crowbar }
      - { kind: take, card: pistol }
      - { kind: hold, card: pistol, instead: flashlight }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: spare-change }
      - { kind: done }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: hold, card: pistol, instead: plenty-of-shells }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: machete, instead: baseball-bat }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: baseball-bat }
      - { kind: done }
      - { kind: hold, card: baseball-bat, instead: canned-food }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E9 }
      - { kind: ranged, with: assault-rifle, at: E6 }
      - { kind: move, to: F9 }
    hash: 01dedef5bf8f4c12
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: give, card: crowbar }
      - { kind: done }
      - { kind: hold, card: crowbar, instead: rice }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: E9 }
      - { kind: ranged, with: sawed-off, at: E7 }
      - { kind: decline }
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: pan }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E9 }
      - { kind: ranged, with: assault-rifle, at: E6 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: E9 }
      - { kind: ranged, with: pistol, at: E6 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: E6 }
      - { kind: decline }
    hash: 1a73d7bae2e587c2
    log: []
  - round: 9
    answers:
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: give, card: laser-pointer }
      - { kind: done }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: hollow-points }
      - { kind: done }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: discard, card: baseball-bat }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: ranged, with: assault-rifle, at: E6 }
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: pistol, at: E6 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: E6 }
      - { kind: decline }
      - { kind: move, to: F9 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: end-turn }
    hash: 1193d82fb26eca78
    log: []
  - round: 10
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: machete, at: F9 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: combine, into: sniper-rifle }
      - { kind: discard, card: pistol }
      - { kind: hold, card: sniper-rifle, instead: flashlight }
      - { kind: done }
      - { kind: move, to: E9 }
      - { kind: ranged, with: sniper-rifle, at: D4 }
      - { kind: move, to: F9 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: crowbar }
      - { kind: discard, card: laser-pointer }
      - { kind: hold, card: fire-axe, instead: flashlight }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: take, card: gasoline }
      - { kind: give, card: pistol }
      - { kind: take, card: sniper-rifle }
      - { kind: combine, into: molotov }
      - { kind: hold, card: sniper-rifle, instead: hollow-points }
      - { kind: done }
      - { kind: hold, card: pistol, instead: flashlight }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: sawed-off }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: chainsaw }
      - { kind: hold, card: sawed-off, instead: plenty-of-shells }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: baseball-bat }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 1227bc80662963ef
    log: []
  - round: 11
    answers:
      - { kind: search }
      - { kind: discard, card: baseball-bat }
      - { kind: discard, card: pistol }
      - { kind: hold, card: magnum, instead: flashlight }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: magnum }
      - { kind: take, card: sniper-rifle }
      - { kind: hold, card: sniper-rifle, instead: gas-mask }
      - { kind: done }
      - { kind: hold, card: magnum, instead: molotov }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: hold, card: machete, instead: scope }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: crowbar }
      - { kind: hold, card: chainsaw, instead: hollow-points }
      - { kind: done }
      - { kind: take-objective, objective: objective.1 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: give, card: flamethrower }
      - { kind: take, card: plenty-of-bullets }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
    hash: f4030aa8f7c55aaf
    log: []
  - round: 12
    answers:
      - { kind: move, to: E9 }
      - { kind: ranged, with: assault-rifle, at: E6 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: E9 }
      - { kind: move, to: D9 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: gas-mask }
      - { kind: done }
      - { kind: move, to: E9 }
      - { kind: move, to: D9 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: move, to: E9 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: E9 }
      - { kind: end-turn }
      - { kind: move, to: E9 }
      - { kind: ranged, with: sniper-rifle, at: D4 }
      - { kind: zombie, zombie: toxic-runner }
      - { kind: ranged, with: sniper-rifle, at: D4 }
    hash: 20bb53d77f26ae24
    log: []
  - round: 13
    answers:
      - { kind: move, to: D7 }
      - { kind: open-door, door: door.6 }
      - { kind: ranged, with: pistol, at: B7 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: open-door, door: door.5 }
      - { kind: move, to: D7 }
      - { kind: ranged, with: magnum, at: B7 }
      - { kind: move, to: E7 }
      - { kind: make-noise }
      - { kind: move, to: D7 }
      - { kind: ranged, with: sawed-off, at: B7 }
      - { kind: decline }
      - { kind: move, to: E7 }
      - { kind: make-noise }
      - { kind: move, to: D7 }
      - { kind: ranged, with: sniper-rifle, at: D4 }
      - { kind: ranged, with: sniper-rifle, at: D4 }
      - { kind: move, to: E7 }
      - { kind: move, to: E7 }
      - { kind: make-noise }
      - { kind: move, to: D7 }
    hash: 96ed4e0adec1ca68
    log: []
  - round: 14
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: B7 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B7 }
      - { kind: search }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B7 }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: D7 }
      - { kind: move, to: B7 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B7 }
      - { kind: melee, with: machete, at: B7 }
      - { kind: melee, with: machete, at: B7 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B7 }
      - { kind: melee, with: fire-axe, at: B7 }
      - { kind: melee, with: fire-axe, at: B7 }
      - { kind: search }
      - { kind: discard, card: katana }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: done }
    hash: 1b3e11666f35522e
    log: []
  - round: 15
    answers:
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: shotgun }
      - { kind: done }
      - { kind: take-objective, objective: objective.2 }
      - { kind: move, to: D7 }
      - { kind: move, to: E7 }
      - { kind: move, to: D7 }
      - { kind: move, to: E7 }
      - { kind: ranged, with: sniper-rifle, at: D4 }
      - { kind: move, to: D7 }
      - { kind: move, to: E7 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: discard, card: magnum }
      - { kind: hold, card: rifle, instead: gasoline }
      - { kind: done }
      - { kind: move, to: D7 }
      - { kind: move, to: E7 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: discard, card: katana }
      - { kind: done }
      - { kind: move, to: D7 }
      - { kind: move, to: E7 }
    hash: 5fae38d2e7a39862
    log: []
  - round: 16
    answers:
      - { kind: move, to: E6 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: sub-mg, at: F4 }
      - { kind: move, to: E6 }
      - { kind: move, to: E6 }
      - { kind: open-door, door: door.8 }
      - { kind: ranged, with: sniper-rifle, at: F6 }
      - { kind: move, to: E6 }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: ranged, with: assault-rifle, at: F6 }
      - { kind: make-noise }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: discard, card: rifle }
      - { kind: hold, card: sub-mg, instead: flashlight }
      - { kind: done }
      - { kind: move, to: E6 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: E6 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: move, to: D7 }
      - { kind: move, to: E7 }
      - { kind: move, to: E6 }
      - { kind: move, to: D4 }
    hash: 0a30f5eb709c9858
    log: []
  - round: 17
    answers:
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: sniper-rifle }
      - { kind: hold, card: shotgun, instead: flashlight }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F6 }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: discard, card: sub-mg }
      - { kind: hold, card: assault-rifle, instead: flamethrower }
      - { kind: done }
      - { kind: move, to: E6 }
      - { kind: move, to: D4 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: crowbar }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: sawed-off, at: H2 }
      - { kind: decline }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: move, to: F6 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E6 }
      - { kind: move, to: D4 }
    hash: 6922d0b03b9baedb
    log: []
  - round: 18
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D4 }
      - { kind: ranged, with: assault-rifle, at: E6 }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: F4 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: sawed-off, at: H2 }
      - { kind: decline }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: baseball-bat }
      - { kind: done }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: rifle }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: magnum }
      - { kind: done }
      - { kind: end-turn }
    hash: f463eae02d217b59
    log: []
  - round: 19
    answers:
      - { kind: open-door, door: door.9 }
      - { kind: ranged, with: assault-rifle, at: B2 }
      - { kind: ranged, with: assault-rifle, at: B2 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: ranged, with: sawed-off, at: A2 }
      - { kind: decline }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: take-objective, objective: objective.4 }
      - { kind: survivor, survivor: amy }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: trade, with: neema }
      - { kind: take, card: chainsaw }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: shotgun, at: H2 }
      - { kind: search-car, car: car.2 }
      - { kind: discard, card: mas-shotgun }
      - { kind: done }
      - { kind: move, to: F4 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H2 }
      - { kind: move, to: F4 }
    hash: 9d30aaa83d351cd7
    log: []
  - round: 20
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: molotov, at: B2 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: ranged, with: sawed-off, at: H4 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: survivor, survivor: josh }
      - { kind: move, to: F4 }
      - { kind: melee, with: machete, at: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: make-noise }
      - { kind: open-door, door: door.10 }
      - { kind: move, to: F2 }
      - { kind: melee, with: chainsaw, at: F2 }
      - { kind: melee, with: chainsaw, at: F2 }
      - { kind: move, to: F2 }
      - { kind: ranged, with: shotgun, at: F1 }
      - { kind: move, to: F4 }
      - { kind: trade, with: neema }
      - { kind: give, card: chainsaw }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: hollow-points }
      - { kind: done }
      - { kind: search-car, car: car.1 }
      - { kind: hold, card: crowbar, instead: gas-mask }
      - { kind: done }
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H1 }
      - { kind: ranged, with: assault-rifle, at: H1 }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: cc828edd2018485f
    log: []
  - round: 21
    answers:
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: move, to: F2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: survivor, survivor: josh }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: move, to: F2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: take-objective, objective: objective.5 }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
      - { kind: open-door, door: door.12 }
      - { kind: ranged, with: shotgun, at: J6 }
      - { kind: search-car, car: car.4 }
      - { kind: discard, card: crowbar }
      - { kind: hold, card: pas-gun, instead: flashlight }
      - { kind: done }
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H1 }
      - { kind: move, to: J4 }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
      - { kind: ranged, with: assault-rifle, at: J6 }
      - { kind: ranged, with: assault-rifle, at: J6 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 077a1c8452be7a3a
    log: []
  - round: 22
    answers:
      - { kind: survivor, survivor: josh }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
      - { kind: enter-car, car: car.4, seat: driver }
      - { kind: move, to: J6 }
      - { kind: take-objective, objective: objective.7 }
      - { kind: move, to: J4 }
      - { kind: open-door, door: door.11 }
      - { kind: enter-car, car: car.4, seat: passenger }
      - { kind: ranged, with: shotgun, at: J2 }
      - { kind: ranged, with: shotgun, at: J2 }
      - { kind: ranged, with: shotgun, at: J2 }
      - { kind: enter-car, car: car.4, seat: passenger }
      - { kind: enter-car, car: car.4, seat: passenger }
      - { kind: leave-car }
      - { kind: enter-car, car: car.4, seat: passenger }
      - { kind: make-noise }
      - { kind: move, to: J2 }
      - { kind: ranged, with: assault-rifle, at: L1 }
      - { kind: ranged, with: assault-rifle, at: J1 }
      - { kind: ranged, with: assault-rifle, at: J1 }
      - { kind: ranged, with: assault-rifle, at: J1 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: J2 }
      - { kind: melee, with: chainsaw, at: J2 }
      - { kind: ranged, with: magnum, at: L1 }
      - { kind: ranged, with: magnum, at: L1 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
      - { kind: move, to: J2 }
    hash: 60ca4d8529490bb0
    log: []
  - round: 23
    answers:
      - { kind: ranged, with: shotgun, at: H4 }
      - { kind: ranged, with: shotgun, at: H4 }
      - { kind: leave-car }
      - { kind: enter-car, car: car.4, seat: passenger }
      - { kind: make-noise }
      - { kind: leave-car }
      - { kind: enter-car, car: car.4, seat: passenger }
      - { kind: leave-car }
      - { kind: melee, with: fire-axe, at: J2 }
      - { kind: move, to: J4 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: chainsaw, at: J2 }
      - { kind: move, to: J4 }
      - { kind: enter-car, car: car.4, seat: passenger }
      - { kind: make-noise }
      - { kind: take-objective, objective: objective.6 }
      - { kind: trade, with: wanda }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: move, to: J4 }
      - { kind: move, to: H4 }
      - { kind: enter-car, car: car.2, seat: driver }
      - { kind: move, to: H4 }
      - { kind: enter-car, car: car.2, seat: passenger }
      - { kind: make-noise }
      - { kind: survivor, survivor: josh }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 175ea40731bbb50a
    log: []
  - round: 24
    answers:
      - { kind: move, to: H4 }
      - { kind: enter-car, car: car.2, seat: passenger }
      - { kind: trade, with: wanda }
      - { kind: give, card: spare-change }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: enter-car, car: car.2, seat: passenger }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: survivor, survivor: raoul }
      - { kind: drive, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: hold, card: baseball-bat, instead: spare-change }
      - { kind: done }
      - { kind: drive, to: H4 }
      - { kind: drive, to: F4 }
      - { kind: drive, to: H4 }
      - { kind: ranged, with: sawed-off, at: H2 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: survivor, survivor: josh }
      - { kind: drive, to: L4 }
      - { kind: escape }
    hash: 1974020122875c8f
    log: []
  - round: 25
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: survivor, survivor: raoul }
      - { kind: drive, to: L4, via: J4 }
      - { kind: escape }
    hash: fc920965ef987a92
    log: []
end: true
