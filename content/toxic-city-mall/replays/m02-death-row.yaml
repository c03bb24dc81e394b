format: 1
kind: replay
end-marked: true
title: Death Row
of:
  id: m02-death-row
  pack: toxic-city-mall
  hash: d7ccc7284820a661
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
    hash: 01ef2acd9989c299
    log: []
  - round: 1
    answers:
      - { kind: open-door, door: door.1 }
      - { kind: move, to: A2 }
      - { kind: melee, with: crowbar, at: A2 }
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: ranged, with: assault-rifle, at: A4 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: trade, with: raoul }
      - { kind: take, card: assault-rifle }
      - { kind: hold, card: assault-rifle, instead: rice }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: ranged, with: pistol, at: A4 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: pistol, at: B4 }
    hash: 5ab71b911364360a
    log: []
  - round: 2
    answers:
      - { kind: use-skill, power: born-leader, survivor: josh }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: A4 }
      - { kind: search }
      - { kind: move, to: B4 }
      - { kind: trade, with: raoul }
      - { kind: take, card: pistol }
      - { kind: done }
    hash: 869ccd58ac8eb72a
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: assault-rifle }
      - { kind: hold, card: sub-mg, instead: rice }
      - { kind: done }
      - { kind: hold, card: assault-rifle, instead: canned-food }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: trade, with: raoul }
      - { kind: give, card: pistol }
      - { kind: take, card: sawed-off }
      - { kind: hold, card: sawed-off, instead: spare-change }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: hold, card: pistol, instead: canned-food }
      - { kind: done }
      - { kind: make-noise }
    hash: 3487e846fa7428a9
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: hold, card: machete, instead: pan }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: give, card: pan }
      - { kind: done }
      - { kind: hold, card: pan, instead: plenty-of-shells }
      - { kind: done }
      - { kind: ranged, with: sub-mg, at: A1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: open-door, door: door.2 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: hold, card: crowbar, instead: pistol }
      - { kind: hold, card: sawed-off, instead: flashlight }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: give, card: sawed-off }
      - { kind: take, card: pan }
      - { kind: hold, card: pistol, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: spare-change }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: ranged, with: sawed-off, at: D4 }
      - { kind: accept }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: ranged, with: pistol, at: B1 }
      - { kind: accept }
      - { kind: move, to: A2 }
    hash: 5e260afe5fea4abd
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: ranged, with: pistol, at: D4 }
      - { kind: ranged, with: pistol, at: D4 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: ranged, with: pistol, at: D4 }
      - { kind: accept }
      - { kind: search }
      - { kind: discard, card: baseball-bat }
      - { kind: discard, card: flashlight }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: ranged, with: sawed-off, at: D4 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: ranged, with: assault-rifle, at: A1 }
      - { kind: search }
      - { kind: hold, card: machete, instead: baseball-bat }
      - { kind: done }
      - { kind: ranged, with: pistol, at: A1 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: A1 }
      - { kind: decline }
      - { kind: trade, with: neema }
      - { kind: give, card: machete }
      - { kind: hold, card: baseball-bat, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: discard, card: canned-food }
      - { kind: hold, card: machete, instead: pan }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: machete, at: A2 }
      - { kind: move, to: B4 }
    hash: 0f57ce144a0c9998
    log: []
  - round: 6
    answers:
      - { kind: search }
      - { kind: combine, into: sniper-rifle }
      - { kind: discard, card: pistol }
      - { kind: hold, card: sniper-rifle, instead: flashlight }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: D4 }
      - { kind: decline }
      - { kind: ranged, with: sawed-off, at: D4 }
      - { kind: search }
      - { kind: discard, card: spare-change }
      - { kind: done }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: ranged, with: assault-rifle, at: A1 }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: hold, card: fire-axe, instead: machete }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: pistol, at: A1 }
      - { kind: decline }
      - { kind: move, to: B4 }
      - { kind: trade, with: neema }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: baseball-bat }
      - { kind: done }
      - { kind: hold, card: machete, instead: scope }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: take, card: gasoline }
      - { kind: combine, into: molotov }
      - { kind: done }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: take, card: laser-pointer }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: fire-axe }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: machete }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 370cf74aef112aa0
    log: []
  - round: 7
    answers:
      - { kind: ranged, with: sawed-off, at: F4 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: D4 }
      - { kind: search }
      - { kind: discard, card: magnum }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: search }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: ranged, with: pistol, at: D4 }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: zombie, zombie: runner }
    hash: 6125cb25d0a2c445
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: ranged, with: assault-rifle, at: F4 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: search }
      - { kind: discard, card: fire-axe }
      - { kind: hold, card: chainsaw, instead: goalie-mask }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: machete }
      - { kind: done }
      - { kind: ranged, with: molotov, at: D4 }
      - { kind: search }
      - { kind: hold, card: machete, instead: flamethrower }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: take, card: gasoline }
      - { kind: give, card: laser-pointer }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: make-noise }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: zombie, zombie: toxic-runner }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: zombie, zombie: fatty }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: accept }
      - { kind: move, to: D4 }
      - { kind: ranged, with: sawed-off, at: D2 }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: make-noise }
    hash: 63346d1a62642856
    log: []
  - round: 9
    answers:
      - { kind: ranged, with: pistol, at: D4 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: D4 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: D4 }
      - { kind: accept }
      - { kind: ranged, with: sub-mg, at: D4 }
      - { kind: ranged, with: sub-mg, at: D4 }
      - { kind: ranged, with: sub-mg, at: D4 }
      - { kind: search }
      - { kind: discard, card: gas-mask }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: D2 }
      - { kind: open-door, door: door.3 }
      - { kind: ranged, with: sawed-off, at: D2 }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: zombie, zombie: toxic-walker }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: zombie, zombie: toxic-walker }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: accept }
      - { kind: search }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: D2 }
      - { kind: move, to: F2 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: D4 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: move, to: D2 }
      - { kind: move, to: F2 }
    hash: a75267099cdccf8f
    log: []
  - round: 10
    answers:
      - { kind: ranged, with: sub-mg, at: A2 }
      - { kind: move, to: D4 }
      - { kind: move, to: D2 }
      - { kind: move, to: F2 }
      - { kind: melee, with: chainsaw, at: D2 }
      - { kind: move, to: F2 }
      - { kind: melee, with: chainsaw, at: F2 }
      - { kind: trade, with: josh }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: D2 }
      - { kind: move, to: F2 }
      - { kind: melee, with: crowbar, at: F2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: chainsaw, at: F2 }
      - { kind: move, to: F1 }
      - { kind: take-objective, objective: store-key }
      - { kind: move, to: F2 }
      - { kind: search }
      - { kind: discard, card: baseball-bat }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: move, to: D2 }
      - { kind: move, to: F2 }
    hash: c3e5153c1b822c16
    log: []
  - round: 11
    answers:
      - { kind: open-door, door: door.4 }
      - { kind: move, to: H2 }
      - { kind: melee, with: chainsaw, at: H2 }
      - { kind: melee, with: chainsaw, at: H2 }
      - { kind: move, to: H2 }
      - { kind: open-door, door: door.5 }
      - { kind: ranged, with: sniper-rifle, at: J2 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: J2 }
      - { kind: decline }
      - { kind: move, to: H2 }
      - { kind: ranged, with: sawed-off, at: H4 }
      - { kind: skill, skill: toxic-immunity }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: H4 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: H2 }
      - { kind: melee, with: chainsaw, at: H2 }
      - { kind: melee, with: chainsaw, at: H2 }
      - { kind: ranged, with: assault-rifle, at: H1 }
      - { kind: skill, skill: free-combat }
      - { kind: ranged, with: assault-rifle, at: H1 }
      - { kind: move, to: H2 }
      - { kind: trade, with: derek }
      - { kind: give, card: plenty-of-shells }
      - { kind: take, card: laser-pointer }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: H2 }
      - { kind: move, to: J2 }
      - { kind: ranged, with: sub-mg, at: J1 }
      - { kind: ranged, with: sub-mg, at: J1 }
    hash: bdde5dda7e1f6838
    log: []
  - round: 12
    answers:
      - { kind: move, to: J2 }
      - { kind: open-door, door: door.6 }
      - { kind: ranged, with: sniper-rifle, at: L2 }
      - { kind: decline }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sniper-rifle, at: L2 }
      - { kind: accept }
      - { kind: zombie, zombie: toxic-walker }
      - { kind: move, to: J2 }
      - { kind: ranged, with: sawed-off, at: L2 }
      - { kind: accept }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: L2 }
      - { kind: accept }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: J2 }
      - { kind: ranged, with: assault-rifle, at: L2 }
      - { kind: ranged, with: assault-rifle, at: L2 }
      - { kind: ranged, with: assault-rifle, at: L2 }
      - { kind: ranged, with: assault-rifle, at: L2 }
      - { kind: move, to: J2 }
      - { kind: ranged, with: pistol, at: L2 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: L2 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: L2 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: L2 }
      - { kind: decline }
      - { kind: ranged, with: sub-mg, at: L2 }
      - { kind: ranged, with: sub-mg, at: L2 }
      - { kind: skill, skill: extra-die-melee }
      - { kind: ranged, with: sub-mg, at: L2 }
      - { kind: ranged, with: sub-mg, at: L2 }
      - { kind: ranged, with: sawed-off, at: H4 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: H4 }
      - { kind: move, to: J2 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
    hash: e4a60da12e1ca2b6
    log: []
  - round: 13
    answers:
      - { kind: ranged, with: sawed-off, at: H2 }
      - { kind: decline }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: F2 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: chainsaw, at: J2 }
      - { kind: ranged, with: assault-rifle, at: L2 }
      - { kind: ranged, with: assault-rifle, at: L2 }
      - { kind: ranged, with: assault-rifle, at: F2 }
      - { kind: ranged, with: assault-rifle, at: L2 }
      - { kind: move, to: J1 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: move, to: J2 }
      - { kind: move, to: L2 }
      - { kind: open-door, door: iron-curtain }
      - { kind: move, to: L2 }
      - { kind: ranged, with: sub-mg, at: N3 }
      - { kind: ranged, with: sub-mg, at: N3 }
      - { kind: melee, with: machete, at: L2 }
      - { kind: move, to: L2 }
      - { kind: melee, with: chainsaw, at: L2 }
      - { kind: ranged, with: sawed-off, at: N3 }
      - { kind: end-turn }
      - { kind: move, to: L2 }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: accept }
      - { kind: zombie, zombie: fatty }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: accept }
    hash: 2655d217d839b3a4
    log: []
  - round: 14
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: L2 }
      - { kind: melee, with: chainsaw, at: L2 }
      - { kind: melee, with: chainsaw, at: L2 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: chainsaw, at: L2 }
      - { kind: melee, with: chainsaw, at: L2 }
      - { kind: move, to: N3 }
      - { kind: open-door, door: door.9 }
      - { kind: ranged, with: pistol, at: P3 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: P3 }
      - { kind: decline }
      - { kind: ranged, with: sub-mg, at: L1 }
      - { kind: ranged, with: sub-mg, at: L1 }
      - { kind: move, to: N3 }
      - { kind: ranged, with: sub-mg, at: P3 }
      - { kind: ranged, with: sawed-off, at: L1 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: L1 }
      - { kind: move, to: N3 }
      - { kind: end-turn }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: decline }
      - { kind: skill, skill: extra-roll-ranged }
      - { kind: move, to: N3 }
      - { kind: ranged, with: sniper-rifle, at: P3 }
      - { kind: decline }
      - { kind: zombie, zombie: toxic-fatty }
      - { kind: ranged, with: sniper-rifle, at: P3 }
      - { kind: decline }
      - { kind: zombie, zombie: toxic-fatty }
      - { kind: move, to: L2 }
      - { kind: ranged, with: sawed-off, at: L1 }
      - { kind: decline }
      - { kind: move, to: N3 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: P3 }
      - { kind: decline }
      - { kind: discard, card: goalie-mask }
      - { kind: discard, card: scope }
      - { kind: done }
    hash: d47e57c5b1087b88
    log: []
  - round: 15
    answers:
      - { kind: move, to: P3 }
      - { kind: move, to: P1 }
      - { kind: open-door, door: door.8 }
      - { kind: move, to: P3 }
      - { kind: move, to: P3 }
      - { kind: move, to: P1 }
      - { kind: reorganize }
      - { kind: hold, card: flamethrower, instead: machete }
      - { kind: done }
      - { kind: ranged, with: flamethrower, at: N1 }
    hash: 65f30fad5498bed1
    log: []
end: true
