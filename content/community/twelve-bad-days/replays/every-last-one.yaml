format: 1
kind: replay
end-marked: true
title: Every Last One
of:
  id: every-last-one
  pack: twelve-bad-days
  hash: 6c4c1870ddd992fd
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"every-last-one\",\"title\":\"Every Last One\",\"uses\":[\"toxic-city-mall\"],\"description\":\"The horde is large, but it has an end. Hold the mall until the zombie deck runs out.\",\"tags\":[\"siege\"],\"difficulty\":\"medium\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":90,\"story\":\"Nobody has come down the valley road since the bridge went, alive or otherwise. So we sat on the roof with binoculars and counted. It is a big number, but for the first time since this began it is a number. We have turned on the mall's music and propped the doors open.\\n\",\"board\":{\"tiles\":[[\"2M 270\",\"1M\"],[\"4M 180\",\"3M\"],[\"5B\",\"7B\"]],\"faces\":[],\"start\":\"D5\",\"areas\":[],\"doors\":[],\"spawns\":[{\"tags\":[],\"at\":\"A1\"},{\"tags\":[],\"at\":\"H1\"},{\"tags\":[],\"at\":\"A12\"},{\"tags\":[],\"at\":\"H12\"}],\"objectives\":[{\"tags\":[\"rack\"],\"at\":\"B2\",\"xp\":5},{\"tags\":[\"rack\"],\"at\":\"G2\",\"xp\":5},{\"tags\":[],\"at\":\"B7\",\"xp\":5,\"gives\":\"molotov\"}],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[{\"tags\":[],\"at\":\"B4\",\"side\":\"west\",\"state\":\"site\",\"rebuild\":true},{\"tags\":[],\"at\":\"G4\",\"side\":\"east\",\"state\":\"site\",\"rebuild\":true}],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"decks\":{\"spawn\":{\"reshuffle\":false,\"only\":[{\"from\":1,\"to\":42}]}},\"piles\":[{\"id\":\"sporting-goods\",\"label\":\"Sporting goods\",\"equipment\":\"weapon\",\"count\":6,\"when-empty\":\"nothing\"}],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"fulfil\":[{\"pile\":{\"name\":\"spawn\",\"at-most\":0}}],\"title\":\"Outlast them\"},{\"clear\":{}}]}],\"special-rules\":[{\"title\":\"Sporting goods\",\"when\":{\"objective-taken\":\"rack\"},\"times\":\"always\",\"then\":[{\"draw-card\":{\"to\":{\"in\":\"event.zone\"},\"pile\":\"sporting-goods\"}}]},{\"title\":\"Dropped from the roof\",\"action\":{\"label\":\"Tip a vending machine over the edge\",\"cost\":3,\"at\":\"F5\"},\"times\":\"once-per-round\",\"then\":[{\"discard-top\":{\"pile\":\"spawn\"}},{\"add-noise\":{\"at\":\"event.zone\",\"amount\":2}}]}],\"notes\":[]}"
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
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: use, card: cookies, for: xp }
      - { kind: move, to: D5 }
      - { kind: move, to: E5 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D5 }
      - { kind: move, to: E5 }
    hash: 3c578556e4182c2d
    log: []
  - round: 2
    answers:
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: end-turn }
      - { kind: melee, with: pan, at: F5 }
      - { kind: melee, with: pan, at: F5 }
      - { kind: melee, with: pan, at: F5 }
      - { kind: move, to: F5 }
      - { kind: melee, with: fire-axe, at: F5 }
      - { kind: melee, with: fire-axe, at: F5 }
      - { kind: move, to: F5 }
      - { kind: melee, with: pan, at: F5 }
      - { kind: melee, with: pan, at: F5 }
      - { kind: melee, with: crowbar, at: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: cookies, for: xp }
      - { kind: end-turn }
    hash: 7b55ff54e2543583
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: special, rule: rule.2 }
      - { kind: search }
      - { kind: hold, card: crowbar, instead: pan }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: give, card: sawed-off }
      - { kind: hold, card: pistol, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: plenty-of-shells }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
    hash: 3069386585ae5a10
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: trade, with: phil }
      - { kind: give, card: plenty-of-bullets }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: special, rule: rule.2 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: discard, card: flashlight }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: hold, card: baseball-bat, instead: canned-food }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E4 }
      - { kind: move, to: E4 }
      - { kind: move, to: G4 }
      - { kind: ranged, with: pistol, at: H4 }
      - { kind: decline }
      - { kind: end-turn }
    hash: 9cd088e3ebdf9707
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: special, rule: rule.2 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: crowbar, at: F5 }
      - { kind: move, to: F5 }
      - { kind: melee, with: baseball-bat, at: F5 }
      - { kind: search }
      - { kind: combine, into: sniper-rifle }
      - { kind: discard, card: canned-food }
      - { kind: hold, card: sniper-rifle, instead: crowbar }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: move, to: E4 }
      - { kind: ranged, with: pistol, at: H4 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: H4 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: H4 }
      - { kind: decline }
      - { kind: move, to: H4 }
      - { kind: move, to: E7 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: sawed-off, at: B9 }
      - { kind: decline }
    hash: d177515916f9b724
    log: []
  - round: 6
    answers:
      - { kind: search }
      - { kind: discard, card: hollow-points }
      - { kind: hold, card: fire-axe, instead: crowbar }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: combine, into: molotov }
      - { kind: discard, card: flashlight }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: ranged, with: sniper-rifle, at: D12 }
      - { kind: use-skill, power: born-leader, survivor: josh }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: hold, card: chainsaw, instead: scope }
      - { kind: done }
      - { kind: move, to: G4 }
      - { kind: move, to: E4 }
      - { kind: move, to: E5 }
      - { kind: ranged, with: sawed-off, at: F9 }
      - { kind: accept }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: D10 }
      - { kind: accept }
      - { kind: move, to: E7 }
      - { kind: search }
      - { kind: hold, card: magnum, instead: rice }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: trade, with: raoul }
      - { kind: give, card: fire-axe }
      - { kind: give, card: laser-pointer }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: canned-food }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: take, card: crowbar }
      - { kind: hold, card: crowbar, instead: machete }
      - { kind: done }
      - { kind: done }
    hash: 1a502916e7d97ad2
    log: []
  - round: 7
    answers:
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: baseball-bat }
      - { kind: done }
      - { kind: ranged, with: molotov, at: D9 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: hold, card: baseball-bat, instead: gas-mask }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: spare-change }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E7 }
      - { kind: move, to: E7 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: pistol, at: B9 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: F9 }
      - { kind: decline }
      - { kind: move, to: D9 }
      - { kind: move, to: B9 }
      - { kind: ranged, with: sawed-off, at: A8 }
      - { kind: accept }
      - { kind: move, to: E7 }
      - { kind: move, to: F7 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E7 }
      - { kind: move, to: E7 }
      - { kind: move, to: D9 }
      - { kind: move, to: B9 }
      - { kind: survivor, survivor: josh }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
    hash: 8c45c39cc18feb3f
    log: []
  - round: 8
    answers:
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: move, to: D9 }
      - { kind: melee, with: chainsaw, at: D9 }
      - { kind: melee, with: chainsaw, at: D9 }
      - { kind: ranged, with: pistol, at: F9 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: D10 }
      - { kind: decline }
      - { kind: melee, with: fire-axe, at: D9 }
      - { kind: move, to: B9 }
      - { kind: ranged, with: pistol, at: A8 }
      - { kind: decline }
      - { kind: move, to: A8 }
      - { kind: ranged, with: sawed-off, at: A10 }
      - { kind: move, to: B9 }
      - { kind: move, to: D9 }
      - { kind: move, to: B9 }
      - { kind: melee, with: crowbar, at: B9 }
      - { kind: melee, with: fire-axe, at: B9 }
      - { kind: melee, with: fire-axe, at: B9 }
      - { kind: melee, with: fire-axe, at: B9 }
      - { kind: move, to: E5 }
      - { kind: move, to: E7 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: sniper-rifle, at: A8 }
    hash: 30b7c04fa6c96016
    log: []
  - round: 9
    answers:
      - { kind: melee, with: fire-axe, at: B9 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: pistol, at: F9 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: F9 }
      - { kind: accept }
      - { kind: move, to: D9 }
      - { kind: ranged, with: sawed-off, at: F9 }
      - { kind: move, to: E7 }
      - { kind: move, to: E5 }
      - { kind: move, to: D9 }
      - { kind: move, to: E7 }
      - { kind: move, to: E5 }
      - { kind: move, to: D9 }
      - { kind: move, to: E7 }
      - { kind: move, to: E5 }
      - { kind: move, to: E7 }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: gas-mask }
      - { kind: done }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: D7 }
      - { kind: move, to: B7 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: discard, card: scope }
      - { kind: hold, card: molotov, instead: pan }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: goalie-mask }
      - { kind: done }
    hash: e3c6d5ffccd1c6c8
    log: []
  - round: 10
    answers:
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: take, card: sawed-off }
      - { kind: discard, card: rice }
      - { kind: hold, card: sawed-off, instead: pan }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: trade, with: derek }
      - { kind: give, card: flamethrower }
      - { kind: give, card: magnum }
      - { kind: take, card: sniper-rifle }
      - { kind: hold, card: sniper-rifle, instead: crowbar }
      - { kind: done }
      - { kind: hold, card: magnum, instead: crowbar }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: F5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: move, to: E4 }
      - { kind: ranged, with: magnum, at: H4 }
      - { kind: ranged, with: magnum, at: H4 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: search }
      - { kind: discard, card: gas-mask }
      - { kind: done }
      - { kind: move, to: D7 }
      - { kind: move, to: D9 }
      - { kind: trade, with: raoul }
      - { kind: give, card: chainsaw }
      - { kind: done }
      - { kind: discard, card: canned-food }
      - { kind: hold, card: chainsaw, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: D10 }
      - { kind: ranged, with: pistol, at: D12 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: D12 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: D12 }
      - { kind: decline }
      - { kind: move, to: D9 }
    hash: e6cd379879c22665
    log: []
  - round: 11
    answers:
      - { kind: move, to: E4 }
      - { kind: ranged, with: sniper-rifle, at: C4 }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: move, to: E4 }
      - { kind: move, to: G4 }
      - { kind: ranged, with: pistol, at: G4 }
      - { kind: accept }
      - { kind: ranged, with: magnum, at: H4 }
      - { kind: move, to: G4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: magnum, at: H2 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: ranged, with: molotov, at: F9 }
      - { kind: move, to: F9 }
      - { kind: move, to: H8 }
      - { kind: melee, with: chainsaw, at: H8 }
      - { kind: move, to: F9 }
      - { kind: move, to: H8 }
      - { kind: melee, with: chainsaw, at: H8 }
      - { kind: ranged, with: pistol, at: H10 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: H10 }
      - { kind: accept }
      - { kind: move, to: E4 }
      - { kind: move, to: G4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: sawed-off, at: H2 }
    hash: 6db87654ba631c77
    log: []
  - round: 12
    answers:
      - { kind: move, to: H4 }
      - { kind: ranged, with: pistol, at: H2 }
      - { kind: accept }
      - { kind: move, to: H6 }
      - { kind: move, to: H6 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: magnum, at: H12 }
      - { kind: ranged, with: magnum, at: D9 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: chainsaw, at: H8 }
      - { kind: move, to: F9 }
      - { kind: move, to: D9 }
      - { kind: melee, with: chainsaw, at: D9 }
      - { kind: move, to: F9 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: pistol, at: D10 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: D10 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: move, to: H6 }
      - { kind: move, to: H8 }
      - { kind: ranged, with: sawed-off, at: H10 }
      - { kind: make-noise }
      - { kind: move, to: E5 }
      - { kind: move, to: E7 }
      - { kind: move, to: D9 }
    hash: 2292b449aed992d9
    log: []
  - round: 13
    answers:
      - { kind: move, to: F9 }
      - { kind: ranged, with: magnum, at: B9 }
      - { kind: ranged, with: magnum, at: B9 }
      - { kind: ranged, with: magnum, at: B9 }
      - { kind: use-skill, power: born-leader, survivor: raoul }
      - { kind: melee, with: chainsaw, at: D9 }
      - { kind: move, to: B9 }
      - { kind: melee, with: chainsaw, at: B9 }
      - { kind: move, to: A8 }
      - { kind: move, to: D7 }
      - { kind: move, to: B7 }
      - { kind: search }
      - { kind: discard, card: laser-pointer }
      - { kind: done }
      - { kind: move, to: D7 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: sawed-off, at: H10 }
      - { kind: move, to: F9 }
      - { kind: move, to: D9 }
      - { kind: move, to: B9 }
      - { kind: move, to: B9 }
      - { kind: move, to: A8 }
      - { kind: ranged, with: sniper-rifle, at: A4 }
      - { kind: move, to: H8 }
      - { kind: move, to: F9 }
      - { kind: move, to: D9 }
    hash: b26ffc565c6117c8
    log: []
  - round: 14
    answers:
      - { kind: use-skill, power: born-leader, survivor: ned }
      - { kind: move, to: B9 }
      - { kind: trade, with: josh }
      - { kind: give, card: machete }
      - { kind: take, card: sawed-off }
      - { kind: hold, card: sawed-off, instead: pan }
      - { kind: done }
      - { kind: hold, card: machete, instead: spare-change }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B9 }
      - { kind: trade, with: josh }
      - { kind: give, card: fire-axe }
      - { kind: take, card: machete }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: pan }
      - { kind: done }
      - { kind: move, to: D9 }
      - { kind: make-noise }
      - { kind: move, to: A8 }
      - { kind: ranged, with: sawed-off, at: A6 }
      - { kind: move, to: B9 }
      - { kind: move, to: D9 }
      - { kind: ranged, with: sniper-rifle, at: A2 }
      - { kind: ranged, with: sniper-rifle, at: A2 }
      - { kind: move, to: A6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D9 }
      - { kind: reorganize }
      - { kind: hold, card: flamethrower, instead: baseball-bat }
      - { kind: done }
      - { kind: ranged, with: flamethrower, at: A8 }
      - { kind: skill, skill: toxic-immunity }
      - { kind: reorganize }
      - { kind: hold, card: baseball-bat, instead: flamethrower }
      - { kind: done }
    hash: df0d46c050a4dce2
    log: []
  - round: 15
    answers:
      - { kind: move, to: F9 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: move, to: F9 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: move, to: A4 }
      - { kind: move, to: B4 }
      - { kind: move, to: C4 }
      - { kind: move, to: F9 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: F9 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
      - { kind: move, to: H4 }
      - { kind: use-skill, power: born-leader, survivor: derek }
      - { kind: move, to: D9 }
      - { kind: move, to: F9 }
      - { kind: move, to: H8 }
      - { kind: move, to: H6 }
    hash: df17cb49cc87332c
    log: []
  - round: 16
    answers:
      - { kind: ranged, with: sawed-off, at: H2 }
    hash: e3641dd226e8024b
    log: []
end: true
