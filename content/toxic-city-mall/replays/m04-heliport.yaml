format: 1
kind: replay
end-marked: true
title: Heliport
of:
  id: m04-heliport
  pack: toxic-city-mall
  hash: f905154290f3efcd
seating: {}
rules: 2
content-version: 2
generator: xoshiro128**
seed: win-4
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: c42d78e52c1436f7
    log: []
  - round: 1
    answers:
      - { kind: trade, with: phil }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: open-door, door: door.1 }
      - { kind: move, to: B2 }
      - { kind: melee, with: fire-axe, at: B2 }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: melee, with: crowbar, at: B2 }
    hash: 887eccaca6ef4653
    log: []
  - round: 2
    answers:
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: trade, with: josh }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: plenty-of-shells }
      - { kind: done }
      - { kind: search }
      - { kind: trade, with: amy }
      - { kind: give, card: shotgun }
      - { kind: done }
      - { kind: hold, card: shotgun, instead: gas-mask }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
    hash: 96c1abede130f26c
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: ranged, with: shotgun, at: A4 }
      - { kind: ranged, with: shotgun, at: A4 }
      - { kind: search }
      - { kind: move, to: B4 }
      - { kind: ranged, with: pistol, at: A4 }
      - { kind: search }
      - { kind: trade, with: wanda }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: pan }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: melee, with: crowbar, at: B2 }
      - { kind: ranged, with: rifle, at: B8 }
      - { kind: search }
      - { kind: combine, into: molotov }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: make-noise }
    hash: a2bbf8488fd32e3f
    log: []
  - round: 4
    answers:
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: doug }
      - { kind: give, card: hollow-points }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: end-turn }
      - { kind: search }
      - { kind: combine, into: sniper-rifle }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: zombie, zombie: fatty }
      - { kind: search }
      - { kind: hold, card: assault-rifle, instead: pistol }
      - { kind: done }
      - { kind: trade, with: elsa }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: hold, card: pistol, instead: water }
      - { kind: done }
      - { kind: ranged, with: assault-rifle, at: B6 }
      - { kind: ranged, with: sawed-off, at: A4 }
      - { kind: accept }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: shotgun, at: A4 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: A4 }
      - { kind: move, to: B2 }
    hash: bbbe864bae91037e
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: give, card: chainsaw }
      - { kind: take, card: pan }
      - { kind: hold, card: katana, instead: water }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: plenty-of-shells }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: assault-rifle, at: B6 }
      - { kind: melee, with: fire-axe, at: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: ranged, with: sawed-off, at: A4 }
      - { kind: decline }
      - { kind: move, to: B2 }
      - { kind: move, to: B4 }
      - { kind: ranged, with: shotgun, at: D4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 2b0ef3cb120760d4
    log: []
  - round: 6
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: B8 }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: zombie, zombie: toxic-walker }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: zombie, zombie: toxic-walker }
      - { kind: move, to: B4 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: ranged, with: assault-rifle, at: A4 }
      - { kind: move, to: B4 }
      - { kind: ranged, with: sawed-off, at: A4 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: move, to: B4 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: A4 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: pistol }
      - { kind: done }
      - { kind: take-objective, objective: objective.1 }
      - { kind: move, to: B4 }
    hash: b730a882178f5199
    log: []
  - round: 7
    answers:
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: fire-axe }
      - { kind: done }
      - { kind: ranged, with: molotov, at: A4 }
      - { kind: ranged, with: assault-rifle, at: B8 }
      - { kind: ranged, with: assault-rifle, at: B8 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: sawed-off, at: D2 }
      - { kind: accept }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: decline }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: move, to: D4 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: shotgun, at: D1 }
      - { kind: move, to: D4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: hold, card: rifle, instead: sawed-off }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: sniper-rifle, at: D10 }
    hash: 0135ae9c8f52b460
    log: []
  - round: 8
    answers:
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: accept }
      - { kind: move, to: D2 }
      - { kind: open-door, door: door.2 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: end-turn }
      - { kind: ranged, with: rifle, at: A4 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: rifle, at: A4 }
      - { kind: ranged, with: shotgun, at: A4 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: sniper-rifle, at: D8 }
      - { kind: ranged, with: sniper-rifle, at: D8 }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sniper-rifle, at: D8 }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sniper-rifle, at: D1 }
      - { kind: ranged, with: assault-rifle, at: B8 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: assault-rifle, at: D8 }
      - { kind: ranged, with: assault-rifle, at: D8 }
    hash: 31a062fd7e9e7bd7
    log: []
  - round: 9
    answers:
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: melee, with: pan, at: D4 }
      - { kind: skill, skill: free-combat }
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: ranged, with: rifle, at: D1 }
      - { kind: ranged, with: rifle, at: D8 }
      - { kind: ranged, with: rifle, at: A4 }
      - { kind: melee, with: katana, at: D4 }
      - { kind: melee, with: katana, at: D4 }
      - { kind: melee, with: katana, at: D4 }
      - { kind: melee, with: katana, at: D4 }
      - { kind: ranged, with: sniper-rifle, at: D1 }
      - { kind: ranged, with: sniper-rifle, at: D8 }
      - { kind: ranged, with: sniper-rifle, at: D8 }
      - { kind: ranged, with: sniper-rifle, at: A4 }
      - { kind: ranged, with: assault-rifle, at: D2 }
      - { kind: skill, skill: slippery }
      - { kind: move, to: F2 }
      - { kind: move, to: H1 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: melee, with: chainsaw, at: D4 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: sawed-off, at: F2 }
      - { kind: decline }
      - { kind: move, to: D4 }
    hash: e49e07dcd84fc84e
    log: []
  - round: 10
    answers:
      - { kind: ranged, with: rifle, at: B4 }
      - { kind: ranged, with: rifle, at: B4 }
      - { kind: ranged, with: rifle, at: D1 }
      - { kind: ranged, with: rifle, at: D1 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: B4 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: sniper-rifle, at: D1 }
      - { kind: ranged, with: sniper-rifle, at: A4 }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sniper-rifle, at: D1 }
      - { kind: ranged, with: sniper-rifle, at: D1 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: F2 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: ranged, with: assault-rifle, at: A4 }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: decline }
      - { kind: move, to: B4 }
      - { kind: melee, with: chainsaw, at: B4 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: move, to: D6 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: discard, card: pan }
      - { kind: done }
    hash: 7631a240cc9062a7
    log: []
  - round: 11
    answers:
      - { kind: move, to: D6 }
      - { kind: melee, with: katana, at: D6 }
      - { kind: ranged, with: shotgun, at: D8 }
      - { kind: skill, skill: free-ranged }
      - { kind: ranged, with: shotgun, at: D8 }
      - { kind: melee, with: katana, at: D6 }
      - { kind: ranged, with: sniper-rifle, at: A4 }
      - { kind: move, to: D6 }
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: ranged, with: assault-rifle, at: A4 }
      - { kind: ranged, with: assault-rifle, at: A4 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: assault-rifle, at: D12 }
      - { kind: ranged, with: sawed-off, at: F4 }
      - { kind: decline }
      - { kind: move, to: D6 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: B6 }
      - { kind: accept }
      - { kind: skill, skill: extra-die-melee }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: move, to: D8 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: D6 }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: end-turn }
    hash: 5264d01ca7e40c21
    log: []
  - round: 12
    answers:
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: ranged, with: sniper-rifle, at: D1 }
      - { kind: ranged, with: assault-rifle, at: A8 }
      - { kind: reorganize }
      - { kind: hold, card: fire-axe, instead: pan }
      - { kind: done }
      - { kind: open-door, door: door.5 }
      - { kind: move, to: G8 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: decline }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: F8 }
      - { kind: decline }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: ranged, with: shotgun, at: F8 }
      - { kind: end-turn }
      - { kind: move, to: D8 }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: end-turn }
      - { kind: move, to: D8 }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: move, to: H9 }
      - { kind: end-turn }
    hash: f94ca054a1a48356
    log: []
  - round: 13
    answers:
      - { kind: move, to: H11 }
      - { kind: open-door, door: door.8 }
      - { kind: ranged, with: assault-rifle, at: F11 }
      - { kind: ranged, with: assault-rifle, at: F11 }
      - { kind: move, to: D10 }
      - { kind: ranged, with: sawed-off, at: D12 }
      - { kind: decline }
      - { kind: move, to: D8 }
      - { kind: move, to: F8 }
      - { kind: move, to: B8 }
      - { kind: ranged, with: shotgun, at: A8 }
      - { kind: ranged, with: shotgun, at: A8 }
      - { kind: move, to: D8 }
      - { kind: move, to: F8 }
      - { kind: move, to: G8 }
      - { kind: move, to: H9 }
      - { kind: move, to: H11 }
      - { kind: move, to: F11 }
      - { kind: take-objective, objective: objective.4 }
      - { kind: move, to: G8 }
      - { kind: move, to: F8 }
      - { kind: move, to: D8 }
      - { kind: end-turn }
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: sniper-rifle, at: A8 }
      - { kind: ranged, with: sniper-rifle, at: A8 }
    hash: eabe19d05891bd67
    log: []
  - round: 14
    answers:
      - { kind: move, to: D8 }
      - { kind: ranged, with: sawed-off, at: B8 }
      - { kind: decline }
      - { kind: move, to: B8 }
      - { kind: end-turn }
      - { kind: move, to: F8 }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: ranged, with: shotgun, at: A8 }
      - { kind: ranged, with: shotgun, at: A8 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: move, to: H11 }
      - { kind: move, to: H9 }
      - { kind: move, to: G8 }
      - { kind: move, to: F8 }
      - { kind: move, to: B8 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: end-turn }
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: ranged, with: sniper-rifle, at: D2 }
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: ranged, with: sniper-rifle, at: D2 }
      - { kind: move, to: G8 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: survivor, survivor: elsa }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: zone, zone: A8 }
    hash: 4af4efcb3da9971e
    log: []
  - round: 15
    answers:
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: A8 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: ranged, with: shotgun, at: A8 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: move, to: D8 }
      - { kind: melee, with: fire-axe, at: D8 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: fire-axe, at: D8 }
      - { kind: melee, with: fire-axe, at: D8 }
      - { kind: melee, with: katana, at: B8 }
      - { kind: ranged, with: shotgun, at: B6 }
      - { kind: melee, with: katana, at: B8 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: ranged, with: sniper-rifle, at: B8 }
      - { kind: zombie, zombie: fatty }
      - { kind: zombie, zombie: fatty }
      - { kind: ranged, with: sniper-rifle, at: B8 }
      - { kind: zombie, zombie: fatty }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: crowbar, at: D8 }
      - { kind: make-noise }
      - { kind: ranged, with: assault-rifle, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: melee, with: fire-axe, at: D8 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: fire-axe, at: D8 }
      - { kind: move, to: D8 }
      - { kind: melee, with: chainsaw, at: D8 }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: decline }
      - { kind: move, to: B8 }
      - { kind: survivor, survivor: phil }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: survivor, survivor: wanda }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: survivor, survivor: doug }
      - { kind: discard, card: hollow-points }
      - { kind: done }
    hash: 3e0ace2aa97738ba
    log: []
  - round: 16
    answers:
      - { kind: ranged, with: rifle, at: A8 }
      - { kind: ranged, with: rifle, at: A8 }
      - { kind: melee, with: fire-axe, at: D8 }
      - { kind: melee, with: fire-axe, at: D8 }
      - { kind: ranged, with: shotgun, at: A8 }
      - { kind: ranged, with: shotgun, at: A8 }
      - { kind: melee, with: katana, at: B8 }
      - { kind: melee, with: katana, at: B8 }
      - { kind: melee, with: katana, at: B8 }
      - { kind: end-turn }
      - { kind: melee, with: crowbar, at: D8 }
      - { kind: skill, skill: extra-roll-combat }
      - { kind: ranged, with: sniper-rifle, at: D2 }
      - { kind: ranged, with: sniper-rifle, at: A8 }
      - { kind: ranged, with: sniper-rifle, at: D6 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: skill, skill: extra-die-combat }
      - { kind: melee, with: fire-axe, at: D8 }
      - { kind: ranged, with: assault-rifle, at: D4 }
      - { kind: move, to: B8 }
      - { kind: melee, with: chainsaw, at: B8 }
      - { kind: open-door, door: door.6 }
      - { kind: ranged, with: sawed-off, at: A10 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: ranged, with: shotgun, at: A10 }
      - { kind: move, to: A10 }
      - { kind: ranged, with: shotgun, at: B12 }
      - { kind: ranged, with: shotgun, at: B12 }
      - { kind: skill, skill: medic }
      - { kind: use-skill, power: medic, survivor: amy }
      - { kind: ranged, with: shotgun, at: B12 }
      - { kind: move, to: B8 }
      - { kind: survivor, survivor: phil }
    hash: 01d1ef4a31fef622
    log: []
  - round: 17
    answers:
      - { kind: move, to: A10 }
      - { kind: move, to: A12 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: end-turn }
      - { kind: move, to: B8 }
      - { kind: move, to: B6 }
      - { kind: escape }
      - { kind: move, to: B6 }
      - { kind: ranged, with: assault-rifle, at: B4 }
      - { kind: escape }
      - { kind: move, to: B6 }
      - { kind: ranged, with: sawed-off, at: B4 }
      - { kind: decline }
      - { kind: escape }
      - { kind: move, to: B6 }
      - { kind: escape }
    hash: 1a7aea898f9be557
    log: []
  - round: 18
    answers:
      - { kind: move, to: A10 }
      - { kind: ranged, with: shotgun, at: B8 }
      - { kind: ranged, with: shotgun, at: B8 }
      - { kind: ranged, with: shotgun, at: B8 }
    hash: 25b6379e04662a4b
    log: []
  - round: 19
    answers:
      - { kind: ranged, with: shotgun, at: B8 }
      - { kind: ranged, with: shotgun, at: B8 }
      - { kind: move, to: A12 }
      - { kind: zone, zone: B4 }
    hash: f575f716774e88a6
    log: []
  - round: 20
    answers:
      - { kind: move, to: A10 }
      - { kind: ranged, with: shotgun, at: B8 }
      - { kind: skill, skill: free-combat }
      - { kind: ranged, with: shotgun, at: B8 }
      - { kind: ranged, with: shotgun, at: B8 }
    hash: 1e1d369e905eedbb
    log: []
end: true
