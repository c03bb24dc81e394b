format: 1
kind: replay
end-marked: true
title: The Bell-Ringer
of:
  id: the-bell-ringer
  pack: twelve-bad-days
  hash: a43668be8d170139
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"the-bell-ringer\",\"title\":\"The Bell-Ringer\",\"uses\":[\"pariz\"],\"description\":\"Silence three bells, then hunt down the thing that wears the key to the crypt.\",\"tags\":[\"hunt\",\"boss\"],\"difficulty\":\"hard\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":60,\"story\":\"The sexton hung bells all over the quarter, to draw the dead away from his church. It worked until he joined them. He still makes his rounds, he still wears the key to the only dry crypt in Paris, and while a bell rings he does not seem to notice what hits him.\\n\",\"board\":{\"tiles\":[[\"29V\",\"35R\",\"30V\"],[\"31R\",\"9R\",\"34V\"]],\"faces\":[],\"start\":\"D6\",\"areas\":[{\"id\":\"church\",\"label\":\"Church\",\"at\":[\"A1\",\"B1\",\"A2\"]}],\"doors\":[{\"id\":\"crypt\",\"tags\":[],\"at\":\"A1\",\"side\":\"east\",\"kind\":\"door\",\"color\":\"blue\",\"key\":\"crypt-key\"}],\"spawns\":[{\"tags\":[],\"at\":\"G1\"},{\"tags\":[],\"at\":\"A6\"}],\"objectives\":[{\"tags\":[\"bell\"],\"at\":\"B5\",\"xp\":5},{\"tags\":[\"bell\"],\"at\":\"E2\",\"xp\":5},{\"tags\":[\"bell\"],\"at\":\"H5\",\"xp\":5},{\"id\":\"crypt-key\",\"tags\":[],\"color\":\"blue\"}],\"cars\":[],\"zombies\":[{\"zombie\":\"bell-ringer\",\"at\":\"C1\"}],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[{\"id\":\"bell-ringer\",\"name\":\"Bell-Ringer\",\"text\":\"Use an Abomination's figure.\",\"tags\":[],\"actions\":1,\"speed\":1,\"wounds\":1,\"toughness\":2,\"xp\":0,\"priority\":1,\"traits\":[]}],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"take\":\"bell\",\"title\":\"Silence the bells\"},{\"kill\":\"bell-ringer\"},{\"take\":\"crypt-key\"},{\"open\":\"crypt\"},{\"reach\":{\"at\":{\"within\":\"church\",\"free-of\":\"any\"},\"who\":\"all\",\"together\":true},\"title\":\"Sanctuary\",\"text\":\"Gather every Survivor in any one room of the Church that is free of Zombies.\"}]}],\"special-rules\":[{\"title\":\"Deaf to pain\",\"while\":[{\"tokens\":{\"which\":\"bell\"}}],\"rule\":{\"invulnerable\":\"bell-ringer\"}},{\"title\":\"The peal\",\"text\":\"Each red Objective is a bell. At the end of every round, place 1 Noise token on each bell. Then, for every 2 bells, place 1 Walker in a random Zone one Move away from the Bell-Ringer.\",\"when\":{\"end-of\":\"round\"},\"times\":\"always\",\"then\":[{\"add-noise\":{\"at\":{\"tokens\":\"bell\"},\"amount\":1}},{\"spawn\":{\"zombie\":\"walker\",\"count\":{\"number-of\":{\"tokens\":{\"which\":\"bell\"}},\"divided-by\":2},\"at\":{\"next-to\":{\"zombies\":\"bell-ringer\"},\"pick\":\"random\"}}}]},{\"title\":\"Ringing ears\",\"text\":\"A Survivor within 1 Zone of the Bell-Ringer, even behind a closed door, has 1 Action fewer.\",\"rule\":{\"grant\":{\"to\":{\"in\":{\"distance\":{\"from\":{\"zombies\":\"bell-ringer\"},\"at-most\":1}}},\"abilities\":[{\"actions\":-1}]}}},{\"title\":\"The last toll\",\"text\":\"When the Bell-Ringer dies, put the blue Objective in its Zone. The killer gains 5 Adrenaline Points for each bell taken, and every other Survivor who can see that Zone gains 2.\",\"when\":{\"zombie-killed\":{\"zombie\":\"bell-ringer\"}},\"times\":\"once\",\"then\":[{\"place\":{\"tokens\":\"crypt-key\",\"at\":\"event.zone\"}},{\"give-xp\":{\"to\":\"event.survivor\",\"amount\":{\"number-of\":{\"objectives-taken\":{\"which\":\"bell\"}},\"times\":5}}},{\"give-xp\":{\"to\":{\"except\":\"event.survivor\",\"in\":{\"in-sight-of\":\"event.zone\"}},\"amount\":2}}]}],\"notes\":[]}"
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
    hash: 93e59bfa308cd3e5
    log: []
  - round: 1
    answers:
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: end-turn }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: open-door, door: door.11 }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: move, to: H6 }
      - { kind: move, to: E6 }
      - { kind: move, to: F6 }
      - { kind: move, to: H6 }
      - { kind: use-skill, power: sprint, to: H6 }
      - { kind: search }
      - { kind: trade, with: nadia }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
    hash: 99b2319e7fd4f36b
    log: []
  - round: 2
    answers:
      - { kind: move, to: H6 }
      - { kind: search }
      - { kind: move, to: H5 }
      - { kind: end-turn }
      - { kind: move, to: H6 }
      - { kind: search }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: trade, with: wanda }
      - { kind: give, card: revolver-mr73 }
      - { kind: take, card: smg-mat-49 }
      - { kind: done }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: hold, card: famas, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: H5 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: search }
      - { kind: ranged, with: revolver-mr73, at: H6 }
      - { kind: end-turn }
      - { kind: move, to: B6 }
      - { kind: move, to: D6 }
      - { kind: move, to: E6 }
      - { kind: zone, zone: E4 }
    hash: c973b41119ec9cf6
    log: []
  - round: 3
    answers:
      - { kind: open-door, door: door.10 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: search }
      - { kind: hold, card: saber, instead: smg-mat-49 }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: give, card: saber }
      - { kind: done }
      - { kind: hold, card: saber, instead: mandarina }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: ranged, with: famas, at: E4 }
      - { kind: accept }
      - { kind: search }
      - { kind: use-skill, power: sprint, to: H3 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: F3 }
      - { kind: move, to: F6 }
      - { kind: move, to: H6 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: ranged, with: mas-56, all-out: true, at: E4 }
      - { kind: end-turn }
    hash: b5b1d499b45764a1
    log: []
  - round: 4
    answers:
      - { kind: ranged, with: smg-mat-49, at: F3 }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: trade, with: wanda }
      - { kind: give, card: famas }
      - { kind: take, card: revolver-mr73 }
      - { kind: hold, card: double-barrel, instead: pistol-r51 }
      - { kind: done }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: F3 }
      - { kind: search }
      - { kind: hold, card: revolver-mr73, instead: chefs-knife }
      - { kind: done }
      - { kind: move, to: H5 }
      - { kind: move, to: H3 }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: nadia }
      - { kind: give, card: saber }
      - { kind: take, card: flagpole }
      - { kind: hold, card: corkscrew, instead: mandarina }
      - { kind: done }
      - { kind: hold, card: saber, instead: revolver-mr73 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: corkscrew, all-out: true, at: H5 }
    hash: 73a8a4bdb05cea28
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: discard, card: revolver-mr73 }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: move, to: H3 }
      - { kind: move, to: H5 }
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: fire-axe }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: medieval-sword }
      - { kind: take, card: smg-mat-49 }
      - { kind: hold, card: fire-axe, instead: revolver-mr73 }
      - { kind: hold, card: smg-mat-49, instead: chefs-knife }
      - { kind: done }
      - { kind: hold, card: medieval-sword, instead: mandarina }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: mandarina }
      - { kind: hold, card: medieval-sword, instead: corkscrew }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: corkscrew }
      - { kind: hold, card: saber, instead: flashlight }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: end-turn }
      - { kind: zone, zone: D5 }
      - { kind: zone, zone: B3 }
      - { kind: zone, zone: A4 }
    hash: aa6cbe1e3df090bc
    log: []
  - round: 6
    answers:
      - { kind: trade, with: lou }
      - { kind: take, card: medieval-sword }
      - { kind: hold, card: medieval-sword, instead: bayoneta }
      - { kind: done }
      - { kind: hold, card: corkscrew, instead: molotov }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H3 }
      - { kind: ranged, with: mas-56, all-out: true, at: F3 }
      - { kind: ranged, with: mas-56, all-out: true, at: F3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F6 }
      - { kind: move, to: F3 }
      - { kind: end-turn }
      - { kind: move, to: F3 }
      - { kind: survivor, survivor: wanda }
      - { kind: zone, zone: B3 }
    hash: ab4b63a5d2b204bc
    log: []
  - round: 7
    answers:
      - { kind: ranged, with: smg-mat-49, all-out: true, at: E4 }
      - { kind: move, to: F3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: mas-56, all-out: true, at: E4 }
      - { kind: end-turn }
      - { kind: reorganize }
      - { kind: done }
      - { kind: ranged, with: double-barrel, at: E4 }
      - { kind: ranged, with: smg-mat-49, at: E4 }
      - { kind: open-door, door: door.5 }
      - { kind: end-turn }
      - { kind: ranged, with: double-barrel, all-out: true, at: E3 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: move, to: F3 }
    hash: d0faa80b9d417149
    log: []
  - round: 8
    answers:
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: corkscrew }
      - { kind: done }
      - { kind: ranged, with: molotov, at: E4 }
      - { kind: ranged, with: mas-56, all-out: true, at: C3 }
      - { kind: end-turn }
      - { kind: melee, with: saber, all-out: true, at: F3 }
      - { kind: move, to: E3 }
      - { kind: search }
      - { kind: discard, card: chainsaw }
      - { kind: hold, card: chainsaw, instead: saber }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: end-turn }
      - { kind: move, to: E3 }
      - { kind: ranged, with: famas, at: F1 }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: survivor, survivor: lili }
      - { kind: zone, zone: A4 }
      - { kind: zone, zone: B3 }
    hash: 9efb36cdc5a97e43
    log: []
  - round: 9
    answers:
      - { kind: move, to: E2 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: melee, with: medieval-sword, all-out: true, at: F3 }
      - { kind: end-turn }
      - { kind: trade, with: lili }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: mandarina }
      - { kind: done }
      - { kind: done }
      - { kind: take-objective, objective: crypt-key }
      - { kind: end-turn }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: pistol-r51 }
      - { kind: take, card: double-barrel }
      - { kind: hold, card: double-barrel, instead: charleville-musket }
      - { kind: done }
      - { kind: hold, card: pistol-r51, instead: molotov }
      - { kind: done }
      - { kind: move, to: F3 }
      - { kind: ranged, with: double-barrel, all-out: true, at: F2 }
      - { kind: decline }
      - { kind: move, to: E4 }
      - { kind: use-skill, power: sprint, to: C3 }
      - { kind: ranged, with: famas, at: B3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: F2 }
      - { kind: move, to: E4 }
      - { kind: move, to: C3 }
      - { kind: make-noise }
      - { kind: move, to: E4 }
      - { kind: move, to: C3 }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 257162036b4c8f8a
    log: []
  - round: 10
    answers:
      - { kind: move, to: E4 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: open-door, door: door.3 }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: ranged, with: double-barrel, all-out: true, at: B1 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: ranged, with: famas, all-out: true, at: A4 }
      - { kind: move, to: B3 }
      - { kind: ranged, with: famas, all-out: true, at: B1 }
      - { kind: make-noise }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: A4 }
      - { kind: move, to: B3 }
      - { kind: trade, with: nadia }
      - { kind: take, card: double-barrel }
      - { kind: hold, card: double-barrel, instead: night-vision-goggles }
      - { kind: done }
      - { kind: hold, card: charleville-musket, instead: flashlight }
      - { kind: done }
      - { kind: make-noise }
      - { kind: ranged, with: mas-56, all-out: true, at: B6 }
      - { kind: move, to: B3 }
      - { kind: ranged, with: mas-56, all-out: true, at: B1 }
      - { kind: trade, with: wanda }
      - { kind: take, card: charleville-musket }
      - { kind: hold, card: charleville-musket, instead: flagpole }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F3 }
      - { kind: move, to: E4 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: zone, zone: C4 }
    hash: 27cd239f971c8b1d
    log: []
  - round: 11
    answers:
      - { kind: melee, with: saber, all-out: true, at: B3 }
      - { kind: decline }
      - { kind: melee, with: saber, all-out: true, at: B3 }
      - { kind: decline }
      - { kind: melee, with: saber, at: B3 }
      - { kind: decline }
      - { kind: move, to: B1 }
      - { kind: move, to: B1 }
      - { kind: open-door, door: crypt }
      - { kind: search }
      - { kind: hold, card: molotov, instead: bayoneta }
      - { kind: done }
      - { kind: open-door, door: door.2 }
      - { kind: move, to: B1 }
      - { kind: ranged, with: double-barrel, all-out: true, at: A1 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B1 }
      - { kind: move, to: C1 }
      - { kind: open-door, door: door.4 }
      - { kind: move, to: B1 }
      - { kind: end-turn }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: pistol-r51 }
      - { kind: done }
      - { kind: ranged, with: molotov, at: A4 }
      - { kind: skill, skill: free-move }
      - { kind: move, to: B1 }
      - { kind: trade, with: lili }
      - { kind: give, card: saber }
      - { kind: hold, card: pistol-r51, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: saber, instead: chefs-knife }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: melee, with: fire-axe, at: B1 }
      - { kind: melee, with: fire-axe, at: B1 }
      - { kind: skill, skill: extra-die-melee }
    hash: 1ea097910abe019a
    log: []
end: true
