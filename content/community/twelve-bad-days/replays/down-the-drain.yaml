format: 1
kind: replay
end-marked: true
title: Down the Drain
of:
  id: down-the-drain
  pack: twelve-bad-days
  hash: 216fd0ae801672d2
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"down-the-drain\",\"title\":\"Down the Drain\",\"uses\":[\"prison-outbreak\"],\"description\":\"Weld the manholes shut faster than the dead can lift new ones.\",\"tags\":[\"sewers\"],\"difficulty\":\"medium\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":60,\"story\":\"We spent all summer walling off these streets, and not one of us looked down. There is a welding torch in the workshop. The things below can hear our feet, so wherever we stand, that is the lid that they will try next.\\n\",\"board\":{\"tiles\":[[\"4P\",\"2B 90\"],[\"7B\",\"5D 180\"]],\"faces\":[],\"start\":\"D4\",\"areas\":[],\"doors\":[{\"tags\":[],\"at\":\"B3\",\"side\":\"south\",\"kind\":\"door\"},{\"tags\":[],\"at\":\"F2\",\"side\":\"west\",\"kind\":\"door\"}],\"spawns\":[{\"tags\":[\"open-drain\"],\"at\":\"A2\"},{\"tags\":[\"open-drain\"],\"at\":\"H6\"},{\"id\":\"fresh-drain\",\"tags\":[\"open-drain\"],\"color\":\"green\"}],\"objectives\":[{\"id\":\"torch\",\"tags\":[],\"at\":\"B1\",\"color\":\"blue\",\"xp\":5},{\"tags\":[],\"at\":\"G1\",\"xp\":5,\"gives\":\"automatic-shotgun\"}],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[{\"id\":\"weld\",\"tags\":[],\"label\":\"Weld\"}],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"take\":\"torch\",\"title\":\"Fetch the torch\"},{\"fulfil\":[{\"tokens\":{\"which\":\"open-drain\",\"at-most\":0}}],\"title\":\"Seal the drains\"},{\"clear\":{\"in\":{\"indoors\":false}}}]}],\"special-rules\":[{\"title\":\"Another lid lifts\",\"text\":\"At the end of rounds 3, 6, 9 and so on, place 1 green Spawn Zone on a manhole that has neither a Spawn Zone nor a Weld. Take the nearest to a Survivor, at random if there is a tie.\",\"when\":{\"end-of\":\"round\"},\"if\":[{\"round\":{\"multiple-of\":3}}],\"times\":\"always\",\"then\":[{\"add-token\":{\"token\":\"fresh-drain\",\"at\":{\"except\":{\"tokens\":[\"open-drain\",\"weld\"]},\"manhole\":true,\"nearest-to\":{\"survivors\":\"any\"},\"pick\":\"random\"}}}]},{\"title\":\"Sparks\",\"text\":\"Once the blue Objective is taken, a Survivor on a Spawn Zone that is free of Zombies may spend 2 Actions to replace it with 1 Weld token and 2 Noise tokens. Each player then gives 1 experience point to one of their Survivors.\",\"action\":{\"label\":\"Weld the lid\",\"cost\":2,\"at\":{\"tokens\":\"open-drain\",\"free-of\":\"any\"}},\"if\":[{\"taken\":\"torch\"}],\"times\":\"always\",\"then\":[{\"remove\":{\"named\":\"open-drain\",\"in\":\"event.zone\"}},{\"add-token\":{\"token\":\"weld\",\"at\":\"event.zone\"}},{\"add-noise\":{\"at\":\"event.zone\",\"amount\":2}},{\"for-each-player\":{\"who\":\"all\",\"then\":[{\"give-xp\":{\"to\":{\"player\":\"event.player\",\"pick\":\"chosen\"},\"amount\":1}}]}}]}],\"notes\":[]}"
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
    hash: 73c8037977962339
    log: []
  - round: 1
    answers:
      - { kind: move, to: B4 }
      - { kind: open-door, door: door.1 }
      - { kind: move, to: B2 }
      - { kind: move, to: B2 }
      - { kind: melee, with: night-stick, at: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: search }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
    hash: 8a8ea814d88782f2
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: hold, card: fire-axe, instead: water }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: trade, with: amy }
      - { kind: give, card: night-stick }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: melee, with: claw-hammer, at: B1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: melee, with: night-stick, at: B1 }
      - { kind: melee, with: night-stick, at: B1 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: canned-food }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 224fd5645819573f
    log: []
  - round: 3
    answers:
      - { kind: trade, with: doug }
      - { kind: give, card: pistol }
      - { kind: give, card: hatchet }
      - { kind: done }
      - { kind: hold, card: pistol, instead: night-stick }
      - { kind: hold, card: hatchet, instead: riot-shield }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: concrete-saw, instead: kukri }
      - { kind: done }
      - { kind: trade, with: doug }
      - { kind: give, card: concrete-saw }
      - { kind: take, card: night-stick }
      - { kind: done }
      - { kind: hold, card: concrete-saw, instead: hatchet }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: discard, card: riot-shield }
      - { kind: done }
      - { kind: take-objective, objective: torch }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: B4 }
      - { kind: ranged, with: shotgun, at: A4 }
      - { kind: ranged, with: shotgun, at: A4 }
      - { kind: search }
      - { kind: hold, card: automatic-shotgun, instead: gasoline }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: trade, with: amy }
      - { kind: give, card: automatic-shotgun }
      - { kind: done }
      - { kind: hold, card: automatic-shotgun, instead: rice }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: make-noise }
    hash: 205a5c900a447987
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: water }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: hold, card: hatchet, instead: gasoline }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: trade, with: josh }
      - { kind: give, card: fire-axe }
      - { kind: take, card: shotgun }
      - { kind: hold, card: shotgun, instead: gasoline }
      - { kind: done }
      - { kind: hold, card: pistol, instead: night-stick }
      - { kind: hold, card: fire-axe, instead: canned-food }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: trade, with: phil }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: kukri }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: B4 }
    hash: 84db7568b2aff396
    log: []
  - round: 5
    answers:
      - { kind: move, to: D4 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: F4 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: hold, card: automatic-shotgun, instead: pistol }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
      - { kind: ranged, with: shotgun, at: A2 }
      - { kind: ranged, with: shotgun, at: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: trade, with: phil }
      - { kind: take, card: nails }
      - { kind: combine, into: nailbat }
      - { kind: hold, card: nailbat, instead: fire-axe }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: melee, with: concrete-saw, at: A4 }
      - { kind: melee, with: concrete-saw, at: A4 }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 10e523c310b58492
    log: []
  - round: 6
    answers:
      - { kind: move, to: A4 }
      - { kind: ranged, with: automatic-shotgun, at: A2 }
      - { kind: melee, with: fire-axe, at: A4 }
      - { kind: ranged, with: shotgun, at: A2 }
      - { kind: end-turn }
      - { kind: move, to: A4 }
      - { kind: melee, with: nailbat, at: A4 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: melee, with: concrete-saw, at: F4 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
    hash: 5ca65dd9b1841208
    log: []
  - round: 7
    answers:
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: shotgun, at: D6 }
      - { kind: melee, with: nailbat, at: D4 }
      - { kind: melee, with: nailbat, at: D4 }
      - { kind: melee, with: nailbat, at: D4 }
      - { kind: move, to: F4 }
      - { kind: special, rule: rule.2 }
      - { kind: move, to: H4 }
      - { kind: move, to: H6 }
      - { kind: melee, with: concrete-saw, at: H6 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: H4 }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: end-turn }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: end-turn }
    hash: 5d68cbff911967c4
    log: []
  - round: 8
    answers:
      - { kind: move, to: B4 }
      - { kind: melee, with: nailbat, at: B4 }
      - { kind: melee, with: nailbat, at: B4 }
      - { kind: make-noise }
      - { kind: ranged, with: sawed-off, at: F4 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: pistol, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: F4 }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
      - { kind: ranged, with: automatic-shotgun, at: A2 }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
      - { kind: ranged, with: shotgun, at: A2 }
      - { kind: end-turn }
      - { kind: survivor, survivor: ned }
      - { kind: discard, card: gasoline }
      - { kind: survivor, survivor: josh }
      - { kind: discard, card: canned-food }
      - { kind: done }
    hash: 4e20e2cf41ee5c25
    log: []
  - round: 9
    answers:
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: ranged, with: pistol, at: D6 }
      - { kind: ranged, with: pistol, at: D6 }
      - { kind: ranged, with: pistol, at: D6 }
      - { kind: make-noise }
      - { kind: move, to: A4 }
      - { kind: melee, with: night-stick, at: A4 }
      - { kind: melee, with: night-stick, at: A4 }
      - { kind: melee, with: night-stick, at: A4 }
      - { kind: move, to: B4 }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
      - { kind: move, to: F4 }
      - { kind: ranged, with: sawed-off, at: H4 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: H4 }
    hash: 639a118e4feb31fc
    log: []
  - round: 10
    answers:
      - { kind: ranged, with: pistol, at: D6 }
      - { kind: ranged, with: pistol, at: D6 }
      - { kind: ranged, with: pistol, at: D6 }
      - { kind: ranged, with: pistol, at: D6 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: move, to: F4 }
      - { kind: melee, with: night-stick, at: F4 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: night-stick, at: F4 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: automatic-shotgun, at: H6 }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: move, to: F4 }
      - { kind: melee, with: nailbat, at: F4 }
      - { kind: melee, with: nailbat, at: F4 }
      - { kind: melee, with: nailbat, at: F4 }
      - { kind: move, to: H4 }
      - { kind: move, to: F4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: sawed-off, at: H6 }
      - { kind: end-turn }
      - { kind: survivor, survivor: wanda }
      - { kind: discard, card: water }
      - { kind: done }
    hash: c1efbcb868888022
    log: []
  - round: 11
    answers:
      - { kind: move, to: H4 }
      - { kind: melee, with: night-stick, at: H4 }
      - { kind: move, to: H6 }
      - { kind: special, rule: rule.2 }
      - { kind: move, to: F4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: D4 }
      - { kind: move, to: A4 }
      - { kind: ranged, with: sawed-off, at: A2 }
      - { kind: make-noise }
      - { kind: move, to: F4 }
      - { kind: end-turn }
      - { kind: melee, with: concrete-saw, at: D4 }
      - { kind: move, to: D6 }
      - { kind: melee, with: concrete-saw, at: D6 }
      - { kind: melee, with: concrete-saw, at: D6 }
      - { kind: discard, card: kukri }
      - { kind: done }
    hash: 40ee7f3c0281a7cd
    log: []
  - round: 12
    answers:
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: ranged, with: automatic-shotgun, at: A4 }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
      - { kind: ranged, with: shotgun, at: A2 }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
      - { kind: ranged, with: sawed-off, at: A2 }
      - { kind: melee, with: concrete-saw, at: D6 }
      - { kind: melee, with: concrete-saw, at: D6 }
      - { kind: melee, with: concrete-saw, at: D6 }
      - { kind: melee, with: concrete-saw, at: D6 }
      - { kind: zombie, zombie: abomination }
      - { kind: zombie, zombie: fatty }
      - { kind: move, to: H4 }
      - { kind: move, to: F4 }
      - { kind: move, to: D4 }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
    hash: cd72b8bc6f8f8a37
    log: []
  - round: 13
    answers:
      - { kind: melee, with: hatchet, at: A4 }
      - { kind: melee, with: hatchet, at: A4 }
      - { kind: melee, with: hatchet, at: A4 }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: move, to: B4 }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
    hash: 099f1374ed208ec6
    log: []
  - round: 14
    answers:
      - { kind: move, to: A4 }
      - { kind: melee, with: claw-hammer, at: A4 }
      - { kind: move, to: B4 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: skill, skill: free-combat }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: melee, with: fire-axe, at: A4 }
      - { kind: melee, with: fire-axe, at: A4 }
      - { kind: end-turn }
      - { kind: move, to: A2 }
      - { kind: melee, with: hatchet, at: A2 }
      - { kind: melee, with: hatchet, at: A2 }
      - { kind: melee, with: hatchet, at: A2 }
    hash: 02d209653729af27
    log: []
  - round: 15
    answers:
      - { kind: move, to: D4 }
      - { kind: ranged, with: sawed-off, at: D6 }
      - { kind: move, to: B4 }
      - { kind: move, to: A4 }
      - { kind: move, to: A4 }
      - { kind: move, to: A2 }
      - { kind: melee, with: night-stick, at: A2 }
      - { kind: melee, with: night-stick, at: A2 }
      - { kind: melee, with: night-stick, at: A2 }
      - { kind: melee, with: night-stick, at: A2 }
      - { kind: move, to: A2 }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: move, to: A4 }
      - { kind: end-turn }
      - { kind: move, to: A4 }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
    hash: e4fbba51187e9408
    log: []
  - round: 16
    answers:
      - { kind: ranged, with: automatic-shotgun, at: A2 }
      - { kind: ranged, with: automatic-shotgun, at: A2 }
      - { kind: special, rule: rule.2 }
      - { kind: move, to: A4 }
      - { kind: move, to: B4 }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: discard, card: sub-mg }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: move, to: B4 }
      - { kind: move, to: D4 }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 6f873cac67e8bbaa
    log: []
  - round: 17
    answers:
      - { kind: move, to: D4 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: ranged, with: automatic-shotgun, at: D6 }
      - { kind: melee, with: night-stick, at: D4 }
      - { kind: melee, with: fire-axe, at: D4 }
      - { kind: melee, with: fire-axe, at: D4 }
      - { kind: melee, with: fire-axe, at: D4 }
      - { kind: melee, with: fire-axe, at: D4 }
      - { kind: melee, with: hatchet, at: D4 }
      - { kind: melee, with: hatchet, at: D4 }
      - { kind: move, to: B4 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: discard, card: flashlight }
      - { kind: hold, card: katana, instead: hatchet }
      - { kind: done }
      - { kind: move, to: D6 }
      - { kind: special, rule: rule.2 }
    hash: e9b0e3e25ff80eed
    log: []
end: true
