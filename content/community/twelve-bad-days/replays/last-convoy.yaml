format: 1
kind: replay
end-marked: true
title: Last Convoy
of:
  id: last-convoy
  pack: twelve-bad-days
  hash: 78982729ea03a53a
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"last-convoy\",\"title\":\"Last Convoy\",\"uses\":[\"toxic-city-mall\"],\"description\":\"Fuel two cars, clear the road, and get both out of town before either is swamped.\",\"tags\":[\"cars\",\"convoy\"],\"difficulty\":\"hard\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":60,\"story\":\"Everything we own is packed in two cars, which leaves three seats in each and nothing in the tanks. The garage may have a few cans left. After that there is only a bus lying across the high street, and every dead thing in town that remembers the sound of an engine.\\n\",\"wording\":{\"defeat\":[\"A Survivor dies.\",\"A round ends with 4 or more Zombies in a car's Zone.\"]},\"board\":{\"tiles\":[[\"3C 90\",\"2B\",\"1B 180\"],[\"4E 270\",\"2C\",\"4C 90\"]],\"faces\":[],\"start\":\"B4\",\"exit\":\"L4\",\"areas\":[],\"doors\":[{\"tags\":[],\"at\":\"B3\",\"side\":\"south\",\"kind\":\"door\"}],\"spawns\":[{\"tags\":[],\"at\":\"H1\"},{\"id\":\"tail\",\"tags\":[],\"at\":\"A4\",\"color\":\"blue\",\"asleep\":true}],\"objectives\":[{\"tags\":[\"can\"],\"at\":\"A1\",\"xp\":5},{\"tags\":[\"can\"],\"at\":\"C1\",\"xp\":5},{\"tags\":[\"can\"],\"at\":\"D2\",\"xp\":5}],\"cars\":[{\"tags\":[\"convoy\"],\"at\":\"B4\",\"kind\":\"police\",\"seats\":3,\"if\":[{\"counter\":{\"name\":\"fuel\",\"on\":\"event.token\"}}]},{\"tags\":[\"convoy\"],\"at\":\"B4\",\"kind\":\"pimpmobile\",\"seats\":3,\"if\":[{\"counter\":{\"name\":\"fuel\",\"on\":\"event.token\"}}]}],\"zombies\":[],\"noise\":[],\"tokens\":[{\"id\":\"jerrycan\",\"tags\":[],\"label\":\"Jerrycan\",\"count\":3,\"carry\":\"in-a-slot\"},{\"id\":\"bus\",\"tags\":[],\"at\":\"H4\",\"label\":\"Bus\",\"blocks\":[\"cars\"]}],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{\"fuel\":{\"start\":0,\"label\":\"Fuel\"},\"shoves\":{\"start\":0,\"label\":\"Shoves\"}},\"flags\":[],\"timers\":{},\"goals\":[{\"escape\":{\"who\":\"all\",\"by-car\":true}}],\"special-rules\":[{\"title\":\"A few cans left\",\"when\":{\"objective-taken\":\"can\"},\"times\":\"always\",\"then\":[{\"give-token\":{\"to\":\"event.survivor\",\"tokens\":{\"named\":\"jerrycan\",\"in-play\":false}}}]},{\"title\":\"Fill her up\",\"text\":\"A Survivor may spend 1 Action and a Jerrycan to add 6 to the Fuel of a car in their Zone.\",\"action\":{\"label\":\"Fill a tank\",\"cost\":1,\"at\":\"convoy\",\"who\":{\"carrying\":\"jerrycan\"}},\"times\":\"always\",\"then\":[{\"remove\":{\"named\":\"jerrycan\",\"held-by\":\"event.survivor\",\"pick\":\"chosen\"}},{\"add\":{\"counter\":\"fuel\",\"amount\":6,\"on\":{\"named\":\"convoy\",\"in\":\"event.zone\",\"pick\":\"chosen\"}}}]},{\"title\":\"Thirsty\",\"text\":\"A car burns 1 Fuel for each Zone that it enters.\",\"when\":{\"drove\":\"convoy\"},\"times\":\"always\",\"then\":[{\"add\":{\"counter\":\"fuel\",\"amount\":-1,\"on\":\"event.token\"}}]},{\"title\":\"They know that sound\",\"when\":{\"drove\":\"convoy\"},\"times\":\"once\",\"then\":[{\"start\":\"tail\"}]},{\"title\":\"Put your backs into it\",\"text\":\"While at least 2 Survivors are in the Bus's Zone, any of them may spend 1 Action to add 1 to the Shoves count. At 3, remove the Bus.\",\"action\":{\"label\":\"Shove the bus\",\"cost\":1,\"at\":\"bus\"},\"if\":[{\"survivors\":{\"who\":{\"in\":\"bus\"},\"at-least\":2}}],\"times\":\"always\",\"then\":[{\"add\":{\"counter\":\"shoves\",\"amount\":1}},{\"check\":{\"if\":[{\"counter\":{\"name\":\"shoves\",\"at-least\":3}}],\"then\":[{\"remove\":\"bus\"}]}}]},{\"title\":\"Swamped\",\"text\":\"The mission is lost if a round ends with 4 or more Zombies in a car's Zone.\",\"when\":{\"end-of\":\"round\"},\"if\":[{\"zones\":{\"in\":{\"tokens\":\"convoy\",\"where\":[{\"zombies\":{\"in\":\"event.zone\",\"at-least\":4}}]}}}],\"times\":\"once\",\"then\":[{\"lose\":\"A car goes under the horde.\"}]}],\"notes\":[]}"
  packs:
    - manifest: "{\"format\":1,\"kind\":\"pack\",\"id\":\"twelve-bad-days\",\"title\":\"Twelve Bad Days\",\"uses\":[],\"description\":\"Twelve Zombicide missions that stand alone, six for each edition, and no two alike: a siege, a race, a convoy, a heist, a hunt and a house that falls down.\",\"modules\":[],\"license\":\"MIT\"}"
      files: {}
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
    hash: 67bec9a921f3196a
    log: []
  - round: 1
    answers:
      - { kind: search-car, car: car.2 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: search-car, car: car.1 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: search-car, car: car.1 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: search-car, car: car.1 }
      - { kind: ranged, with: pistol, at: B4 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
    hash: 7803c44e2364d846
    log: []
  - round: 2
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: H4 }
      - { kind: ranged, with: assault-rifle, at: H1 }
      - { kind: ranged, with: assault-rifle, at: H1 }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 940e0ec4f416aa39
    log: []
  - round: 3
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: H2 }
      - { kind: ranged, with: sawed-off, at: H1 }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: H6 }
      - { kind: move, to: I6 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: da861e21a5f61c94
    log: []
  - round: 4
    answers:
      - { kind: make-noise }
      - { kind: special, rule: rule.5 }
      - { kind: special, rule: rule.5 }
      - { kind: special, rule: rule.5 }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: mas-shotgun, at: H1 }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
    hash: 92200ddef4d0de8d
    log: []
  - round: 5
    answers:
      - { kind: move, to: B4 }
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: move, to: B4 }
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: machete }
      - { kind: done }
      - { kind: hold, card: machete, instead: pan }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: B4 }
      - { kind: search-car, car: car.1 }
      - { kind: hold, card: crowbar, instead: pan }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: search-car, car: car.1 }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
    hash: 8f2ecc77f91f5094
    log: []
  - round: 6
    answers:
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: give, card: machete }
      - { kind: hold, card: baseball-bat, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: hold, card: machete, instead: pan }
      - { kind: done }
      - { kind: make-noise }
      - { kind: open-door, door: door.1 }
      - { kind: ranged, with: mas-shotgun, at: A1 }
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: A1 }
      - { kind: ranged, with: assault-rifle, at: C1 }
      - { kind: ranged, with: assault-rifle, at: D2 }
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: melee, with: baseball-bat, at: B4 }
      - { kind: trade, with: derek }
      - { kind: take, card: machete }
      - { kind: hold, card: machete, instead: baseball-bat }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: search-car, car: car.1 }
      - { kind: hold, card: rifle, instead: sawed-off }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: rifle }
      - { kind: hold, card: sawed-off, instead: pan }
      - { kind: done }
      - { kind: hold, card: rifle, instead: pistol }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: fire-axe }
      - { kind: take, card: baseball-bat }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: pan }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: end-turn }
    hash: 47e7e42d584ec6f9
    log: []
  - round: 7
    answers:
      - { kind: move, to: A1 }
      - { kind: ranged, with: mas-shotgun, at: D2 }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: ranged, with: assault-rifle, at: C1 }
      - { kind: ranged, with: assault-rifle, at: C1 }
      - { kind: ranged, with: assault-rifle, at: C1 }
      - { kind: ranged, with: sawed-off, at: C1 }
      - { kind: ranged, with: pistol, at: C1 }
      - { kind: ranged, with: pistol, at: C1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: ranged, with: sawed-off, at: E2 }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: machete }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C1 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: discard, card: baseball-bat }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: end-turn }
      - { kind: ranged, with: rifle, at: H4 }
      - { kind: decline }
      - { kind: ranged, with: rifle, at: H4 }
      - { kind: accept }
      - { kind: move, to: A1 }
    hash: 7f3f1aa104db180c
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: trade, with: derek }
      - { kind: take, card: gasoline }
      - { kind: combine, into: molotov }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: baseball-bat }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: machete }
      - { kind: done }
      - { kind: hold, card: machete, instead: crowbar }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: trade, with: ned }
      - { kind: give, card: laser-pointer }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: C1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: hold, card: chainsaw, instead: fire-axe }
      - { kind: done }
      - { kind: trade, with: raoul }
      - { kind: give, card: chainsaw }
      - { kind: hold, card: fire-axe, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: machete }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 42d8a178aea70ee2
    log: []
  - round: 9
    answers:
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: B4 }
      - { kind: ranged, with: rifle, at: H4 }
      - { kind: decline }
      - { kind: move, to: A1 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: f1d49616aba154b8
    log: []
  - round: 10
    answers:
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: done }
      - { kind: end-turn }
      - { kind: take-objective, objective: objective.1 }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: discard, card: flamethrower }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 12fb2019121bc4e6
    log: []
  - round: 11
    answers:
      - { kind: move, to: B4 }
      - { kind: ranged, with: sub-mg, at: D4 }
      - { kind: special, rule: rule.2 }
      - { kind: token, token: car.1 }
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: melee, with: fire-axe, at: B4 }
      - { kind: search-car, car: car.1 }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: melee, with: mas-shotgun, at: B4 }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: rice }
      - { kind: hold, card: katana, instead: crowbar }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: special, rule: rule.2 }
      - { kind: token, token: jerrycan.2 }
      - { kind: token, token: car.2 }
      - { kind: enter-car, car: car.1, seat: driver }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: trade, with: ned }
      - { kind: give, card: machete }
      - { kind: take, card: magnum }
      - { kind: hold, card: magnum, instead: sawed-off }
      - { kind: done }
      - { kind: done }
    hash: 9f3d7c32a9a66b74
    log: []
  - round: 12
    answers:
      - { kind: enter-car, car: car.2, seat: driver }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: enter-car, car: car.1, seat: passenger }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: laser-pointer }
      - { kind: hold, card: shotgun, instead: mas-shotgun }
      - { kind: done }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: enter-car, car: car.1, seat: passenger }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: magnum }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search-car, car: car.1 }
      - { kind: hold, card: rifle, instead: sawed-off }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: enter-car, car: car.2, seat: passenger }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: enter-car, car: car.2, seat: passenger }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 64a1d85897287556
    log: []
  - round: 13
    answers:
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: katana }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: sub-mg }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search-car, car: car.1 }
      - { kind: discard, card: sawed-off }
      - { kind: hold, card: shotgun, instead: rifle }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: drive, to: F4, via: D4 }
      - { kind: survivor, survivor: josh }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: survivor, survivor: ned }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: survivor, survivor: phil }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: drive, to: H4 }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: drive, to: F4, via: D4 }
      - { kind: drive, to: J4, via: H4 }
      - { kind: survivor, survivor: derek }
      - { kind: discard, card: mas-shotgun }
      - { kind: done }
      - { kind: drive, to: L4 }
      - { kind: escape }
    hash: e566fee89709c6ce
    log: []
  - round: 14
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: assault-rifle, at: H1 }
      - { kind: melee, with: machete, at: H4 }
      - { kind: ranged, with: assault-rifle, at: H2 }
      - { kind: end-turn }
      - { kind: drive, to: L4, via: J4 }
      - { kind: escape }
    hash: 435356f1533556fa
    log: []
end: true
