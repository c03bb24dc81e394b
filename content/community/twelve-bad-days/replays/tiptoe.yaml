format: 1
kind: replay
end-marked: true
title: Tiptoe
of:
  id: tiptoe
  pack: twelve-bad-days
  hash: 2ccfe5e2277421c8
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"tiptoe\",\"title\":\"Tiptoe\",\"uses\":[\"zombicide-2e\"],\"description\":\"Cross a house full of sleepers, where any noise wakes the next room, and leave by the balcony.\",\"tags\":[\"stealth\"],\"difficulty\":\"easy\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":30,\"story\":\"In a hard frost they go indoors and stand quite still, like horses. The keys to the boat are in the middle of that house, and so are the owners, their guests and the caterers. Nobody shoots, nobody sneezes, and we leave by the balcony.\\n\",\"board\":{\"tiles\":[[\"2V 90\",\"3V\"],[\"9V\",\"5V\"],[\"6R\",\"8R\"]],\"faces\":[],\"start\":\"A1\",\"exit\":\"F9\",\"areas\":[],\"doors\":[{\"tags\":[],\"at\":\"B2\",\"side\":\"north\",\"kind\":\"door\",\"open\":true},{\"tags\":[],\"at\":\"F5\",\"side\":\"south\",\"kind\":\"gap\"},{\"tags\":[],\"at\":\"D5\",\"side\":\"south\",\"kind\":\"gap\",\"label\":\"Balcony\",\"open\":true,\"one-way\":true,\"only\":\"survivors\"}],\"spawns\":[{\"tags\":[],\"at\":\"F1\"},{\"tags\":[],\"at\":\"A6\"},{\"tags\":[],\"at\":\"A9\"}],\"objectives\":[{\"id\":\"boat-keys\",\"tags\":[],\"at\":\"C4\",\"color\":\"green\",\"shuffle\":\"coats\",\"xp\":5},{\"tags\":[],\"at\":\"E2\",\"shuffle\":\"coats\",\"xp\":5},{\"tags\":[],\"at\":\"F4\",\"shuffle\":\"coats\",\"xp\":5}],\"cars\":[],\"zombies\":[{\"zombie\":\"walker\",\"at\":[\"D2\",\"D3\",\"D4\",\"E5\"],\"count\":2},{\"zombie\":\"runner\",\"at\":[\"E3\",\"B4\"]},{\"zombie\":\"brute\",\"at\":\"C3\"}],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"take\":\"boat-keys\",\"title\":\"Go through the coats\"},{\"escape\":\"all\"}]}],\"special-rules\":[{\"title\":\"Asleep on their feet\",\"text\":\"Indoors, Zombies neither act nor spawn, unless a Noise token lies in their Zone or 1 Zone away, even behind a closed door.\",\"rule\":{\"dormant\":{\"except\":{\"distance\":{\"from\":{\"where\":[{\"noise\":{\"in\":\"event.zone\"}}]},\"at-most\":1}},\"indoors\":true}}},{\"title\":\"A loose board\",\"when\":{\"turn-ended\":{\"in\":{\"indoors\":true}}},\"times\":\"always\",\"then\":[{\"roll\":[{\"at-most\":1,\"then\":[{\"add-noise\":{\"at\":\"event.zone\",\"amount\":1}}]}]}]}],\"notes\":[]}"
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
    hash: 59955ad8283eb5f2
    log: []
  - round: 1
    answers:
      - { kind: move, to: A2 }
      - { kind: open-door, door: door.5 }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: move, to: C2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: survivor, survivor: josh }
    hash: e511e5a6ad15334d
    log: []
  - round: 2
    answers:
      - { kind: move, to: C3 }
      - { kind: search }
      - { kind: ranged, with: pistol, at: D3 }
      - { kind: melee, with: crowbar, at: C2 }
      - { kind: melee, with: crowbar, at: C2 }
      - { kind: melee, with: crowbar, at: C2 }
      - { kind: move, to: C2 }
      - { kind: move, to: C2 }
      - { kind: melee, with: baseball-bat, at: C2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: pistol }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: trade, with: ostara }
      - { kind: take, card: sub-mg }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: machete, instead: fire-axe }
      - { kind: done }
      - { kind: zone, zone: C2 }
      - { kind: zone, zone: C2 }
      - { kind: survivor, survivor: ned }
    hash: c978acaae474c6c8
    log: []
  - round: 3
    answers:
      - { kind: melee, with: crowbar, at: C2 }
      - { kind: trade, with: wanda }
      - { kind: give, card: crowbar }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: make-noise }
      - { kind: melee, with: crowbar, at: C2 }
      - { kind: melee, with: crowbar, at: C2 }
      - { kind: open-door, door: door.4 }
      - { kind: move, to: C3 }
      - { kind: trade, with: ostara }
      - { kind: take, card: pistol }
      - { kind: hold, card: pistol, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: melee, with: baseball-bat, at: C3 }
      - { kind: move, to: D3 }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: machete, at: C3 }
      - { kind: melee, with: machete, at: C3 }
      - { kind: melee, with: machete, at: C3 }
      - { kind: melee, with: crowbar, at: C3 }
      - { kind: melee, with: crowbar, at: C3 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: survivor, survivor: wanda }
      - { kind: zone, zone: A5 }
    hash: 1360d27969423b10
    log: []
  - round: 4
    answers:
      - { kind: use-skill, power: sprint, to: E2 }
      - { kind: open-door, door: door.7 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D3 }
      - { kind: melee, with: baseball-bat, at: D3 }
      - { kind: move, to: D4 }
      - { kind: ranged, with: shotgun, at: E5 }
      - { kind: ranged, with: shotgun, at: E5 }
      - { kind: move, to: C2 }
      - { kind: melee, with: machete, at: C2 }
      - { kind: ranged, with: sub-mg, at: C1 }
      - { kind: search }
      - { kind: hold, card: sniper-rifle, instead: pistol }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: D3 }
      - { kind: move, to: D3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: water, for: xp }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: machete }
      - { kind: give, card: plenty-of-bullets }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: move, to: D3 }
      - { kind: survivor, survivor: ned }
      - { kind: zone, zone: A5 }
    hash: 30e66d51f02d314c
    log: []
  - round: 5
    answers:
      - { kind: trade, with: josh }
      - { kind: give, card: plenty-of-bullets }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: baseball-bat }
      - { kind: done }
      - { kind: move, to: D3 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: sub-mg, at: B2 }
      - { kind: decline }
      - { kind: move, to: D2 }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: fire-axe }
      - { kind: done }
      - { kind: melee, with: crowbar, at: D3 }
      - { kind: melee, with: crowbar, at: D3 }
      - { kind: melee, with: crowbar, at: D3 }
      - { kind: end-turn }
      - { kind: melee, with: machete, at: D3 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: trade, with: ostara }
      - { kind: give, card: machete }
      - { kind: take, card: shotgun }
      - { kind: hold, card: shotgun, instead: pistol }
      - { kind: done }
      - { kind: hold, card: machete, instead: molotov }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: machete, instead: crowbar }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: sub-mg }
      - { kind: hold, card: sub-mg, instead: molotov }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: plenty-of-bullets }
      - { kind: done }
    hash: cdc84804d862eb82
    log: []
  - round: 6
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: open-door, door: door.6 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E2 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: trade, with: lili }
      - { kind: take, card: baseball-bat }
      - { kind: give, card: plenty-of-bullets }
      - { kind: hold, card: baseball-bat, instead: crowbar }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E2 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: use-skill, power: sprint, to: D4 }
      - { kind: search }
      - { kind: discard, card: katana }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
    hash: 898ffbc41398b2f6
    log: []
  - round: 7
    answers:
      - { kind: move, to: D2 }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: end-turn }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: melee, with: baseball-bat, at: D4 }
      - { kind: end-turn }
      - { kind: move, to: D2 }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: move, to: C4 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: move, to: D4 }
      - { kind: melee, with: chainsaw, at: D4 }
      - { kind: move, to: F4 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: move, to: D4 }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: move, to: D5 }
    hash: f778bc330ecf95bd
    log: []
  - round: 8
    answers:
      - { kind: use, card: canned-food, for: xp }
      - { kind: move, to: F4 }
      - { kind: ranged, with: sniper-rifle, at: F1 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: F3 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: F1 }
      - { kind: decline }
      - { kind: move, to: C4 }
      - { kind: open-door, door: door.9 }
      - { kind: move, to: C6 }
      - { kind: move, to: C4 }
      - { kind: move, to: C6 }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: move, to: C4 }
      - { kind: move, to: C6 }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: move, to: C6 }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: use, card: water, for: xp }
      - { kind: move, to: C4 }
      - { kind: move, to: C6 }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: zone, zone: A2 }
    hash: 7f1b077192b6abf6
    log: []
  - round: 9
    answers:
      - { kind: ranged, with: shotgun, at: B7 }
      - { kind: decline }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: use-skill, power: sprint, to: F9 }
      - { kind: escape }
      - { kind: move, to: F8 }
      - { kind: move, to: F9 }
      - { kind: escape }
      - { kind: move, to: F8 }
      - { kind: move, to: F9 }
      - { kind: escape }
      - { kind: move, to: F8 }
      - { kind: move, to: F9 }
      - { kind: escape }
      - { kind: move, to: D4 }
      - { kind: move, to: C4 }
      - { kind: move, to: C6 }
      - { kind: move, to: E6 }
      - { kind: zone, zone: A9 }
    hash: e785c7e06587e463
    log: []
  - round: 10
    answers:
      - { kind: move, to: F6 }
      - { kind: move, to: F8 }
      - { kind: move, to: F9 }
      - { kind: escape }
      - { kind: move, to: F8 }
      - { kind: move, to: F9 }
      - { kind: escape }
    hash: 874a533c6ad56fce
    log: []
end: true
