format: 1
kind: replay
title: Out of Rags
of:
  id: m08-out-of-rags
  pack: toxic-city-mall
  hash: 8c0b1b933f9e8322
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: e3c2b8cf20544e24
    log: []
  - round: 1
    answers:
      - { kind: search-car, car: car.1 }
      - { kind: move, to: D10 }
      - { kind: open-door, door: door.6 }
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: move, to: D10 }
      - { kind: trade, with: derek }
      - { kind: take, card: pas-gun }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: D10 }
      - { kind: end-turn }
      - { kind: move, to: D10 }
      - { kind: end-turn }
      - { kind: move, to: D10 }
      - { kind: end-turn }
      - { kind: move, to: D10 }
      - { kind: end-turn }
      - { kind: survivor, survivor: josh }
    hash: 86281d8b226d9fc1
    log: []
  - round: 2
    answers:
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: ranged, with: pas-gun, at: F10 }
      - { kind: move, to: F10 }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: move, to: F10 }
      - { kind: move, to: F10 }
      - { kind: move, to: H10 }
      - { kind: search, take: gunblade }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: hold, card: assault-rifle, instead: pistol }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: trade, with: ned }
      - { kind: give, card: fire-axe }
      - { kind: take, card: kukri }
      - { kind: done }
    hash: bec8328d07a737fc
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: claw-hammer }
      - { kind: done }
      - { kind: hold, card: claw-hammer, instead: pan }
      - { kind: done }
      - { kind: move, to: D10 }
      - { kind: search }
      - { kind: move, to: F10 }
      - { kind: move, to: D10 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D10 }
      - { kind: move, to: D12 }
      - { kind: ranged, with: pistol, at: B12 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: move, to: D10 }
      - { kind: move, to: D12 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D10 }
      - { kind: move, to: D12 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D10 }
      - { kind: move, to: D12 }
    hash: cf5bd9323d7f13cc
    log: []
  - round: 4
    answers:
      - { kind: move, to: D12 }
      - { kind: move, to: F12 }
      - { kind: melee, with: gunblade, at: F12 }
      - { kind: trade, with: phil }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: pan }
      - { kind: done }
      - { kind: move, to: F12 }
      - { kind: ranged, with: assault-rifle, at: H12 }
      - { kind: move, to: F12 }
      - { kind: melee, with: kukri, at: D12 }
      - { kind: trade, with: neema }
      - { kind: take, card: claw-hammer }
      - { kind: hold, card: claw-hammer, instead: kukri }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: F12 }
      - { kind: move, to: H12 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: F12 }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: move, to: D12 }
      - { kind: move, to: F12 }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
    hash: 68bbe80060fa192c
    log: []
  - round: 5
    answers:
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: move, to: H14 }
      - { kind: open-door, door: door.9 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: F14 }
      - { kind: melee, with: claw-hammer, at: F14 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: pistol, at: H12 }
      - { kind: ranged, with: pistol, at: H12 }
      - { kind: move, to: F14 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: move, to: F14 }
    hash: fb60f27a8940325d
    log: []
  - round: 6
    answers:
      - { kind: move, to: F14 }
      - { kind: move, to: "E14" }
      - { kind: move, to: F14 }
      - { kind: melee, with: claw-hammer, at: F14 }
      - { kind: move, to: "E14" }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: "E14" }
      - { kind: open-door, door: door.8 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: "E14" }
      - { kind: melee, with: gunblade, at: F14 }
      - { kind: melee, with: gunblade, at: F14 }
      - { kind: move, to: "E14" }
      - { kind: ranged, with: pistol, at: F14 }
      - { kind: move, to: F14 }
      - { kind: search }
      - { kind: hold, card: assault-rifle, instead: pistol }
      - { kind: done }
      - { kind: move, to: "E14" }
      - { kind: ranged, with: assault-rifle, at: D14 }
    hash: abdef163cadee9a2
    log: []
  - round: 7
    answers:
      - { kind: melee, with: claw-hammer, at: "E14" }
      - { kind: melee, with: claw-hammer, at: "E14" }
      - { kind: melee, with: claw-hammer, at: "E14" }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: give, card: pas-gun }
      - { kind: hold, card: shotgun, instead: glass-bottles }
      - { kind: done }
      - { kind: hold, card: pas-gun, instead: kukri }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: nails }
      - { kind: hold, card: chainsaw, instead: meat-cleaver }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: meat-cleaver }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: hold, card: meat-cleaver, instead: fire-axe }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: D14 }
      - { kind: take-objective, objective: mall-key }
      - { kind: move, to: "E14" }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: give, card: assault-rifle }
      - { kind: take, card: gunblade }
      - { kind: hold, card: gunblade, instead: meat-cleaver }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: gunblade }
      - { kind: take, card: assault-rifle }
      - { kind: hold, card: meat-cleaver, instead: fire-axe }
      - { kind: hold, card: assault-rifle, instead: pistol }
      - { kind: done }
      - { kind: hold, card: gunblade, instead: pan }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
    hash: 054146eaffe7ef7f
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: melee, with: claw-hammer, at: "E14" }
      - { kind: melee, with: claw-hammer, at: "E14" }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: "E14" }
      - { kind: move, to: F14 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: trade, with: raoul }
      - { kind: give, card: sub-mg }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: hold, card: sub-mg, instead: pistol }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: melee, with: meat-cleaver, at: F14 }
      - { kind: melee, with: meat-cleaver, at: F14 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: ranged, with: gunblade, at: H14 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: ranged, with: pas-gun, at: H14 }
      - { kind: trade, with: phil }
      - { kind: take, card: laser-pointer }
      - { kind: give, card: kukri }
      - { kind: done }
      - { kind: done }
    hash: df97935483712312
    log: []
  - round: 9
    answers:
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: discard, card: plenty-of-shells }
      - { kind: hold, card: automatic-shotgun, instead: sub-mg }
      - { kind: done }
      - { kind: ranged, with: automatic-shotgun, at: H14 }
      - { kind: ranged, with: automatic-shotgun, at: H14 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: concrete-saw }
      - { kind: take, card: chainsaw }
      - { kind: hold, card: chainsaw, instead: pistol }
      - { kind: done }
      - { kind: hold, card: concrete-saw, instead: flashlight }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: assault-rifle }
      - { kind: take, card: pan }
      - { kind: hold, card: pistol, instead: baseball-bat }
      - { kind: done }
      - { kind: hold, card: assault-rifle, instead: fire-axe }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: meat-cleaver, at: F14 }
      - { kind: melee, with: meat-cleaver, at: F14 }
      - { kind: trade, with: raoul }
      - { kind: give, card: assault-rifle }
      - { kind: take, card: automatic-shotgun }
      - { kind: hold, card: automatic-shotgun, instead: fire-axe }
      - { kind: done }
      - { kind: hold, card: assault-rifle, instead: hatchet }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: kukri }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: give, card: assault-rifle }
      - { kind: take, card: pistol }
      - { kind: hold, card: automatic-shotgun, instead: scope }
      - { kind: done }
      - { kind: hold, card: assault-rifle, instead: pan }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: kukri }
      - { kind: done }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: end-turn }
    hash: a6cf685431a5d16d
    log: []
  - round: 10
    answers:
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: ranged, with: automatic-shotgun, at: H14 }
      - { kind: ranged, with: automatic-shotgun, at: H14 }
      - { kind: ranged, with: automatic-shotgun, at: H14 }
      - { kind: move, to: H14 }
      - { kind: melee, with: gunblade, at: H14 }
      - { kind: ranged, with: automatic-shotgun, at: H12 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: move, to: H14 }
      - { kind: ranged, with: pas-gun, at: H12 }
      - { kind: ranged, with: pas-gun, at: H12 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: H14 }
      - { kind: ranged, with: shotgun, at: H16 }
      - { kind: search }
      - { kind: discard, card: hatchet }
      - { kind: discard, card: magnum }
      - { kind: done }
      - { kind: move, to: H14 }
      - { kind: melee, with: concrete-saw, at: H14 }
      - { kind: melee, with: concrete-saw, at: H14 }
      - { kind: trade, with: phil }
      - { kind: give, card: concrete-saw }
      - { kind: take, card: gunblade }
      - { kind: done }
      - { kind: hold, card: concrete-saw, instead: fire-axe }
      - { kind: done }
    hash: fcc3b0229abe87d3
    log: []
  - round: 11
    answers:
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: hold, card: katana, instead: meat-cleaver }
      - { kind: done }
      - { kind: move, to: H14 }
      - { kind: ranged, with: automatic-shotgun, at: H12 }
      - { kind: ranged, with: automatic-shotgun, at: H12 }
      - { kind: end-turn }
      - { kind: move, to: H12 }
      - { kind: melee, with: concrete-saw, at: H12 }
      - { kind: melee, with: concrete-saw, at: H12 }
      - { kind: move, to: H12 }
      - { kind: melee, with: claw-hammer, at: H12 }
      - { kind: melee, with: claw-hammer, at: H12 }
      - { kind: move, to: F12 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: H12 }
      - { kind: move, to: F12 }
      - { kind: end-turn }
      - { kind: move, to: H12 }
      - { kind: move, to: F12 }
      - { kind: end-turn }
      - { kind: move, to: H14 }
      - { kind: move, to: H12 }
      - { kind: move, to: F12 }
    hash: f6431a7873d3af7f
    log: []
  - round: 12
    answers:
      - { kind: move, to: F12 }
      - { kind: melee, with: concrete-saw, at: F12 }
      - { kind: zombie, zombie: berserker-fatty }
      - { kind: ranged, with: automatic-shotgun, at: D12 }
      - { kind: ranged, with: automatic-shotgun, at: D12 }
      - { kind: melee, with: claw-hammer, at: F12 }
      - { kind: move, to: D12 }
      - { kind: ranged, with: pas-gun, at: D10 }
      - { kind: melee, with: claw-hammer, at: D12 }
      - { kind: ranged, with: pas-gun, at: D8 }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: D12 }
      - { kind: move, to: D10 }
      - { kind: ranged, with: shotgun, at: D8 }
      - { kind: move, to: D12 }
      - { kind: ranged, with: assault-rifle, at: D8 }
      - { kind: move, to: D10 }
      - { kind: ranged, with: gunblade, at: D8 }
      - { kind: move, to: D12 }
      - { kind: move, to: D10 }
      - { kind: end-turn }
      - { kind: move, to: H12 }
      - { kind: move, to: F12 }
      - { kind: move, to: D12 }
      - { kind: move, to: D10 }
      - { kind: ranged, with: automatic-shotgun, at: D8 }
    hash: 4b4a21d2ff6015e8
    log: []
  - round: 13
    answers:
      - { kind: move, to: D10 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: melee, with: gunblade, at: D10 }
      - { kind: ranged, with: assault-rifle, at: D12 }
      - { kind: ranged, with: assault-rifle, at: D12 }
      - { kind: ranged, with: assault-rifle, at: D12 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: assault-rifle, at: D12 }
      - { kind: move, to: D8 }
      - { kind: end-turn }
      - { kind: move, to: B10 }
      - { kind: ranged, with: automatic-shotgun, at: B12 }
      - { kind: move, to: B8 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: automatic-shotgun, at: H12 }
      - { kind: move, to: D12 }
      - { kind: move, to: D10 }
      - { kind: move, to: D8 }
    hash: 3644a318d9a53fc9
    log: []
  - round: 14
    answers:
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: end-turn }
      - { kind: ranged, with: assault-rifle, at: B8 }
      - { kind: ranged, with: assault-rifle, at: F8 }
      - { kind: move, to: F8 }
      - { kind: melee, with: chainsaw, at: D8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: move, to: F8 }
      - { kind: end-turn }
      - { kind: move, to: F8 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: move, to: F8 }
      - { kind: move, to: F8 }
      - { kind: end-turn }
      - { kind: move, to: F10 }
      - { kind: search }
      - { kind: discard, card: hollow-points }
      - { kind: done }
      - { kind: move, to: D10 }
      - { kind: move, to: D8 }
    hash: 8801062776093a53
    log: []
  - round: 15
    answers:
      - { kind: end-turn }
      - { kind: melee, with: chainsaw, at: F8 }
      - { kind: melee, with: chainsaw, at: F8 }
      - { kind: ranged, with: assault-rifle, at: B8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: move, to: F8 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: move, to: F8 }
      - { kind: ranged, with: pas-gun, at: D12 }
      - { kind: ranged, with: pas-gun, at: D12 }
      - { kind: ranged, with: pas-gun, at: D12 }
      - { kind: move, to: F8 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: move, to: D8 }
      - { kind: move, to: F8 }
    hash: b92e9d3f7fcd0b46
    log: []
  - round: 16
    answers:
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: open-door, door: door.5 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: end-turn }
      - { kind: move, to: D8 }
      - { kind: ranged, with: pas-gun, at: D10 }
      - { kind: move, to: F8 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: end-turn }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: end-turn }
    hash: db92a6ae2dc6a3bf
    log: []
  - round: 17
    answers:
      - { kind: move, to: H4 }
      - { kind: ranged, with: automatic-shotgun, at: G5 }
      - { kind: move, to: G5 }
      - { kind: end-turn }
      - { kind: move, to: G5 }
      - { kind: melee, with: concrete-saw, at: G5 }
      - { kind: melee, with: concrete-saw, at: G5 }
      - { kind: melee, with: concrete-saw, at: G5 }
      - { kind: move, to: H4 }
      - { kind: move, to: G5 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: move, to: "E5" }
      - { kind: melee, with: claw-hammer, at: "E5" }
      - { kind: move, to: G5 }
      - { kind: move, to: "E5" }
      - { kind: ranged, with: assault-rifle, at: "E3" }
      - { kind: skill, skill: medic }
      - { kind: ranged, with: assault-rifle, at: "E3" }
      - { kind: move, to: G5 }
      - { kind: move, to: "E5" }
      - { kind: end-turn }
      - { kind: zone, zone: "E1" }
    hash: d980e324c3d6d477
    log: []
  - round: 18
    answers:
      - { kind: move, to: "E5" }
      - { kind: move, to: "E3" }
      - { kind: move, to: D4 }
      - { kind: open-door, door: door.3 }
      - { kind: ranged, with: pas-gun, at: H4 }
      - { kind: ranged, with: pas-gun, at: H4 }
      - { kind: move, to: "E5" }
      - { kind: move, to: "E3" }
      - { kind: move, to: D4 }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: "E3" }
      - { kind: move, to: D4 }
      - { kind: end-turn }
      - { kind: use-skill, power: medic, survivor: josh }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: move, to: "E3" }
      - { kind: move, to: D4 }
      - { kind: move, to: "E3" }
      - { kind: move, to: D4 }
      - { kind: end-turn }
      - { kind: move, to: G6 }
      - { kind: search }
      - { kind: discard, card: meat-cleaver }
      - { kind: done }
      - { kind: move, to: G5 }
      - { kind: move, to: "E5" }
      - { kind: move, to: "E3" }
      - { kind: move, to: D4 }
      - { kind: zone, zone: D2 }
    hash: 373971131fedd57c
    log: []
  - round: 19
    answers:
      - { kind: melee, with: claw-hammer, at: D4 }
      - { kind: skill, skill: toxic-immunity }
      - { kind: melee, with: claw-hammer, at: D4 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: B4 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: melee, with: concrete-saw, at: D4 }
      - { kind: zombie, zombie: berserker-abomination }
      - { kind: melee, with: gunblade, at: D4 }
      - { kind: melee, with: gunblade, at: D4 }
      - { kind: move, to: D2 }
      - { kind: open-door, door: door.2 }
      - { kind: move, to: D2 }
      - { kind: move, to: B2 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: skill, skill: extra-die-melee }
      - { kind: move, to: D2 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: automatic-shotgun, at: B2 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: discard, card: shotgun }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: move, to: D2 }
      - { kind: move, to: "E1" }
      - { kind: open-door, door: door.4 }
      - { kind: move, to: D2 }
    hash: 05b7301435b13e20
    log: []
  - round: 20
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: D4 }
      - { kind: ranged, with: shotgun, at: "E3" }
      - { kind: ranged, with: shotgun, at: "E3" }
      - { kind: move, to: "E3" }
      - { kind: melee, with: gunblade, at: D2 }
      - { kind: move, to: "E1" }
      - { kind: melee, with: gunblade, at: "E1" }
      - { kind: melee, with: gunblade, at: "E1" }
      - { kind: zombie, zombie: berserker-fatty }
      - { kind: move, to: "E1" }
      - { kind: melee, with: chainsaw, at: "E1" }
      - { kind: melee, with: chainsaw, at: "E1" }
      - { kind: zombie, zombie: berserker-fatty }
      - { kind: melee, with: chainsaw, at: "E1" }
      - { kind: move, to: "E1" }
      - { kind: move, to: F1 }
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
      - { kind: take-objective, objective: objective.3 }
      - { kind: move, to: "E1" }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: move, to: D2 }
      - { kind: move, to: "E3" }
      - { kind: move, to: "E3" }
      - { kind: move, to: "E5" }
      - { kind: ranged, with: pas-gun, at: H4 }
      - { kind: ranged, with: pas-gun, at: H4 }
      - { kind: move, to: "E3" }
    hash: aac0e7c8bbe60c92
    log: []
  - round: 21
    answers:
      - { kind: ranged, with: assault-rifle, at: "E5" }
      - { kind: ranged, with: assault-rifle, at: "E5" }
      - { kind: ranged, with: assault-rifle, at: "E5" }
      - { kind: move, to: "E3" }
      - { kind: move, to: "E3" }
      - { kind: move, to: "E5" }
      - { kind: end-turn }
      - { kind: move, to: F1 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: automatic-shotgun, at: F1 }
      - { kind: move, to: "E1" }
      - { kind: move, to: "E3" }
      - { kind: move, to: F3 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: "E3" }
      - { kind: move, to: "E5" }
      - { kind: move, to: "E5" }
      - { kind: ranged, with: pas-gun, at: H4 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: F3 }
      - { kind: search }
      - { kind: discard, card: scope }
      - { kind: done }
      - { kind: move, to: "E3" }
      - { kind: move, to: "E5" }
    hash: 1c6b3064c22ce80e
    log: []
  - round: 22
    answers:
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: move, to: "E5" }
      - { kind: move, to: G5 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: move, to: "E5" }
      - { kind: move, to: G5 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: move, to: "E5" }
      - { kind: end-turn }
      - { kind: move, to: "E6" }
      - { kind: search }
      - { kind: discard, card: spare-change }
      - { kind: done }
      - { kind: move, to: "E5" }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: "E6" }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: move, to: "E5" }
      - { kind: trade, with: derek }
      - { kind: give, card: flamethrower }
      - { kind: take, card: rifle }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: F3 }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: discard, card: sub-mg }
      - { kind: done }
      - { kind: move, to: "E3" }
      - { kind: move, to: "E5" }
      - { kind: end-turn }
    hash: d6f7891a8027990a
    log: []
  - round: 23
    answers:
      - { kind: move, to: G5 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: melee, with: katana, at: G5 }
      - { kind: melee, with: katana, at: G5 }
      - { kind: move, to: G5 }
      - { kind: melee, with: concrete-saw, at: G5 }
      - { kind: melee, with: concrete-saw, at: G5 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: move, to: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: G5 }
      - { kind: move, to: G6 }
      - { kind: search }
      - { kind: discard, card: katana }
      - { kind: done }
      - { kind: move, to: G5 }
      - { kind: move, to: G5 }
      - { kind: move, to: G6 }
      - { kind: search }
      - { kind: discard, card: wakizachi }
      - { kind: discard, card: sub-mg }
      - { kind: done }
      - { kind: move, to: G5 }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
      - { kind: melee, with: chainsaw, at: H4 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: move, to: G5 }
      - { kind: survivor, survivor: neema }
      - { kind: discard, card: rifle }
      - { kind: done }
      - { kind: survivor, survivor: josh }
      - { kind: discard, card: wakizachi }
      - { kind: done }
      - { kind: survivor, survivor: ned }
      - { kind: discard, card: fire-axe }
      - { kind: done }
    hash: deb8cf4875548421
    log: []
  - round: 24
    answers:
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: melee, with: concrete-saw, at: G5 }
      - { kind: melee, with: concrete-saw, at: G5 }
      - { kind: zombie, zombie: fatty }
      - { kind: skill, skill: extra-roll-ranged }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: skill, skill: free-combat }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: use-skill, power: medic, survivor: neema }
      - { kind: melee, with: gunblade, at: G5 }
      - { kind: zombie, zombie: fatty }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: melee, with: gunblade, at: G5 }
      - { kind: melee, with: gunblade, at: G5 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: move, to: G5 }
      - { kind: melee, with: katana, at: G5 }
      - { kind: melee, with: katana, at: G5 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: trade, with: phil }
      - { kind: give, card: katana }
      - { kind: take, card: concrete-saw }
      - { kind: hold, card: concrete-saw, instead: riot-shield }
      - { kind: done }
      - { kind: hold, card: katana, instead: scope }
      - { kind: done }
    hash: 10152f4d3af39bc5
    log: []
  - round: 25
    answers:
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: ranged, with: pas-gun, at: H4 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: ranged, with: shotgun, at: H4 }
      - { kind: ranged, with: shotgun, at: H4 }
      - { kind: ranged, with: shotgun, at: H4 }
      - { kind: ranged, with: shotgun, at: H4 }
      - { kind: end-turn }
      - { kind: use-skill, power: medic, survivor: josh }
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: skill, skill: free-melee }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: end-turn }
      - { kind: move, to: G6 }
      - { kind: search }
      - { kind: discard, card: baseball-bat }
      - { kind: done }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
      - { kind: end-turn }
      - { kind: move, to: G6 }
      - { kind: search }
      - { kind: discard, card: hollow-points }
      - { kind: done }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
    hash: 83a1d1c34da54d14
    log: []
  - round: 26
    answers:
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: H4 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: move, to: G5 }
      - { kind: use-skill, power: medic, survivor: ned }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: move, to: G5 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: skill, skill: free-move }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: move, to: G5 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: move, to: G5 }
      - { kind: end-turn }
      - { kind: move, to: G5 }
      - { kind: move, to: G6 }
      - { kind: search }
      - { kind: discard, card: scope }
      - { kind: done }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: move, to: G5 }
      - { kind: end-turn }
    hash: 50ade87f2751596a
    log: []
  - round: 27
    answers:
      - { kind: move, to: H4 }
      - { kind: melee, with: gunblade, at: H4 }
      - { kind: zombie, zombie: berserker-runner }
      - { kind: melee, with: gunblade, at: H4 }
      - { kind: melee, with: gunblade, at: H4 }
      - { kind: melee, with: gunblade, at: H4 }
      - { kind: zombie, zombie: berserker-runner }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: move, to: H4 }
      - { kind: melee, with: chainsaw, at: H4 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: move, to: H4 }
      - { kind: melee, with: concrete-saw, at: H4 }
      - { kind: move, to: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: move, to: H4 }
      - { kind: move, to: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: move, to: H6 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: H4 }
      - { kind: move, to: H6 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: move, to: H6 }
    hash: 2d01a58c8b5e83a8
    log: []
  - round: 28
    answers:
      - { kind: move, to: H6 }
      - { kind: move, to: H8 }
      - { kind: melee, with: chainsaw, at: H8 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: chainsaw, at: H8 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: move, to: F8 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: end-turn }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: pas-gun, at: D10 }
      - { kind: move, to: F8 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: move, to: F8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
      - { kind: end-turn }
    hash: 62a85ee5a2faad3d
    log: []
  - round: 29
    answers:
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: skill, skill: extra-die-combat }
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: ranged, with: automatic-shotgun, at: H8 }
      - { kind: end-turn }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: ranged, with: shotgun, at: B10 }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: move, to: D8 }
      - { kind: move, to: D10 }
      - { kind: melee, with: chainsaw, at: D10 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: melee, with: chainsaw, at: D10 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: move, to: B10 }
      - { kind: escape }
    hash: 63064daa4688a8c4
    log: []
  - round: 30
    answers:
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: end-turn }
      - { kind: ranged, with: pas-gun, at: B10 }
      - { kind: ranged, with: pas-gun, at: B10 }
      - { kind: ranged, with: pas-gun, at: B10 }
      - { kind: skill, skill: free-move }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: B10 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: move, to: B8 }
      - { kind: move, to: B10 }
      - { kind: ranged, with: assault-rifle, at: D10 }
      - { kind: ranged, with: assault-rifle, at: D10 }
      - { kind: move, to: B8 }
      - { kind: melee, with: concrete-saw, at: F8 }
      - { kind: melee, with: concrete-saw, at: F8 }
      - { kind: end-turn }
    hash: 8868539fd350377a
    log: []
  - round: 31
    answers:
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: zombie, zombie: toxic-runner }
      - { kind: zombie, zombie: toxic-runner }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: ranged, with: pas-gun, at: B12 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: D8 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: skill, skill: free-melee }
      - { kind: move, to: B8 }
      - { kind: end-turn }
      - { kind: melee, with: gunblade, at: B8 }
      - { kind: melee, with: gunblade, at: B8 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: end-turn }
      - { kind: move, to: D8 }
      - { kind: ranged, with: automatic-shotgun, at: D10 }
      - { kind: move, to: B8 }
      - { kind: end-turn }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: end-turn }
    hash: 4ece934aa744c946
    log: []
  - round: 32
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: ranged, with: shotgun, at: B10 }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: melee, with: claw-hammer, at: B8 }
      - { kind: ranged, with: shotgun, at: B10 }
      - { kind: melee, with: gunblade, at: B8 }
      - { kind: melee, with: gunblade, at: B8 }
      - { kind: melee, with: gunblade, at: B8 }
      - { kind: melee, with: gunblade, at: B8 }
      - { kind: melee, with: gunblade, at: B8 }
      - { kind: move, to: B10 }
      - { kind: move, to: B12 }
      - { kind: ranged, with: automatic-shotgun, at: B14 }
      - { kind: move, to: B10 }
      - { kind: escape }
      - { kind: move, to: B10 }
      - { kind: move, to: B12 }
      - { kind: ranged, with: automatic-shotgun, at: B14 }
      - { kind: move, to: B10 }
      - { kind: escape }
      - { kind: move, to: D8 }
      - { kind: ranged, with: pas-gun, at: D12 }
      - { kind: ranged, with: pas-gun, at: D12 }
      - { kind: ranged, with: pas-gun, at: D12 }
      - { kind: move, to: B8 }
      - { kind: move, to: B10 }
      - { kind: escape }
    hash: 6a70aea017edc72e
    log: []
  - round: 33
    answers:
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: move, to: B10 }
      - { kind: escape }
      - { kind: move, to: B10 }
      - { kind: ranged, with: shotgun, at: B12 }
      - { kind: ranged, with: shotgun, at: B12 }
      - { kind: ranged, with: shotgun, at: B12 }
      - { kind: escape }
    hash: 1c05f3b8e6006c51
    log: []
