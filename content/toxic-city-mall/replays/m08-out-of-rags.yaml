format: 1
kind: replay
end-marked: true
title: Out of Rags
of:
  id: m08-out-of-rags
  pack: toxic-city-mall
  hash: 724194264de6a730
seating: {}
rules: 2
content-version: 2
generator: xoshiro128**
seed: win-27
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: be575b55312fc640
    log: []
  - round: 1
    answers:
      - { kind: search-car, car: car.1 }
      - { kind: move, to: D10 }
      - { kind: move, to: D12 }
      - { kind: move, to: F12 }
      - { kind: move, to: D10 }
      - { kind: move, to: F12 }
      - { kind: make-noise }
      - { kind: move, to: D10 }
      - { kind: move, to: D12 }
      - { kind: move, to: F12 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: D10 }
      - { kind: move, to: D12 }
      - { kind: move, to: F12 }
      - { kind: move, to: D10 }
      - { kind: make-noise }
      - { kind: move, to: D12 }
      - { kind: move, to: F12 }
      - { kind: move, to: D10 }
      - { kind: move, to: D12 }
      - { kind: move, to: F12 }
    hash: b0174d5901d07f21
    log: []
  - round: 2
    answers:
      - { kind: move, to: H12 }
      - { kind: melee, with: fire-axe, at: H12 }
      - { kind: move, to: H14 }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: open-door, door: door.9 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: make-noise }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: ranged, with: pistol, at: F14 }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: move, to: F14 }
      - { kind: move, to: H12 }
      - { kind: move, to: H14 }
      - { kind: move, to: F14 }
      - { kind: ranged, with: pas-gun, at: E14 }
      - { kind: search }
      - { kind: hold, card: wakizachi, instead: pan }
      - { kind: done }
    hash: 5b5b0a27e817c725
    log: []
  - round: 3
    answers:
      - { kind: move, to: F14 }
      - { kind: move, to: E14 }
      - { kind: search }
      - { kind: open-door, door: door.8 }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: F14 }
      - { kind: search }
      - { kind: move, to: E14 }
      - { kind: move, to: F14 }
      - { kind: move, to: E14 }
      - { kind: ranged, with: pistol, at: D14 }
      - { kind: search }
      - { kind: hold, card: kukri, instead: pan }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: trade, with: raoul }
      - { kind: give, card: pan }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: ranged, with: pas-gun, at: D14 }
      - { kind: ranged, with: pas-gun, at: D14 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: plenty-of-bullets }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: search }
      - { kind: move, to: E14 }
    hash: 879b3845a66af087
    log: []
  - round: 4
    answers:
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: hatchet, instead: kukri }
      - { kind: hold, card: hatchet, instead: kukri }
      - { kind: done }
      - { kind: trade, with: elsa }
      - { kind: give, card: kukri }
      - { kind: take, card: pan }
      - { kind: give, card: kukri }
      - { kind: done }
      - { kind: hold, card: kukri, instead: gasoline }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: meat-cleaver, instead: wakizachi }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: meat-cleaver }
      - { kind: hold, card: wakizachi, instead: pan }
      - { kind: done }
      - { kind: hold, card: meat-cleaver, instead: pan }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: elsa }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: kukri }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: trade, with: neema }
      - { kind: give, card: sawed-off }
      - { kind: hold, card: kukri, instead: gasoline }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: riot-shield }
      - { kind: done }
    hash: 91a9d01e7b54ca54
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: hatchet, at: E14 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: trade, with: elsa }
      - { kind: take, card: gasoline }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: search }
      - { kind: melee, with: fire-axe, at: E14 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: claw-hammer }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: D14 }
      - { kind: trade, with: elsa }
      - { kind: give, card: claw-hammer }
      - { kind: done }
      - { kind: hold, card: claw-hammer, instead: kukri }
      - { kind: done }
    hash: 21d7372c077c2a28
    log: []
  - round: 6
    answers:
      - { kind: melee, with: hatchet, at: E14 }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: hatchet }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: hold, card: assault-rifle, instead: wakizachi }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: assault-rifle }
      - { kind: take, card: pistol }
      - { kind: hold, card: wakizachi, instead: flamethrower }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: trade, with: elsa }
      - { kind: give, card: pistol }
      - { kind: take, card: claw-hammer }
      - { kind: hold, card: claw-hammer, instead: wakizachi }
      - { kind: done }
      - { kind: hold, card: pistol, instead: canned-food }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: automatic-shotgun, instead: assault-rifle }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: trade, with: elsa }
      - { kind: give, card: automatic-shotgun }
      - { kind: take, card: kukri }
      - { kind: done }
      - { kind: hold, card: automatic-shotgun, instead: pistol }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: fire-axe }
      - { kind: done }
      - { kind: trade, with: elsa }
      - { kind: give, card: katana }
      - { kind: done }
      - { kind: discard, card: canned-food }
      - { kind: hold, card: katana, instead: kukri }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: scope }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: d921e90039ac075f
    log: []
  - round: 7
    answers:
      - { kind: search }
      - { kind: discard, card: wakizachi }
      - { kind: done }
      - { kind: reorganize }
      - { kind: hold, card: flamethrower, instead: claw-hammer }
      - { kind: done }
      - { kind: ranged, with: flamethrower, at: E14 }
      - { kind: reorganize }
      - { kind: hold, card: claw-hammer, instead: flamethrower }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: hold, card: shotgun, instead: sawed-off }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: shotgun }
      - { kind: take, card: pistol }
      - { kind: hold, card: sawed-off, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: shotgun, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: search }
      - { kind: discard, card: wakizachi }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: concrete-saw, instead: hatchet }
      - { kind: done }
      - { kind: move, to: E14 }
      - { kind: end-turn }
    hash: 529e6fd2377fcc44
    log: []
  - round: 8
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: claw-hammer }
      - { kind: take, card: meat-cleaver }
      - { kind: hold, card: meat-cleaver, instead: fire-axe }
      - { kind: done }
      - { kind: hold, card: claw-hammer, instead: glass-bottles }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: discard, card: kukri }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: gasoline }
      - { kind: done }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: cd6a495e97c263f6
    log: []
  - round: 9
    answers:
      - { kind: move, to: E14 }
      - { kind: ranged, with: automatic-shotgun, at: F14 }
      - { kind: melee, with: katana, at: E14 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: melee, with: chainsaw, at: E14 }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: move, to: D14 }
      - { kind: search }
      - { kind: discard, card: scope }
      - { kind: discard, card: sawed-off }
      - { kind: hold, card: assault-rifle, instead: riot-shield }
      - { kind: done }
      - { kind: ranged, with: shotgun, at: F14 }
      - { kind: ranged, with: shotgun, at: F14 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: ranged, with: shotgun, at: H14 }
      - { kind: move, to: E14 }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: ranged, with: pas-gun, at: H14 }
      - { kind: ranged, with: pas-gun, at: H14 }
      - { kind: ranged, with: pas-gun, at: H14 }
      - { kind: move, to: E14 }
      - { kind: move, to: F14 }
      - { kind: ranged, with: assault-rifle, at: H14 }
      - { kind: move, to: E14 }
    hash: bb4608dfe08bd538
    log: []
  - round: 10
    answers:
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: take-objective, objective: mall-key }
      - { kind: move, to: E14 }
      - { kind: move, to: F14 }
      - { kind: melee, with: chainsaw, at: F14 }
      - { kind: zombie, zombie: runner }
      - { kind: move, to: F14 }
      - { kind: melee, with: claw-hammer, at: F14 }
      - { kind: ranged, with: shotgun, at: H14 }
      - { kind: move, to: F14 }
      - { kind: ranged, with: shotgun, at: H14 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: magnum }
      - { kind: hold, card: automatic-shotgun, instead: pas-gun }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: move, to: H14 }
      - { kind: ranged, with: automatic-shotgun, at: H12 }
      - { kind: move, to: F14 }
      - { kind: trade, with: raoul }
      - { kind: give, card: automatic-shotgun }
      - { kind: take, card: shotgun }
      - { kind: hold, card: pas-gun, instead: flamethrower }
      - { kind: done }
      - { kind: hold, card: automatic-shotgun, instead: baseball-bat }
      - { kind: done }
      - { kind: move, to: H14 }
      - { kind: ranged, with: assault-rifle, at: H16 }
      - { kind: ranged, with: assault-rifle, at: H12 }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: move, to: F14 }
      - { kind: move, to: H14 }
    hash: 28f72a671e4109d6
    log: []
  - round: 11
    answers:
      - { kind: move, to: H14 }
      - { kind: ranged, with: automatic-shotgun, at: H12 }
      - { kind: ranged, with: automatic-shotgun, at: H12 }
      - { kind: move, to: H14 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: cookies }
      - { kind: done }
      - { kind: move, to: H14 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H12 }
      - { kind: ranged, with: assault-rifle, at: D12 }
      - { kind: move, to: H14 }
      - { kind: make-noise }
      - { kind: move, to: H12 }
      - { kind: ranged, with: automatic-shotgun, at: F12 }
      - { kind: move, to: H14 }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: discard, card: katana }
      - { kind: done }
      - { kind: move, to: H14 }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 97926db38d4570f1
    log: []
  - round: 12
    answers:
      - { kind: melee, with: concrete-saw, at: H14 }
      - { kind: ranged, with: shotgun, at: H16 }
      - { kind: ranged, with: shotgun, at: H16 }
      - { kind: ranged, with: shotgun, at: H16 }
      - { kind: ranged, with: pas-gun, at: H16 }
      - { kind: ranged, with: pas-gun, at: H16 }
      - { kind: ranged, with: pas-gun, at: H16 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H16 }
      - { kind: ranged, with: assault-rifle, at: D16 }
      - { kind: ranged, with: assault-rifle, at: D16 }
      - { kind: move, to: H14 }
      - { kind: move, to: H16 }
      - { kind: ranged, with: automatic-shotgun, at: F16 }
      - { kind: move, to: H14 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: H12 }
      - { kind: melee, with: chainsaw, at: H12 }
      - { kind: move, to: H14 }
      - { kind: move, to: H12 }
      - { kind: melee, with: claw-hammer, at: H12 }
      - { kind: move, to: F12 }
      - { kind: ranged, with: automatic-shotgun, at: D12 }
      - { kind: ranged, with: automatic-shotgun, at: D12 }
    hash: 7e6cdbccbfb13ec8
    log: []
  - round: 13
    answers:
      - { kind: ranged, with: pas-gun, at: H12 }
      - { kind: ranged, with: pas-gun, at: H12 }
      - { kind: ranged, with: pas-gun, at: H12 }
      - { kind: ranged, with: pas-gun, at: H12 }
      - { kind: move, to: F12 }
      - { kind: melee, with: meat-cleaver, at: F12 }
      - { kind: move, to: D12 }
      - { kind: make-noise }
      - { kind: move, to: H12 }
      - { kind: move, to: F12 }
      - { kind: move, to: D12 }
      - { kind: use-skill, power: born-leader, survivor: wanda }
      - { kind: move, to: H12 }
      - { kind: move, to: F12 }
      - { kind: move, to: D12 }
      - { kind: make-noise }
      - { kind: move, to: D12 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: H12 }
      - { kind: move, to: F12 }
      - { kind: move, to: D12 }
      - { kind: make-noise }
    hash: c15df80c73b3c39f
    log: []
  - round: 14
    answers:
      - { kind: ranged, with: assault-rifle, at: H12 }
      - { kind: ranged, with: assault-rifle, at: H12 }
      - { kind: ranged, with: assault-rifle, at: H12 }
      - { kind: melee, with: meat-cleaver, at: D12 }
      - { kind: melee, with: meat-cleaver, at: D12 }
      - { kind: melee, with: katana, at: D12 }
      - { kind: melee, with: katana, at: D12 }
      - { kind: move, to: D10 }
      - { kind: melee, with: katana, at: D10 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: elsa }
      - { kind: move, to: B12 }
      - { kind: ranged, with: assault-rifle, at: B14 }
      - { kind: ranged, with: assault-rifle, at: B14 }
      - { kind: move, to: D12 }
      - { kind: move, to: D10 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: D10 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H12 }
      - { kind: move, to: F12 }
      - { kind: move, to: D12 }
      - { kind: move, to: D10 }
    hash: d9ed183b0dc4b8e5
    log: []
  - round: 15
    answers:
      - { kind: ranged, with: automatic-shotgun, at: D8 }
      - { kind: melee, with: katana, at: D10 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: melee, with: katana, at: D10 }
      - { kind: melee, with: katana, at: D10 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: melee, with: katana, at: D10 }
      - { kind: skill, skill: free-ranged }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: wanda }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: ranged, with: assault-rifle, at: B12 }
      - { kind: move, to: D10 }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: melee, with: claw-hammer, at: D10 }
      - { kind: move, to: B10 }
      - { kind: ranged, with: shotgun, at: B12 }
      - { kind: ranged, with: shotgun, at: B12 }
      - { kind: move, to: D10 }
      - { kind: move, to: D8 }
      - { kind: move, to: F8 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: ranged, with: assault-rifle, at: H12 }
      - { kind: move, to: B12 }
      - { kind: ranged, with: assault-rifle, at: B16 }
      - { kind: move, to: D10 }
      - { kind: end-turn }
    hash: e7bdd487fe4d9361
    log: []
  - round: 16
    answers:
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: D12 }
      - { kind: ranged, with: assault-rifle, at: H12 }
      - { kind: ranged, with: assault-rifle, at: H12 }
      - { kind: move, to: D10 }
      - { kind: move, to: D8 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D8 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: F8 }
      - { kind: move, to: H6 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: D8 }
      - { kind: move, to: F8 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: end-turn }
    hash: e7f25c254a899f3b
    log: []
  - round: 17
    answers:
      - { kind: move, to: F8 }
      - { kind: ranged, with: automatic-shotgun, at: F8 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: F8 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: melee, with: concrete-saw, at: H6 }
      - { kind: melee, with: claw-hammer, at: H6 }
      - { kind: melee, with: claw-hammer, at: H6 }
      - { kind: melee, with: claw-hammer, at: H6 }
      - { kind: melee, with: claw-hammer, at: H6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: D8 }
      - { kind: ranged, with: assault-rifle, at: B8 }
      - { kind: skill, skill: free-combat }
      - { kind: move, to: F8 }
      - { kind: end-turn }
    hash: 87761e840786b912
    log: []
  - round: 18
    answers:
      - { kind: ranged, with: shotgun, at: H8 }
      - { kind: ranged, with: shotgun, at: H8 }
      - { kind: ranged, with: shotgun, at: H8 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: ranged, with: pas-gun, at: H8 }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 2400b52b8999e22b
    log: []
  - round: 19
    answers:
      - { kind: open-door, door: door.5 }
      - { kind: move, to: G5 }
      - { kind: move, to: E5 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: skill, skill: extra-roll-melee }
      - { kind: move, to: G5 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: assault-rifle, at: E6 }
      - { kind: move, to: G5 }
      - { kind: ranged, with: automatic-shotgun, at: G6 }
      - { kind: ranged, with: automatic-shotgun, at: G6 }
      - { kind: ranged, with: automatic-shotgun, at: G6 }
      - { kind: move, to: E5 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: G5 }
      - { kind: ranged, with: assault-rifle, at: G6 }
      - { kind: ranged, with: assault-rifle, at: G6 }
      - { kind: move, to: E5 }
      - { kind: move, to: E3 }
      - { kind: move, to: G5 }
      - { kind: ranged, with: automatic-shotgun, at: G6 }
      - { kind: ranged, with: automatic-shotgun, at: G6 }
      - { kind: ranged, with: automatic-shotgun, at: G6 }
      - { kind: ranged, with: automatic-shotgun, at: G6 }
      - { kind: move, to: G5 }
      - { kind: ranged, with: shotgun, at: G6 }
      - { kind: ranged, with: shotgun, at: G6 }
      - { kind: ranged, with: shotgun, at: G6 }
    hash: 2a8c18e68088f3ad
    log: []
  - round: 20
    answers:
      - { kind: move, to: D4 }
      - { kind: reorganize }
      - { kind: hold, card: fire-axe, instead: meat-cleaver }
      - { kind: done }
      - { kind: open-door, door: door.3 }
      - { kind: move, to: E3 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: wanda }
      - { kind: move, to: E1 }
      - { kind: ranged, with: assault-rifle, at: B1 }
      - { kind: move, to: D2 }
      - { kind: move, to: D4 }
      - { kind: move, to: E5 }
      - { kind: move, to: E3 }
      - { kind: move, to: E5 }
      - { kind: move, to: E3 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: survivor, survivor: raoul }
      - { kind: discard, card: baseball-bat }
      - { kind: done }
      - { kind: survivor, survivor: elsa }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: survivor, survivor: wanda }
      - { kind: discard, card: kukri }
      - { kind: hold, card: meat-cleaver, instead: fire-axe }
      - { kind: done }
      - { kind: survivor, survivor: ned }
      - { kind: discard, card: shotgun }
      - { kind: done }
    hash: c713d6ed77117a7b
    log: []
  - round: 21
    answers:
      - { kind: ranged, with: automatic-shotgun, at: D2 }
      - { kind: melee, with: katana, at: D4 }
      - { kind: melee, with: katana, at: D4 }
      - { kind: ranged, with: automatic-shotgun, at: D2 }
      - { kind: melee, with: katana, at: D4 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: chainsaw, at: D4 }
      - { kind: move, to: B4 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: move, to: D4 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: automatic-shotgun, at: E5 }
      - { kind: ranged, with: automatic-shotgun, at: E5 }
      - { kind: move, to: D2 }
      - { kind: open-door, door: door.2 }
      - { kind: melee, with: concrete-saw, at: E3 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: shotgun, at: B2 }
      - { kind: ranged, with: shotgun, at: B2 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: D2 }
      - { kind: ranged, with: pas-gun, at: B2 }
      - { kind: ranged, with: pas-gun, at: B2 }
      - { kind: ranged, with: pas-gun, at: B2 }
      - { kind: move, to: E5 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: move, to: D2 }
      - { kind: end-turn }
    hash: f6d75ddd9b8c085d
    log: []
  - round: 22
    answers:
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: melee, with: chainsaw, at: D2 }
      - { kind: move, to: D1 }
      - { kind: move, to: B1 }
      - { kind: open-door, door: door.1 }
      - { kind: move, to: B2 }
      - { kind: move, to: B2 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: skill, skill: medic }
      - { kind: use-skill, power: medic, survivor: neema }
      - { kind: move, to: D2 }
      - { kind: move, to: E1 }
      - { kind: move, to: E1 }
      - { kind: open-door, door: door.4 }
      - { kind: ranged, with: shotgun, at: F1 }
      - { kind: ranged, with: shotgun, at: F1 }
      - { kind: move, to: E1 }
      - { kind: move, to: F1 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
      - { kind: move, to: E1 }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: move, to: E1 }
      - { kind: end-turn }
      - { kind: move, to: D2 }
      - { kind: move, to: E1 }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 127dd2dd28795dcf
    log: []
  - round: 23
    answers:
      - { kind: use-skill, power: medic, survivor: ned }
      - { kind: ranged, with: automatic-shotgun, at: E3 }
      - { kind: ranged, with: automatic-shotgun, at: E3 }
      - { kind: move, to: E3 }
      - { kind: move, to: E5 }
      - { kind: move, to: E3 }
      - { kind: move, to: E5 }
      - { kind: ranged, with: shotgun, at: G5 }
      - { kind: ranged, with: shotgun, at: G5 }
      - { kind: move, to: E3 }
      - { kind: move, to: E5 }
      - { kind: melee, with: claw-hammer, at: E5 }
      - { kind: melee, with: claw-hammer, at: E5 }
      - { kind: move, to: E5 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: melee, with: meat-cleaver, at: E5 }
      - { kind: ranged, with: assault-rifle, at: G5 }
      - { kind: move, to: E3 }
      - { kind: move, to: E5 }
      - { kind: ranged, with: automatic-shotgun, at: G5 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: D2 }
      - { kind: move, to: E3 }
      - { kind: move, to: E5 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: make-noise }
    hash: 9de10bb4603ed512
    log: []
  - round: 24
    answers:
      - { kind: ranged, with: shotgun, at: G5 }
      - { kind: ranged, with: shotgun, at: G5 }
      - { kind: melee, with: concrete-saw, at: E5 }
      - { kind: melee, with: concrete-saw, at: E5 }
      - { kind: melee, with: claw-hammer, at: E5 }
      - { kind: melee, with: claw-hammer, at: E5 }
      - { kind: move, to: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: move, to: G5 }
      - { kind: melee, with: meat-cleaver, at: G5 }
      - { kind: melee, with: meat-cleaver, at: G5 }
      - { kind: move, to: G5 }
      - { kind: melee, with: katana, at: G5 }
      - { kind: melee, with: katana, at: G5 }
      - { kind: melee, with: katana, at: G5 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: G5 }
      - { kind: melee, with: chainsaw, at: G5 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: medic, survivor: raoul }
      - { kind: move, to: G5 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: bf57dcdd653f1fc3
    log: []
  - round: 25
    answers:
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: melee, with: claw-hammer, at: G5 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: melee, with: meat-cleaver, at: G5 }
      - { kind: melee, with: meat-cleaver, at: G5 }
      - { kind: melee, with: meat-cleaver, at: G5 }
      - { kind: ranged, with: assault-rifle, at: H4 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: ranged, with: automatic-shotgun, at: H4 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: use-skill, power: medic, survivor: wanda }
      - { kind: move, to: H4 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: G5 }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 59d52627876e0dbd
    log: []
  - round: 26
    answers:
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H6 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: ranged, with: assault-rifle, at: H2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: medic, survivor: elsa }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: ranged, with: shotgun, at: H2 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 547e661dc3647902
    log: []
  - round: 27
    answers:
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: skill, skill: free-combat }
      - { kind: melee, with: katana, at: H4 }
      - { kind: melee, with: katana, at: H4 }
      - { kind: melee, with: katana, at: H4 }
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: melee, with: chainsaw, at: H4 }
      - { kind: skill, skill: free-melee }
      - { kind: melee, with: chainsaw, at: H4 }
      - { kind: move, to: H6 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: end-turn }
      - { kind: move, to: H6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: H6 }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
      - { kind: melee, with: concrete-saw, at: F8 }
      - { kind: move, to: H6 }
      - { kind: make-noise }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
      - { kind: end-turn }
      - { kind: move, to: H8 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: assault-rifle, at: D10 }
      - { kind: move, to: B10 }
      - { kind: escape }
    hash: 353ac49505debbdf
    log: []
  - round: 28
    answers:
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: melee, with: chainsaw, at: H6 }
      - { kind: melee, with: chainsaw, at: H6 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: move, to: H8 }
      - { kind: melee, with: chainsaw, at: H8 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: chainsaw, at: H8 }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
      - { kind: melee, with: claw-hammer, at: F8 }
      - { kind: melee, with: claw-hammer, at: F8 }
      - { kind: melee, with: concrete-saw, at: F8 }
      - { kind: zombie, zombie: fatty }
      - { kind: ranged, with: shotgun, at: D8 }
      - { kind: melee, with: concrete-saw, at: F8 }
      - { kind: melee, with: concrete-saw, at: F8 }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: ranged, with: pas-gun, at: B10 }
      - { kind: skill, skill: extra-die-combat }
      - { kind: move, to: B10 }
      - { kind: escape }
      - { kind: ranged, with: automatic-shotgun, at: H2 }
      - { kind: ranged, with: automatic-shotgun, at: H2 }
      - { kind: ranged, with: automatic-shotgun, at: H2 }
      - { kind: move, to: H6 }
      - { kind: move, to: H8 }
      - { kind: move, to: F8 }
    hash: 959b180be66ee6d6
    log: []
  - round: 29
    answers:
      - { kind: move, to: D8 }
      - { kind: melee, with: claw-hammer, at: D8 }
      - { kind: melee, with: claw-hammer, at: D8 }
      - { kind: melee, with: claw-hammer, at: D8 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: ranged, with: shotgun, at: D10 }
      - { kind: move, to: D8 }
      - { kind: move, to: B8 }
      - { kind: ranged, with: automatic-shotgun, at: B10 }
      - { kind: ranged, with: automatic-shotgun, at: B10 }
      - { kind: ranged, with: automatic-shotgun, at: B10 }
      - { kind: ranged, with: automatic-shotgun, at: B10 }
      - { kind: use-skill, power: born-leader, survivor: elsa }
      - { kind: melee, with: chainsaw, at: H8 }
      - { kind: move, to: F8 }
      - { kind: move, to: D8 }
      - { kind: ranged, with: assault-rifle, at: D12 }
      - { kind: ranged, with: assault-rifle, at: D12 }
      - { kind: move, to: B8 }
    hash: cad6aa276b3995d6
    log: []
  - round: 30
    answers:
      - { kind: melee, with: concrete-saw, at: D8 }
      - { kind: skill, skill: extra-roll-combat }
      - { kind: melee, with: concrete-saw, at: D8 }
      - { kind: move, to: B8 }
      - { kind: end-turn }
      - { kind: move, to: B10 }
      - { kind: ranged, with: automatic-shotgun, at: B12 }
      - { kind: ranged, with: automatic-shotgun, at: B12 }
      - { kind: ranged, with: automatic-shotgun, at: B12 }
      - { kind: move, to: B8 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: D8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: ranged, with: assault-rifle, at: H8 }
      - { kind: move, to: B8 }
      - { kind: end-turn }
      - { kind: move, to: B8 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 407cb7393bd2d812
    log: []
  - round: 31
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: chainsaw, at: B8 }
      - { kind: melee, with: chainsaw, at: B8 }
      - { kind: melee, with: chainsaw, at: B8 }
      - { kind: melee, with: chainsaw, at: B8 }
      - { kind: melee, with: chainsaw, at: B8 }
      - { kind: end-turn }
      - { kind: move, to: B10 }
      - { kind: melee, with: claw-hammer, at: B10 }
      - { kind: melee, with: claw-hammer, at: B10 }
      - { kind: escape }
      - { kind: melee, with: concrete-saw, at: B8 }
      - { kind: discard, card: spare-change }
      - { kind: done }
      - { kind: move, to: B10 }
      - { kind: escape }
      - { kind: survivor, survivor: elsa }
      - { kind: discard, card: kukri }
      - { kind: done }
    hash: a43fa616dd48490b
    log: []
  - round: 32
    answers:
      - { kind: melee, with: katana, at: B8 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: melee, with: katana, at: B8 }
      - { kind: zombie, zombie: berserker-walker }
      - { kind: move, to: B10 }
      - { kind: escape }
      - { kind: melee, with: chainsaw, at: B8 }
      - { kind: melee, with: chainsaw, at: B8 }
      - { kind: discard, card: flashlight }
      - { kind: done }
      - { kind: move, to: B10 }
      - { kind: escape }
    hash: 7ba04b9cb23dd108
    log: []
end: true
