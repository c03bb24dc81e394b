format: 1
kind: replay
end-marked: true
title: Every Last One
of:
  id: every-last-one
  pack: twelve-bad-days
  hash: 58950f6b5ffeb188
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"every-last-one\",\"title\":\"Every Last One\",\"uses\":[\"toxic-city-mall\"],\"description\":\"The horde is large, but it has an end. Hold the mall until the zombie deck runs out.\",\"tags\":[\"siege\"],\"difficulty\":\"easy\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":90,\"story\":\"Nobody has come down the valley road since the bridge went, alive or otherwise. So we sat on the roof with binoculars and counted. It is a big number, but for the first time since this began it is a number. We have turned on the mall's music and propped the doors open.\\n\",\"board\":{\"tiles\":[[\"2M 270\",\"1M\"],[\"4M 180\",\"3M\"],[\"5B\",\"7B\"]],\"faces\":[],\"start\":\"D5\",\"areas\":[],\"doors\":[],\"spawns\":[{\"tags\":[],\"at\":\"A1\"},{\"tags\":[],\"at\":\"H1\"},{\"tags\":[],\"at\":\"A12\"},{\"tags\":[],\"at\":\"H12\"}],\"objectives\":[{\"tags\":[\"rack\"],\"at\":\"B2\",\"xp\":5},{\"tags\":[\"rack\"],\"at\":\"G2\",\"xp\":5},{\"tags\":[],\"at\":\"B7\",\"xp\":5,\"gives\":\"molotov\"}],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[{\"tags\":[],\"at\":\"B4\",\"side\":\"west\",\"state\":\"site\",\"rebuild\":true},{\"tags\":[],\"at\":\"G4\",\"side\":\"east\",\"state\":\"site\",\"rebuild\":true}],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"decks\":{\"spawn\":{\"reshuffle\":false,\"only\":[{\"from\":1,\"to\":42}]}},\"piles\":[{\"id\":\"sporting-goods\",\"label\":\"Sporting goods\",\"equipment\":\"weapon\",\"count\":6,\"when-empty\":\"nothing\"}],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"fulfil\":[{\"pile\":{\"name\":\"spawn\",\"at-most\":0}}],\"title\":\"Outlast them\"},{\"clear\":{}}]}],\"defeat\":[{\"survivors\":{\"status\":\"dead\"}}],\"special-rules\":[{\"title\":\"Sporting goods\",\"when\":{\"objective-taken\":\"rack\"},\"times\":\"always\",\"then\":[{\"draw-card\":{\"to\":{\"in\":\"event.zone\"},\"pile\":\"sporting-goods\"}}]},{\"title\":\"Dropped from the roof\",\"action\":{\"label\":\"Tip a vending machine over the edge\",\"cost\":3,\"at\":\"F5\"},\"times\":\"once-per-round\",\"then\":[{\"discard-top\":{\"pile\":\"spawn\"}},{\"add-noise\":{\"at\":\"event.zone\",\"amount\":2}}]}],\"notes\":[]}"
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
    hash: fac59db7236e78d9
    log: []
  - round: 1
    answers:
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: phil }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: use, card: cookies, for: xp }
      - { kind: end-turn }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
    hash: 373c2ecfa802e4c1
    log: []
  - round: 2
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: end-turn }
      - { kind: melee, with: pan, at: F5 }
      - { kind: melee, with: pan, at: F5 }
      - { kind: melee, with: pan, at: F5 }
      - { kind: melee, with: fire-axe, at: F5 }
      - { kind: melee, with: fire-axe, at: F5 }
      - { kind: melee, with: fire-axe, at: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: special, rule: rule.2 }
    hash: 6d764a09982047aa
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: hold, card: crowbar, instead: canned-food }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: plenty-of-shells }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: take, card: spare-change }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: zone, zone: H10 }
    hash: fa8c972eba0565a5
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: hollow-points }
      - { kind: take, card: scope }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: baseball-bat, instead: flashlight }
      - { kind: done }
      - { kind: trade, with: neema }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: rice }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: flashlight }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: hold, card: machete, instead: pan }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: give, card: machete }
      - { kind: take, card: crowbar }
      - { kind: hold, card: crowbar, instead: hollow-points }
      - { kind: done }
      - { kind: hold, card: machete, instead: rice }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: machete, at: F5 }
      - { kind: melee, with: machete, at: F5 }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: hold, card: rifle, instead: pistol }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: hold, card: pistol, instead: canned-food }
      - { kind: done }
      - { kind: end-turn }
    hash: 1e87f8230b88c29d
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: hold, card: fire-axe, instead: gasoline }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: gasoline }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: take, card: gasoline }
      - { kind: combine, into: molotov }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: hold, card: chainsaw, instead: fire-axe }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: give, card: fire-axe }
      - { kind: take, card: pan }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: plenty-of-shells }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: rifle }
      - { kind: take, card: baseball-bat }
      - { kind: hold, card: magnum, instead: crowbar }
      - { kind: hold, card: baseball-bat, instead: canned-food }
      - { kind: done }
      - { kind: hold, card: rifle, instead: flashlight }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: trade, with: phil }
      - { kind: take, card: hollow-points }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: scope }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: end-turn }
    hash: b298311d030446d8
    log: []
  - round: 6
    answers:
      - { kind: move, to: E7 }
      - { kind: ranged, with: pistol, at: D9 }
      - { kind: ranged, with: pistol, at: D9 }
      - { kind: move, to: E7 }
      - { kind: ranged, with: pistol, at: E4 }
      - { kind: ranged, with: pistol, at: E4 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: E4 }
      - { kind: melee, with: chainsaw, at: E4 }
      - { kind: move, to: E5 }
      - { kind: move, to: E7 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: magnum, at: F9 }
      - { kind: melee, with: baseball-bat, at: D9 }
      - { kind: move, to: E4 }
      - { kind: ranged, with: sawed-off, at: G4 }
      - { kind: accept }
      - { kind: move, to: C4 }
      - { kind: search }
      - { kind: discard, card: spare-change }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
      - { kind: ranged, with: rifle, at: B4 }
      - { kind: discard, card: canned-food }
      - { kind: done }
    hash: 18615e0460f4a950
    log: []
  - round: 7
    answers:
      - { kind: ranged, with: pistol, at: D10 }
      - { kind: move, to: D9 }
      - { kind: melee, with: machete, at: D9 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: E7 }
      - { kind: move, to: D9 }
      - { kind: melee, with: chainsaw, at: D9 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: baseball-bat, at: D9 }
      - { kind: melee, with: baseball-bat, at: D9 }
      - { kind: melee, with: baseball-bat, at: D9 }
      - { kind: melee, with: baseball-bat, at: D9 }
      - { kind: melee, with: baseball-bat, at: D9 }
      - { kind: ranged, with: sawed-off, at: C4 }
      - { kind: decline }
      - { kind: move, to: E4 }
      - { kind: melee, with: fire-axe, at: E4 }
      - { kind: melee, with: fire-axe, at: E4 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: fire-axe, at: E4 }
      - { kind: melee, with: fire-axe, at: E4 }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
      - { kind: melee, with: crowbar, at: E4 }
      - { kind: survivor, survivor: phil }
      - { kind: discard, card: goalie-mask }
      - { kind: survivor, survivor: josh }
      - { kind: discard, card: spare-change }
      - { kind: done }
      - { kind: survivor, survivor: derek }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: survivor, survivor: neema }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
    hash: ebee497b4b29ba47
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: melee, with: chainsaw, at: D9 }
      - { kind: melee, with: chainsaw, at: D9 }
      - { kind: melee, with: chainsaw, at: D9 }
      - { kind: move, to: E7 }
      - { kind: move, to: E7 }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: hollow-points }
      - { kind: done }
      - { kind: ranged, with: sawed-off, at: C4 }
      - { kind: decline }
      - { kind: melee, with: fire-axe, at: E4 }
      - { kind: move, to: E5 }
      - { kind: ranged, with: rifle, at: B4 }
      - { kind: ranged, with: rifle, at: A4 }
      - { kind: ranged, with: rifle, at: G4 }
      - { kind: ranged, with: pistol, at: G4 }
      - { kind: ranged, with: pistol, at: G4 }
      - { kind: ranged, with: pistol, at: G4 }
      - { kind: move, to: E7 }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
      - { kind: ranged, with: pistol, at: G4 }
    hash: 1c3e4ee2544fbf61
    log: []
  - round: 9
    answers:
      - { kind: search }
      - { kind: discard, card: crowbar }
      - { kind: hold, card: sawed-off, instead: magnum }
      - { kind: hold, card: chainsaw, instead: baseball-bat }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: D5 }
      - { kind: ranged, with: sawed-off, at: C4 }
      - { kind: move, to: E4 }
      - { kind: ranged, with: sawed-off, at: C4 }
      - { kind: decline }
      - { kind: melee, with: fire-axe, at: E4 }
      - { kind: move, to: E5 }
      - { kind: ranged, with: rifle, at: H4 }
      - { kind: ranged, with: rifle, at: H4 }
      - { kind: ranged, with: rifle, at: A4 }
      - { kind: ranged, with: rifle, at: A4 }
      - { kind: melee, with: crowbar, at: E4 }
      - { kind: ranged, with: pistol, at: G4 }
      - { kind: ranged, with: pistol, at: G4 }
      - { kind: ranged, with: pistol, at: G4 }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: move, to: E5 }
    hash: 5b85f16481366f84
    log: []
  - round: 10
    answers:
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: ranged, with: rifle, at: D9 }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: machete }
      - { kind: done }
      - { kind: hold, card: machete, instead: crowbar }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: scope }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: C4 }
      - { kind: ranged, with: sawed-off, at: B4 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: B4 }
      - { kind: move, to: E4 }
    hash: 2701288e843399cd
    log: []
  - round: 11
    answers:
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: ranged, with: rifle, at: D9 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: gas-mask }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: machete, at: F5 }
      - { kind: melee, with: machete, at: F5 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: chainsaw, at: F5 }
      - { kind: end-turn }
      - { kind: ranged, with: sawed-off, at: G4 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: C4 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: C4 }
      - { kind: search }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: done }
      - { kind: special, rule: rule.2 }
    hash: 27101b1f02781756
    log: []
  - round: 12
    answers:
      - { kind: move, to: E7 }
      - { kind: ranged, with: pistol, at: D9 }
      - { kind: ranged, with: pistol, at: D9 }
      - { kind: move, to: E5 }
      - { kind: move, to: E7 }
      - { kind: ranged, with: pistol, at: D9 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
      - { kind: trade, with: raoul }
      - { kind: give, card: pan }
      - { kind: take, card: sawed-off }
      - { kind: hold, card: sawed-off, instead: pan }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: G4 }
      - { kind: melee, with: chainsaw, at: G4 }
      - { kind: melee, with: chainsaw, at: G4 }
      - { kind: melee, with: chainsaw, at: G4 }
      - { kind: move, to: E4 }
      - { kind: search }
      - { kind: discard, card: hollow-points }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E7 }
      - { kind: end-turn }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: discard, card: flashlight }
      - { kind: hold, card: shotgun, instead: rifle }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E7 }
      - { kind: trade, with: phil }
      - { kind: give, card: shotgun }
      - { kind: take, card: pistol }
      - { kind: hold, card: rifle, instead: machete }
      - { kind: done }
      - { kind: hold, card: crowbar, instead: machete }
      - { kind: hold, card: shotgun, instead: pan }
      - { kind: done }
    hash: 3487b98dcda40274
    log: []
  - round: 13
    answers:
      - { kind: ranged, with: pistol, at: D10 }
      - { kind: ranged, with: pistol, at: D10 }
      - { kind: ranged, with: pistol, at: D9 }
      - { kind: move, to: D9 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: ranged, with: sawed-off, at: G4 }
      - { kind: move, to: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: move, to: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
      - { kind: ranged, with: sawed-off, at: G4 }
      - { kind: end-turn }
      - { kind: ranged, with: rifle, at: D12 }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
      - { kind: ranged, with: rifle, at: G4 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: shotgun, at: F9 }
      - { kind: ranged, with: shotgun, at: F9 }
    hash: 5caad8e556ea9bae
    log: []
  - round: 14
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: ranged, with: sawed-off, at: B4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: move, to: E4 }
      - { kind: melee, with: chainsaw, at: E4 }
      - { kind: move, to: C2 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: hold, card: rifle, instead: magnum }
      - { kind: done }
      - { kind: move, to: C4 }
      - { kind: ranged, with: rifle, at: G4 }
      - { kind: skill, skill: medic }
      - { kind: use-skill, power: medic, survivor: raoul }
      - { kind: ranged, with: sawed-off, at: G4 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: G4 }
      - { kind: move, to: E5 }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: move, to: E4 }
      - { kind: move, to: C4 }
      - { kind: move, to: D5 }
      - { kind: ranged, with: shotgun, at: B9 }
      - { kind: melee, with: crowbar, at: D9 }
      - { kind: ranged, with: shotgun, at: F9 }
      - { kind: melee, with: machete, at: D9 }
      - { kind: melee, with: machete, at: D9 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: machete, at: D9 }
      - { kind: melee, with: machete, at: D9 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: machete, at: D9 }
      - { kind: survivor, survivor: phil }
      - { kind: discard, card: glass-bottles }
      - { kind: done }
    hash: 29e2e675d07f5576
    log: []
  - round: 15
    answers:
      - { kind: move, to: D5 }
      - { kind: move, to: D7 }
      - { kind: move, to: B7 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D5 }
      - { kind: move, to: D7 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D7 }
      - { kind: move, to: D7 }
      - { kind: make-noise }
      - { kind: move, to: D7 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: pistol }
      - { kind: done }
      - { kind: ranged, with: molotov, at: D9 }
    hash: 2e9bfd71ecace60e
    log: []
end: true
