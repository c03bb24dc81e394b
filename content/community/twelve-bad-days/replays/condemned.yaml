format: 1
kind: replay
end-marked: true
title: Condemned
of:
  id: condemned
  pack: twelve-bad-days
  hash: c5cbe872e1f88d19
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"condemned\",\"title\":\"Condemned\",\"uses\":[\"zombicide-2e\"],\"description\":\"Carry the medicine out of a tenement that is falling down, one room in every round.\",\"tags\":[\"collapse\",\"timer\"],\"difficulty\":\"medium\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":45,\"story\":\"The notice on the door is older than the outbreak, and it was right even then. A nurse ran a clinic in there for as long as she could, and her stock is still on the shelves. This morning the chimney came down by itself. Walk softly, and don't lean on anything.\\n\",\"board\":{\"tiles\":[[\"1V\",\"6V\",\"4V\"],[\"9R\",\"8R 180\",\"7R\"]],\"faces\":[],\"start\":\"A3\",\"exit\":\"A6\",\"areas\":[{\"id\":\"tenement\",\"at\":[\"B1\",\"C1\",\"B2\",\"D1\",\"F1\",\"D2\",\"E2\",\"G1\",\"H1\",\"G2\",\"H2\"]}],\"doors\":[{\"tags\":[],\"at\":\"D2\",\"side\":\"south\",\"kind\":\"gap\"},{\"tags\":[],\"at\":\"G2\",\"side\":\"south\",\"kind\":\"gap\"},{\"tags\":[],\"at\":\"H2\",\"side\":\"east\",\"kind\":\"gap\"},{\"id\":\"crack\",\"tags\":[],\"at\":\"F2\",\"side\":\"south\",\"kind\":\"gap\",\"label\":\"Cracked wall\"}],\"spawns\":[{\"tags\":[],\"at\":\"I1\"},{\"tags\":[],\"at\":\"I6\"},{\"tags\":[],\"at\":\"D6\"}],\"objectives\":[],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[{\"tags\":[\"medicine\"],\"at\":\"D1\",\"label\":\"Medicine\",\"carry\":\"in-a-slot\"},{\"tags\":[\"medicine\"],\"at\":\"F1\",\"label\":\"Medicine\",\"carry\":\"in-a-slot\"},{\"tags\":[\"medicine\"],\"at\":\"G1\",\"label\":\"Medicine\",\"carry\":\"in-a-slot\"},{\"id\":\"debris\",\"tags\":[],\"label\":\"Debris\",\"blocks\":[\"survivors\",\"zombies\",\"sight\"],\"occupants\":\"flee\"}],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"deliver\":{\"tokens\":\"medicine\",\"to\":\"exit\",\"count\":2}}],\"defeat\":[{\"tokens\":{\"which\":\"medicine\",\"at-most\":1}}],\"special-rules\":[{\"title\":\"Coming down\",\"text\":\"At the end of every round from round 3 on, a room of the tenement (tiles 1V, 6V and 4V) falls in: of those without Debris, the one farthest from B2, at random if there is a tie. Remove its Zombies, deal 1 Wound to each Survivor there, and place 1 Debris token. Medicine that is left in the room is lost.\",\"when\":{\"end-of\":\"round\"},\"if\":[{\"round\":{\"at-least\":3}}],\"times\":\"always\",\"then\":[{\"for-each-zone\":{\"in\":{\"within\":\"tenement\",\"except\":{\"tokens\":\"debris\"},\"farthest-from\":\"B2\",\"pick\":\"random\"},\"then\":[{\"remove-zombies\":{\"in\":\"event.zone\"}},{\"wound\":{\"to\":{\"in\":\"event.zone\"},\"amount\":1}},{\"add-token\":{\"token\":\"debris\",\"at\":\"event.zone\"}},{\"remove\":{\"named\":\"medicine\",\"in\":\"event.zone\"}}]}}]},{\"title\":\"A new door\",\"action\":{\"label\":\"Knock through\",\"cost\":1,\"at\":[\"F2\",\"F3\"],\"who\":{\"holding\":[\"fire-axe\",\"crowbar\",\"chainsaw\"]}},\"times\":\"once\",\"then\":[{\"open\":\"crack\"}]}],\"notes\":[]}"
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
    hash: 74418f229c7ca18f
    log: []
  - round: 1
    answers:
      - { kind: move, to: A2 }
      - { kind: end-turn }
      - { kind: move, to: A2 }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: make-noise }
    hash: dfeb3811a587b272
    log: []
  - round: 2
    answers:
      - { kind: end-turn }
      - { kind: open-door, door: door.5 }
      - { kind: zone, zone: B1 }
      - { kind: zone, zone: B2 }
      - { kind: zone, zone: D1 }
      - { kind: zone, zone: F1 }
      - { kind: zone, zone: H1 }
      - { kind: move, to: A3 }
      - { kind: make-noise }
      - { kind: move, to: B2 }
      - { kind: move, to: D2 }
      - { kind: move, to: B2 }
      - { kind: move, to: C1 }
      - { kind: move, to: D1 }
      - { kind: move, to: B2 }
      - { kind: move, to: C1 }
      - { kind: move, to: D1 }
      - { kind: move, to: B2 }
      - { kind: move, to: C1 }
      - { kind: move, to: D1 }
      - { kind: zone, zone: A2 }
      - { kind: zone, zone: I5 }
    hash: 915f879511686d8c
    log: []
  - round: 3
    answers:
      - { kind: move, to: A2 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: search }
      - { kind: make-noise }
      - { kind: use-skill, power: sprint, to: C1 }
      - { kind: melee, with: baseball-bat, at: D1 }
      - { kind: melee, with: baseball-bat, at: D1 }
      - { kind: melee, with: baseball-bat, at: D1 }
      - { kind: move, to: C1 }
      - { kind: search }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: melee, with: fire-axe, at: D1 }
      - { kind: melee, with: fire-axe, at: D1 }
      - { kind: melee, with: fire-axe, at: D1 }
      - { kind: move, to: B2 }
      - { kind: search }
      - { kind: ranged, with: molotov, at: A2 }
      - { kind: zone, zone: C5 }
      - { kind: zone, zone: I5 }
    hash: 04cf9a51d4c33180
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: hold, card: crowbar, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: D1 }
      - { kind: pick-up, token: token.1 }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F1 }
      - { kind: pick-up, token: token.2 }
      - { kind: move, to: D1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: pistol }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: molotov }
      - { kind: done }
      - { kind: melee, with: fire-axe, at: D1 }
      - { kind: melee, with: fire-axe, at: D1 }
      - { kind: melee, with: fire-axe, at: D1 }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: make-noise }
      - { kind: survivor, survivor: wanda }
      - { kind: zone, zone: C5 }
    hash: 16bc6f45d51a66c5
    log: []
  - round: 5
    answers:
      - { kind: move, to: C1 }
      - { kind: trade, with: ostara }
      - { kind: take, card: shotgun }
      - { kind: done }
      - { kind: hold, card: molotov, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: canned-food, for: xp }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: discard, card: water }
      - { kind: hold, card: sniper-rifle, instead: molotov }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: D1 }
      - { kind: decline }
      - { kind: melee, with: fire-axe, at: D1 }
      - { kind: move, to: C1 }
      - { kind: trade, with: ostara }
      - { kind: take, card: sub-mg }
      - { kind: done }
      - { kind: hold, card: molotov, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: melee, with: machete, at: A3 }
      - { kind: move, to: A5 }
      - { kind: move, to: A6 }
      - { kind: ranged, with: sawed-off, at: A5 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: B3 }
      - { kind: use-skill, power: sprint, to: A2 }
      - { kind: move, to: A3 }
      - { kind: end-turn }
    hash: 14f5f5445d515aaf
    log: []
  - round: 6
    answers:
      - { kind: move, to: B2 }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: move, to: B2 }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: ranged, with: pistol, at: B6 }
      - { kind: ranged, with: pistol, at: B6 }
      - { kind: ranged, with: pistol, at: B6 }
      - { kind: move, to: A5 }
      - { kind: move, to: A5 }
      - { kind: move, to: A6 }
      - { kind: ranged, with: sawed-off, at: B6 }
      - { kind: use-skill, power: sprint, to: A6 }
      - { kind: ranged, with: pistol, at: B6 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: B6 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: move, to: B2 }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: end-turn }
    hash: 5312e3bb41c39fc6
    log: []
  - round: 7
    answers:
      - { kind: ranged, with: sub-mg, at: B3 }
      - { kind: move, to: A5 }
      - { kind: make-noise }
      - { kind: move, to: A6 }
      - { kind: melee, with: machete, at: A6 }
      - { kind: melee, with: machete, at: A6 }
      - { kind: move, to: A5 }
      - { kind: melee, with: crowbar, at: A6 }
      - { kind: melee, with: crowbar, at: A6 }
      - { kind: melee, with: crowbar, at: A6 }
      - { kind: melee, with: crowbar, at: A6 }
      - { kind: melee, with: crowbar, at: A6 }
      - { kind: melee, with: crowbar, at: A6 }
      - { kind: melee, with: crowbar, at: A6 }
      - { kind: end-turn }
      - { kind: ranged, with: shotgun, at: C3 }
      - { kind: ranged, with: shotgun, at: C3 }
      - { kind: move, to: A5 }
      - { kind: move, to: A6 }
    hash: a78e59f54ef1f307
    log: []
end: true
