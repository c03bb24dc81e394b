format: 1
kind: replay
end-marked: true
title: Firebreak
of:
  id: firebreak
  pack: twelve-bad-days
  hash: 7e91832a90f9ffbf
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"firebreak\",\"title\":\"Firebreak\",\"uses\":[\"zombicide-2e\"],\"description\":\"A fire creeps from room to room towards the winter's food. Put it out between fights.\",\"tags\":[\"fire\",\"timer\"],\"difficulty\":\"medium\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":45,\"story\":\"Somebody threw a Molotov indoors. We are not saying who, and he has said that he is sorry. All our food for the winter is at the other end of the block, the smoke can be seen for miles, and the fire brigade is among those coming to look.\\n\",\"board\":{\"tiles\":[[\"1V 90\",\"8V\",\"3V\"],[\"2V\",\"5V\",\"4V\"]],\"faces\":[],\"start\":\"A1\",\"areas\":[{\"id\":\"larder\",\"label\":\"Larder\",\"at\":\"B5\"}],\"doors\":[{\"tags\":[],\"at\":\"E2\",\"side\":\"north\",\"kind\":\"door\",\"open\":true}],\"spawns\":[{\"tags\":[],\"at\":\"I1\"},{\"tags\":[],\"at\":\"A6\"},{\"tags\":[],\"at\":\"I6\"}],\"objectives\":[{\"id\":\"stopcock\",\"tags\":[],\"at\":\"C3\",\"color\":\"blue\",\"xp\":5}],\"cars\":[],\"zombies\":[{\"zombie\":\"walker\",\"at\":[\"B2\",\"D3\",\"F3\",\"G4\"],\"count\":2}],\"noise\":[],\"tokens\":[{\"tags\":[\"fire\"],\"at\":\"H2\",\"label\":\"Fire\"},{\"tags\":[\"fire\"],\"at\":\"H3\",\"label\":\"Fire\"},{\"tags\":[\"fire\"],\"at\":\"H4\",\"label\":\"Fire\"},{\"tags\":[\"fire\"],\"at\":\"H5\",\"label\":\"Fire\"},{\"id\":\"flames\",\"tags\":[\"fire\"],\"label\":\"Fire\"}],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"take\":\"stopcock\",\"title\":\"Turn on the water\"},{\"fulfil\":[{\"tokens\":{\"which\":\"fire\",\"at-most\":0}}],\"title\":\"Put the fire out\"}]}],\"defeat\":[{\"tokens\":{\"which\":{\"named\":\"fire\",\"in\":\"larder\"}}}],\"special-rules\":[{\"title\":\"It spreads\",\"text\":\"At the end of every round, place 1 Fire token in a room that has none and is one Move away from a Fire. Of those rooms, take the nearest to the Larder, at random if there is a tie.\",\"when\":{\"end-of\":\"round\"},\"times\":\"always\",\"then\":[{\"add-token\":{\"token\":\"flames\",\"at\":{\"except\":{\"tokens\":\"fire\"},\"indoors\":true,\"next-to\":{\"tokens\":\"fire\"},\"nearest-to\":\"larder\",\"pick\":\"random\"}}}]},{\"title\":\"Smoke\",\"when\":{\"turn-ended\":{\"in\":{\"tokens\":\"fire\"}}},\"times\":\"always\",\"then\":[{\"wound\":{\"to\":\"event.survivor\",\"amount\":1}}]},{\"title\":\"The bucket chain\",\"text\":\"Once the blue Objective is taken, a Survivor may spend 2 Actions to remove a Fire token from a Zone one Move away.\",\"action\":{\"label\":\"Douse the flames\",\"cost\":2,\"at\":{\"next-to\":{\"tokens\":\"fire\"}}},\"if\":[{\"taken\":\"stopcock\"}],\"times\":\"always\",\"then\":[{\"remove\":{\"named\":\"fire\",\"in\":{\"next-to\":\"event.zone\"},\"pick\":\"chosen\"}}]}],\"notes\":[]}"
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
    hash: 7870fd93769d229a
    log: []
  - round: 1
    answers:
      - { kind: move, to: B1 }
      - { kind: open-door, door: door.2 }
      - { kind: end-turn }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: move, to: C3 }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: melee, with: crowbar, at: B2 }
      - { kind: use-skill, power: sprint, to: B2 }
      - { kind: move, to: C3 }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: melee, with: baseball-bat, at: B2 }
      - { kind: move, to: B1 }
      - { kind: move, to: B2 }
      - { kind: move, to: C3 }
      - { kind: survivor, survivor: ned }
    hash: 5b249a95fe92268d
    log: []
  - round: 2
    answers:
      - { kind: take-objective, objective: stopcock }
      - { kind: move, to: C4 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: B4 }
      - { kind: move, to: C4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C4 }
      - { kind: move, to: C3 }
      - { kind: melee, with: baseball-bat, at: C3 }
      - { kind: melee, with: baseball-bat, at: C3 }
      - { kind: search }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: C3 }
      - { kind: search }
      - { kind: done }
      - { kind: zone, zone: G4 }
      - { kind: zone, zone: F3 }
    hash: f7f6c3699b61b9db
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: special, rule: rule.3 }
      - { kind: search }
      - { kind: trade, with: josh }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: hold, card: pistol, instead: rice }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: E5 }
      - { kind: melee, with: baseball-bat, at: C3 }
      - { kind: melee, with: baseball-bat, at: C3 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: molotov }
      - { kind: done }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: search }
      - { kind: move, to: D3 }
      - { kind: move, to: D4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D4 }
      - { kind: trade, with: ned }
      - { kind: give, card: sawed-off }
      - { kind: take, card: plenty-of-bullets }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: end-turn }
      - { kind: zone, zone: D3 }
    hash: 33174239742e21cb
    log: []
  - round: 4
    answers:
      - { kind: special, rule: rule.3 }
      - { kind: move, to: D4 }
      - { kind: move, to: D3 }
      - { kind: melee, with: baseball-bat, at: D3 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: special, rule: rule.3 }
      - { kind: trade, with: ned }
      - { kind: take, card: plenty-of-bullets }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: crowbar }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: take, card: pistol }
      - { kind: hold, card: pistol, instead: flashlight }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: sniper-rifle, instead: rice }
      - { kind: done }
      - { kind: ranged, with: pistol, at: F4 }
      - { kind: decline }
      - { kind: move, to: E5 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: water, for: xp }
      - { kind: move, to: E5 }
      - { kind: open-door, door: door.7 }
      - { kind: move, to: F4 }
    hash: 29a98d9bceeb3824
    log: []
  - round: 5
    answers:
      - { kind: ranged, with: sub-mg, at: E2 }
      - { kind: use, card: canned-food, for: xp }
      - { kind: ranged, with: sub-mg, at: E2 }
      - { kind: move, to: D4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: decline }
      - { kind: move, to: E5 }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: machete }
      - { kind: hold, card: sub-mg, instead: pistol }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: machete }
      - { kind: hold, card: machete, instead: pistol }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: special, rule: rule.3 }
      - { kind: move, to: G4 }
      - { kind: special, rule: rule.3 }
      - { kind: search }
      - { kind: hold, card: machete, instead: crowbar }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: G3 }
      - { kind: special, rule: rule.3 }
    hash: e60557704f3701be
    log: []
  - round: 6
    answers:
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: decline }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: special, rule: rule.3 }
      - { kind: move, to: G5 }
      - { kind: move, to: F6 }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: decline }
      - { kind: zombie, zombie: brute }
      - { kind: ranged, with: sniper-rifle, at: B6 }
      - { kind: accept }
      - { kind: move, to: E5 }
      - { kind: move, to: H4 }
      - { kind: special, rule: rule.3 }
      - { kind: end-turn }
      - { kind: move, to: G2 }
      - { kind: special, rule: rule.3 }
    hash: d2897f59bfd03d68
    log: []
end: true
