format: 1
kind: replay
end-marked: true
title: Hold Until Dawn
of:
  id: hold-until-dawn
  pack: twelve-bad-days
  hash: ed49e02d3001f5f9
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"hold-until-dawn\",\"title\":\"Hold Until Dawn\",\"uses\":[\"zombicide-2e\"],\"description\":\"Keep a radio station running through a night that is dealt to you one event at a time.\",\"tags\":[\"siege\",\"events\"],\"difficulty\":\"medium\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":60,\"story\":\"A pilot has answered. She will come at first light, if there is a signal to steer by. So the generator must run all night, as loud as a tractor, in a building with two doors off their hinges. Nobody's watch has worked since March.\\n\",\"board\":{\"tiles\":[[\"1V 90\",\"3V\"],[\"2V\",\"4V\"]],\"faces\":[],\"start\":\"C3\",\"areas\":[{\"id\":\"radio-room\",\"label\":\"Radio room\",\"at\":\"C3\"},{\"id\":\"generator-room\",\"label\":\"Generator room\",\"at\":\"D4\"}],\"doors\":[{\"tags\":[],\"at\":\"D2\",\"side\":\"north\",\"kind\":\"door\",\"open\":true},{\"tags\":[],\"at\":\"B5\",\"side\":\"south\",\"kind\":\"door\",\"open\":true}],\"spawns\":[{\"tags\":[],\"at\":\"F1\"},{\"tags\":[],\"at\":\"A6\"},{\"tags\":[],\"at\":\"A1\"},{\"tags\":[],\"at\":\"F6\"}],\"objectives\":[{\"id\":\"generator\",\"tags\":[],\"at\":\"D4\",\"xp\":5},{\"id\":\"parcel\",\"tags\":[],\"color\":\"blue\",\"xp\":5,\"gives\":\"molotov\"}],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[\"dawn\"],\"timers\":{},\"goals\":[{\"in-order\":[{\"take\":\"generator\",\"title\":\"Start the generator\"},{\"fulfil\":[{\"flag\":\"dawn\"},{\"survivors\":{\"who\":{\"in\":\"radio-room\"},\"at-least\":{\"number-of\":\"team-size\",\"divided-by\":2}}}],\"title\":\"Talk her in\",\"text\":\"Once Dawn is drawn, have 1 Survivor in every 2 that you began with (round down) in the Radio room (C3).\"}]}],\"special-rules\":[{\"title\":\"The small hours\",\"text\":\"Write the eight notes' titles on cards. Shuffle False dawn, Last push and Dawn, then shuffle the other five and put them on top. Once the red Objective is taken, draw a card at the end of every round, and read that note.\",\"when\":{\"end-of\":\"round\"},\"if\":[{\"taken\":\"generator\"}],\"times\":\"always\",\"then\":[{\"draw-note\":{\"from\":[\"quiet\",\"scratching\",\"howl\",\"airdrop\",\"surge\"],\"else\":[{\"draw-note\":{\"from\":[\"false-dawn\",\"last-push\",\"first-light\"]}}]}}]},{\"title\":\"Off the air\",\"when\":{\"end-of\":\"round\"},\"if\":[{\"zombies\":{\"in\":\"generator-room\",\"at-least\":3}}],\"times\":\"once\",\"then\":[{\"lose\":\"The generator is trampled.\"}]}],\"notes\":[{\"id\":\"quiet\",\"title\":\"Quiet\",\"text\":\"Nothing at all happens. It is almost worse.\"},{\"id\":\"scratching\",\"title\":\"Scratching\",\"text\":\"That is not the wind at the back door.\",\"then\":[{\"spawn\":{\"zombie\":\"walker\",\"count\":2,\"at\":\"B6\"}}]},{\"id\":\"howl\",\"title\":\"Howl\",\"text\":\"One of them screams, and the quick ones answer.\",\"then\":[{\"activate\":{\"zombie\":\"runner\"}}]},{\"id\":\"airdrop\",\"title\":\"Airdrop\",\"text\":\"Something on a parachute lands in the street, and clinks.\",\"then\":[{\"place\":{\"tokens\":\"parcel\",\"at\":\"D1\"}}]},{\"id\":\"surge\",\"title\":\"Surge\",\"text\":\"The whole town has heard the generator by now.\",\"then\":[{\"extra-spawn\":\"all\"}]},{\"id\":\"false-dawn\",\"title\":\"False dawn\",\"text\":\"The glow in the east is only the refinery. Something heavy walks out of it.\",\"then\":[{\"spawn\":{\"zombie\":\"brute\",\"count\":2,\"at\":\"F3\"}}]},{\"id\":\"last-push\",\"title\":\"Last push\",\"text\":\"They seem to know that the night is nearly over.\",\"then\":[{\"activate\":{\"zombie\":\"walker\"}}]},{\"id\":\"first-light\",\"title\":\"Dawn\",\"text\":\"Grey light, one bird, and far away the thud of a rotor.\",\"then\":[{\"set-flag\":\"dawn\"}]}]}"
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
    hash: e200b93a23b06050
    log: []
  - round: 1
    answers:
      - { kind: search }
      - { kind: use, card: rice, for: xp }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: search }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: search }
      - { kind: move, to: D3 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: use, card: rice, for: xp }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: search }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: search }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D3 }
    hash: 617dc08bebd08edd
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: hold, card: shotgun, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: shotgun }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: take-objective, objective: generator }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: molotov }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: use-skill, power: sprint, to: C3 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: molotov }
      - { kind: done }
      - { kind: move, to: D3 }
      - { kind: move, to: C3 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: canned-food, for: xp }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: hold, card: sniper-rifle, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: use, card: water, for: xp }
      - { kind: search }
      - { kind: move, to: D3 }
      - { kind: move, to: C3 }
    hash: 7a07597288c2308d
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: crowbar }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: chainsaw }
      - { kind: take, card: machete }
      - { kind: hold, card: machete, instead: molotov }
      - { kind: done }
      - { kind: move, to: C4 }
      - { kind: ranged, with: sub-mg, at: B5 }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: pistol }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: open-door, door: door.3 }
      - { kind: move, to: B2 }
      - { kind: ranged, with: sawed-off, at: B1 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: hold, card: machete, instead: crowbar }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: move, to: B2 }
      - { kind: ranged, with: shotgun, at: B1 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: C4 }
      - { kind: ranged, with: pistol, at: B5 }
      - { kind: decline }
      - { kind: move, to: C3 }
    hash: 36a4ee07a55d5ad5
    log: []
  - round: 4
    answers:
      - { kind: use-skill, power: sprint, to: B5 }
      - { kind: melee, with: chainsaw, at: B5 }
      - { kind: zombie, zombie: runner }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: chainsaw, at: B5 }
      - { kind: move, to: C4 }
      - { kind: move, to: B1 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: sawed-off }
      - { kind: done }
      - { kind: ranged, with: molotov, at: E1 }
      - { kind: move, to: B2 }
      - { kind: ranged, with: sniper-rifle, at: B1 }
      - { kind: decline }
      - { kind: move, to: C3 }
      - { kind: search }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: discard, card: plenty-of-shells }
      - { kind: done }
      - { kind: use, card: water, for: xp }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: move, to: D3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: machete, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: C2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: trade, with: josh }
      - { kind: give, card: sniper-rifle }
      - { kind: done }
      - { kind: hold, card: sniper-rifle, instead: pistol }
      - { kind: done }
      - { kind: zone, zone: F5 }
      - { kind: zone, zone: F3 }
      - { kind: zone, zone: A5 }
    hash: 371acaabd0f7a47f
    log: []
  - round: 5
    answers:
      - { kind: reorganize }
      - { kind: hold, card: sawed-off, instead: fire-axe }
      - { kind: done }
      - { kind: ranged, with: sawed-off, at: C1 }
      - { kind: move, to: B2 }
      - { kind: move, to: C3 }
      - { kind: search }
      - { kind: discard, card: machete }
      - { kind: hold, card: crowbar, instead: flashlight }
      - { kind: done }
      - { kind: melee, with: crowbar, at: C3 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: crowbar, at: C3 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: shotgun, at: C1 }
      - { kind: ranged, with: shotgun, at: C1 }
      - { kind: move, to: C2 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: accept }
      - { kind: move, to: C3 }
      - { kind: end-turn }
      - { kind: move, to: D2 }
      - { kind: ranged, with: sub-mg, at: C1 }
      - { kind: move, to: C2 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: D2 }
      - { kind: ranged, with: sub-mg, at: C1 }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: zone, zone: A3 }
      - { kind: zone, zone: F3 }
    hash: f267c00893baab13
    log: []
  - round: 6
    answers:
      - { kind: search }
      - { kind: discard, card: crowbar }
      - { kind: discard, card: shotgun }
      - { kind: hold, card: chainsaw, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: C4 }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: decline }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: accept }
      - { kind: zombie, zombie: brute }
      - { kind: move, to: D2 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: katana }
      - { kind: done }
      - { kind: ranged, with: molotov, at: C1 }
      - { kind: move, to: D3 }
      - { kind: move, to: C4 }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: decline }
      - { kind: zombie, zombie: brute }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: decline }
      - { kind: move, to: B2 }
      - { kind: ranged, with: sub-mg, at: B1 }
      - { kind: search }
      - { kind: hold, card: kukri, instead: machete }
      - { kind: done }
      - { kind: move, to: C2 }
      - { kind: use-skill, power: sprint, to: C1 }
      - { kind: take-objective, objective: parcel }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: move, to: D3 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: C4 }
      - { kind: end-turn }
    hash: d0ea29b7ed4a21a8
    log: []
  - round: 7
    answers:
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: move, to: C3 }
      - { kind: move, to: C4 }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: decline }
      - { kind: move, to: D2 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: sub-mg }
      - { kind: done }
      - { kind: ranged, with: molotov, at: C1 }
      - { kind: move, to: D3 }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: C4 }
      - { kind: ranged, with: sub-mg, at: B5 }
      - { kind: ranged, with: sub-mg, at: B5 }
      - { kind: ranged, with: sub-mg, at: B5 }
      - { kind: ranged, with: sawed-off, at: B5 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: B5 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: sniper-rifle, at: B5 }
      - { kind: decline }
      - { kind: move, to: B5 }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: decline }
      - { kind: move, to: C4 }
      - { kind: zone, zone: C3 }
    hash: 5bf8c620eb1a6dba
    log: []
  - round: 8
    answers:
      - { kind: melee, with: machete, at: C4 }
      - { kind: melee, with: machete, at: C4 }
      - { kind: melee, with: machete, at: C4 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: machete, at: C4 }
      - { kind: zombie, zombie: runner }
      - { kind: move, to: D4 }
      - { kind: move, to: C4 }
      - { kind: melee, with: kukri, at: C4 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: kukri, at: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: sub-mg }
      - { kind: done }
      - { kind: ranged, with: molotov, at: B5 }
      - { kind: skill, skill: extra-roll-melee }
      - { kind: move, to: C4 }
      - { kind: melee, with: baseball-bat, at: C4 }
      - { kind: melee, with: baseball-bat, at: C4 }
      - { kind: melee, with: baseball-bat, at: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: melee, with: chainsaw, at: C4 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: B4 }
      - { kind: decline }
      - { kind: move, to: C3 }
      - { kind: ranged, with: shotgun, at: B2 }
      - { kind: ranged, with: shotgun, at: B2 }
      - { kind: move, to: C4 }
    hash: 5f8d13b5c15ad579
    log: []
  - round: 9
    answers:
      - { kind: move, to: C3 }
      - { kind: melee, with: kukri, at: C3 }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: crowbar }
      - { kind: done }
      - { kind: melee, with: kukri, at: C3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: kukri }
      - { kind: done }
      - { kind: trade, with: lili }
      - { kind: give, card: chainsaw }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: kukri, instead: pistol }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: baseball-bat }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: make-noise }
      - { kind: move, to: B5 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: sawed-off }
      - { kind: done }
      - { kind: ranged, with: molotov, at: B6 }
      - { kind: skill, skill: sprint }
      - { kind: use-skill, power: sprint, to: C3 }
      - { kind: ranged, with: sniper-rifle, at: B4 }
      - { kind: decline }
      - { kind: move, to: C3 }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: trade, with: lili }
      - { kind: take, card: baseball-bat }
      - { kind: hold, card: baseball-bat, instead: katana }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: end-turn }
      - { kind: zone, zone: B1 }
    hash: 52672d678061063a
    log: []
end: true
