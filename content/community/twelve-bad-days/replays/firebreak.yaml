format: 1
kind: replay
end-marked: true
title: Firebreak
of:
  id: firebreak
  pack: twelve-bad-days
  hash: 3797913149d7d9b2
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"firebreak\",\"title\":\"Firebreak\",\"uses\":[\"zombicide-2e\"],\"description\":\"A fire creeps from room to room towards the winter's food. Put it out between fights.\",\"tags\":[\"fire\",\"timer\"],\"difficulty\":\"medium\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":45,\"story\":\"Somebody threw a Molotov indoors. We are not saying who, and he has said that he is sorry. All our food for the winter is at the other end of the block, the smoke can be seen for miles, and the fire brigade is among those coming to look.\\n\",\"board\":{\"tiles\":[[\"1V 90\",\"8V\",\"3V\"],[\"2V\",\"5V\",\"4V\"]],\"faces\":[],\"start\":\"E1\",\"areas\":[{\"id\":\"larder\",\"label\":\"Larder\",\"at\":\"B5\"}],\"doors\":[{\"tags\":[],\"at\":\"E2\",\"side\":\"north\",\"kind\":\"door\",\"open\":true}],\"spawns\":[{\"tags\":[],\"at\":\"I1\"},{\"tags\":[],\"at\":\"A6\"},{\"tags\":[],\"at\":\"I6\"}],\"objectives\":[{\"id\":\"stopcock\",\"tags\":[],\"at\":\"C3\",\"color\":\"blue\",\"xp\":5}],\"cars\":[],\"zombies\":[{\"zombie\":\"walker\",\"at\":[\"B2\",\"D3\",\"F3\",\"G4\"],\"count\":3},{\"zombie\":\"brute\",\"at\":[\"C3\",\"G2\"]},{\"zombie\":\"runner\",\"at\":[\"D5\",\"G5\"]}],\"noise\":[],\"tokens\":[{\"tags\":[\"fire\"],\"at\":\"H2\",\"label\":\"Fire\"},{\"tags\":[\"fire\"],\"at\":\"H3\",\"label\":\"Fire\"},{\"tags\":[\"fire\"],\"at\":\"H4\",\"label\":\"Fire\"},{\"tags\":[\"fire\"],\"at\":\"H5\",\"label\":\"Fire\"},{\"id\":\"flames\",\"tags\":[\"fire\"],\"label\":\"Fire\"}],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"take\":\"stopcock\",\"title\":\"Turn on the water\"},{\"fulfil\":[{\"tokens\":{\"which\":\"fire\",\"at-most\":0}}],\"title\":\"Put the fire out\"}]}],\"defeat\":[{\"tokens\":{\"which\":{\"named\":\"fire\",\"in\":\"larder\"}}}],\"special-rules\":[{\"title\":\"It spreads\",\"text\":\"At the end of every round, place 1 Fire token in a room that has none and is one Move away from a Fire. Of those rooms, take the nearest to the Larder, at random if there is a tie.\",\"when\":{\"end-of\":\"round\"},\"times\":\"always\",\"then\":[{\"add-token\":{\"token\":\"flames\",\"at\":{\"except\":{\"tokens\":\"fire\"},\"indoors\":true,\"next-to\":{\"tokens\":\"fire\"},\"nearest-to\":\"larder\",\"pick\":\"random\"}}}]},{\"title\":\"Smoke\",\"when\":{\"turn-ended\":{\"in\":{\"tokens\":\"fire\"}}},\"times\":\"always\",\"then\":[{\"wound\":{\"to\":\"event.survivor\",\"amount\":1}}]},{\"title\":\"The bucket chain\",\"text\":\"Once the blue Objective is taken, a Survivor may spend 1 Action to remove a Fire token from a Zone one Move away.\",\"action\":{\"label\":\"Douse the flames\",\"cost\":1,\"at\":{\"next-to\":{\"tokens\":\"fire\"}}},\"if\":[{\"taken\":\"stopcock\"}],\"times\":\"always\",\"then\":[{\"remove\":{\"named\":\"fire\",\"in\":{\"next-to\":\"event.zone\"},\"pick\":\"chosen\"}}]}],\"notes\":[]}"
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
    hash: 88aab65f34e7887a
    log: []
  - round: 1
    answers:
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: use, card: rice, for: xp }
      - { kind: make-noise }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: ranged, with: pistol, at: D3 }
      - { kind: accept }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: use, card: rice, for: xp }
      - { kind: ranged, with: pistol, at: D3 }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: make-noise }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: search }
      - { kind: done }
      - { kind: zone, zone: C2 }
      - { kind: zone, zone: G3 }
      - { kind: zone, zone: E5 }
      - { kind: zone, zone: D4 }
    hash: 40da68e333afc00d
    log: []
  - round: 2
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: F3 }
      - { kind: melee, with: crowbar, at: E2 }
      - { kind: melee, with: crowbar, at: E2 }
      - { kind: melee, with: crowbar, at: E2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: melee, with: baseball-bat, at: E2 }
      - { kind: melee, with: baseball-bat, at: E2 }
      - { kind: melee, with: baseball-bat, at: E2 }
      - { kind: melee, with: crowbar, at: E2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: melee, with: fire-axe, at: E2 }
      - { kind: search }
      - { kind: ranged, with: shotgun, at: D3 }
      - { kind: survivor, survivor: wanda }
    hash: ab00d0c6469b3309
    log: []
  - round: 3
    answers:
      - { kind: melee, with: crowbar, at: E2 }
      - { kind: melee, with: crowbar, at: E2 }
      - { kind: trade, with: tiger-sam }
      - { kind: done }
      - { kind: ranged, with: pistol, at: D2 }
      - { kind: ranged, with: pistol, at: D2 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: fire-axe }
      - { kind: done }
      - { kind: melee, with: baseball-bat, at: E2 }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: molotov }
      - { kind: done }
      - { kind: ranged, with: sub-mg, at: D2 }
      - { kind: search }
      - { kind: hold, card: machete, instead: crowbar }
      - { kind: done }
      - { kind: ranged, with: pistol, at: D2 }
      - { kind: accept }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: crowbar }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: shotgun }
      - { kind: done }
      - { kind: hold, card: shotgun, instead: molotov }
      - { kind: done }
      - { kind: ranged, with: sawed-off, at: D3 }
      - { kind: move, to: D3 }
      - { kind: move, to: C3 }
      - { kind: take-objective, objective: stopcock }
    hash: a7e5e288e7f4856b
    log: []
  - round: 4
    answers:
      - { kind: melee, with: fire-axe, at: E2 }
      - { kind: melee, with: fire-axe, at: E2 }
      - { kind: melee, with: fire-axe, at: E2 }
      - { kind: melee, with: baseball-bat, at: E2 }
      - { kind: melee, with: baseball-bat, at: E2 }
      - { kind: move, to: G2 }
      - { kind: special, rule: rule.3 }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: special, rule: rule.3 }
      - { kind: token, token: flames.20 }
      - { kind: move, to: E1 }
      - { kind: ranged, with: sawed-off, at: F1 }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: canned-food, for: xp }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: special, rule: rule.3 }
      - { kind: end-turn }
    hash: f325f33b91b0123f
    log: []
  - round: 5
    answers:
      - { kind: move, to: G3 }
      - { kind: special, rule: rule.3 }
      - { kind: move, to: G4 }
      - { kind: special, rule: rule.3 }
      - { kind: token, token: token.3 }
      - { kind: special, rule: rule.3 }
      - { kind: move, to: E5 }
      - { kind: special, rule: rule.3 }
      - { kind: search }
      - { kind: hold, card: sniper-rifle, instead: sawed-off }
      - { kind: done }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: move, to: E5 }
      - { kind: search }
      - { kind: hold, card: katana, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: use, card: water, for: xp }
      - { kind: move, to: E5 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: sniper-rifle }
      - { kind: give, card: katana }
      - { kind: take, card: crowbar }
      - { kind: hold, card: sniper-rifle, instead: pistol }
      - { kind: hold, card: crowbar, instead: flashlight }
      - { kind: done }
      - { kind: open-door, door: door.7 }
      - { kind: move, to: E5 }
      - { kind: move, to: G5 }
      - { kind: special, rule: rule.3 }
    hash: 6d13d2ae81344116
    log: []
end: true
