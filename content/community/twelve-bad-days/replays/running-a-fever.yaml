format: 1
kind: replay
end-marked: true
title: Running a Fever
of:
  id: running-a-fever
  pack: twelve-bad-days
  hash: b72e3a6b3a4190ae
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"running-a-fever\",\"title\":\"Running a Fever\",\"uses\":[\"pariz\"],\"description\":\"Everyone is infected, each on a clock of their own, and the cure is made one dose at a time.\",\"tags\":[\"infection\",\"timer\"],\"difficulty\":\"medium\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":45,\"story\":\"It was the water, or the rabbit. Either way we are all sweating, and one of us has begun to look at the others thoughtfully. The chemist on the corner was close to something before the end. Her notes say that it needs two more ingredients, and that it tastes dreadful.\\n\",\"wording\":{\"defeat\":[\"A Survivor dies.\",\"A Survivor's Fever reaches 8.\"]},\"board\":{\"tiles\":[[\"30V\",\"35R\",\"4V 90\"],[\"33R\",\"9R\",\"34V\"]],\"faces\":[],\"start\":\"A6\",\"areas\":[{\"id\":\"pharmacy\",\"label\":\"Pharmacy\",\"at\":\"E3\"}],\"doors\":[],\"spawns\":[{\"tags\":[],\"at\":\"D1\"},{\"tags\":[],\"at\":\"I4\"}],\"objectives\":[{\"tags\":[\"ingredient\"],\"at\":\"B5\",\"color\":\"green\",\"shuffle\":\"shelves\",\"xp\":5},{\"tags\":[\"ingredient\"],\"at\":\"B1\",\"color\":\"green\",\"shuffle\":\"shelves\",\"xp\":5},{\"tags\":[\"aspirin\"],\"at\":\"I5\",\"shuffle\":\"shelves\",\"xp\":5},{\"tags\":[\"aspirin\"],\"at\":\"E5\",\"shuffle\":\"shelves\",\"xp\":5}],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{\"fever\":{\"start\":1,\"label\":\"Fever\"}},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"take\":\"ingredient\",\"title\":\"Find the ingredients\"},{\"fulfil\":[{\"counter\":{\"name\":\"fever\",\"of\":\"all\",\"at-most\":0}}],\"title\":\"Cure everybody\",\"text\":\"Bring every Survivor's Fever down to 0.\"}]}],\"defeat\":[{\"survivors\":{\"who\":{\"where\":[{\"counter\":{\"name\":\"fever\",\"of\":\"event.survivor\",\"at-least\":8}}]}}}],\"special-rules\":[{\"title\":\"Burning up\",\"text\":\"At the end of every round, roll a die for each Survivor whose Fever is 1 or more. On 4 or more, it rises by 1.\",\"when\":{\"end-of\":\"round\"},\"times\":\"always\",\"then\":[{\"for-each-survivor\":{\"who\":{\"where\":[{\"counter\":{\"name\":\"fever\",\"of\":\"event.survivor\"}}]},\"then\":[{\"roll\":[{\"at-least\":4,\"then\":[{\"add\":{\"counter\":\"fever\",\"amount\":1,\"of\":\"event.survivor\"}}]}]}]}}]},{\"title\":\"Delirious\",\"text\":\"A Survivor with a Fever of 5 or more has +1 die in melee, and −1 to each die in ranged attacks.\",\"rule\":{\"grant\":{\"to\":{\"where\":[{\"counter\":{\"name\":\"fever\",\"of\":\"event.survivor\",\"at-least\":5}}]},\"abilities\":[{\"attack\":{\"kind\":\"melee\",\"dice\":1}},{\"attack\":{\"kind\":\"ranged\",\"roll\":-1}}]}}},{\"title\":\"Aspirin\",\"text\":\"When a red Objective is taken, the highest Fever in the team drops to 1. You break a tie.\",\"when\":{\"objective-taken\":\"aspirin\"},\"times\":\"always\",\"then\":[{\"set\":{\"counter\":\"fever\",\"to\":1,\"of\":{\"most\":{\"counter\":\"fever\"},\"pick\":\"chosen\"}}}]},{\"title\":\"One dose\",\"action\":{\"label\":\"Mix a dose and drink it\",\"cost\":2,\"at\":\"pharmacy\"},\"if\":[{\"taken\":\"ingredient\"}],\"times\":\"once-per-survivor\",\"then\":[{\"set\":{\"counter\":\"fever\",\"to\":0,\"of\":\"event.survivor\"}}]}],\"notes\":[]}"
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
    hash: f1c6cb42d4ce2321
    log: []
  - round: 1
    answers:
      - { kind: move, to: B6 }
      - { kind: open-door, door: door.7 }
      - { kind: end-turn }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: trade, with: lou }
      - { kind: take, card: mas-56 }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: B6 }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: B5 }
      - { kind: search }
      - { kind: trade, with: lou }
      - { kind: give, card: pistol-r51 }
      - { kind: take, card: smg-mat-49 }
      - { kind: done }
    hash: 807cf48027d519da
    log: []
  - round: 2
    answers:
      - { kind: search }
      - { kind: move, to: B6 }
      - { kind: trade, with: lili }
      - { kind: give, card: pistol-r51 }
      - { kind: done }
      - { kind: search }
      - { kind: melee, with: corkscrew, at: B5 }
      - { kind: melee, with: corkscrew, all-out: true, at: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: saber, instead: flagpole }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: saber }
      - { kind: done }
      - { kind: hold, card: saber, instead: mandarina }
      - { kind: done }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: marianne }
      - { kind: give, card: double-barrel }
      - { kind: done }
      - { kind: hold, card: double-barrel, instead: revolver-mr73 }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: B5 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
    hash: 3314e80ac8356173
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: trade, with: lou }
      - { kind: give, card: chefs-knife }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: mandarina }
      - { kind: discard, card: mandarina }
      - { kind: done }
      - { kind: take-objective, objective: objective.1 }
      - { kind: move, to: B6 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: move, to: C4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: move, to: C4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B6 }
      - { kind: move, to: C4 }
      - { kind: move, to: C4 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: famas, all-out: true, at: D1 }
      - { kind: end-turn }
    hash: 70d5127d9928e3e7
    log: []
  - round: 4
    answers:
      - { kind: move, to: C4 }
      - { kind: move, to: C3 }
      - { kind: make-noise }
      - { kind: move, to: C3 }
      - { kind: ranged, with: hunting-rifle, all-out: true, at: F3 }
      - { kind: decline }
      - { kind: melee, with: flagpole, all-out: true, at: E4 }
      - { kind: decline }
      - { kind: use-skill, power: sprint, to: E4 }
      - { kind: ranged, with: smg-mat-49, at: F3 }
      - { kind: ranged, with: smg-mat-49, at: F3 }
      - { kind: move, to: C3 }
      - { kind: open-door, door: door.2 }
      - { kind: move, to: C2 }
      - { kind: use-skill, power: charge, to: E4 }
      - { kind: melee, with: chefs-knife, at: E4 }
      - { kind: melee, with: chefs-knife, at: E4 }
      - { kind: move, to: C3 }
      - { kind: move, to: C4 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
    hash: 7747eb7e9c0ea59c
    log: []
  - round: 5
    answers:
      - { kind: move, to: C2 }
      - { kind: search }
      - { kind: hold, card: charleville-musket, instead: flagpole }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B2 }
      - { kind: move, to: B1 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: move, to: C2 }
      - { kind: search }
      - { kind: melee, with: chefs-knife, all-out: true, at: C2 }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: ranged, with: mas-56, all-out: true, at: D2 }
      - { kind: move, to: D5 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: saber }
      - { kind: done }
      - { kind: ranged, with: molotov, at: D2 }
      - { kind: move, to: C2 }
      - { kind: search }
      - { kind: discard, card: saber }
      - { kind: hold, card: revolver-mr73, instead: double-barrel }
      - { kind: hold, card: medieval-sword, instead: flashlight }
      - { kind: done }
    hash: 2aefc3aa25b27468
    log: []
  - round: 6
    answers:
      - { kind: search }
      - { kind: hold, card: medieval-sword, instead: smg-mat-49 }
      - { kind: done }
      - { kind: trade, with: lou }
      - { kind: give, card: medieval-sword }
      - { kind: hold, card: smg-mat-49, instead: charleville-musket }
      - { kind: done }
      - { kind: move, to: C3 }
      - { kind: move, to: B2 }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: famas, all-out: true, at: F3 }
      - { kind: trade, with: lili }
      - { kind: take, card: revolver-mr73 }
      - { kind: done }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: ranged, with: mas-56, all-out: true, at: F3 }
      - { kind: ranged, with: mas-56, all-out: true, at: F3 }
      - { kind: move, to: C3 }
      - { kind: move, to: E4 }
      - { kind: ranged, with: revolver-mr73, all-out: true, at: F3 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: charleville-musket, all-out: true, at: F3 }
    hash: 770f73d2f9d47d12
    log: []
  - round: 7
    answers:
      - { kind: move, to: D5 }
      - { kind: open-door, door: door.8 }
      - { kind: melee, with: fire-axe, all-out: true, at: D5 }
      - { kind: use-skill, power: charge, to: D5 }
      - { kind: melee, with: medieval-sword, all-out: true, at: D5 }
      - { kind: melee, with: medieval-sword, all-out: true, at: D5 }
      - { kind: move, to: E5 }
      - { kind: take-objective, objective: objective.4 }
      - { kind: ranged, with: mas-56, all-out: true, at: F3 }
      - { kind: ranged, with: mas-56, at: D1 }
      - { kind: move, to: E4 }
      - { kind: move, to: F3 }
      - { kind: move, to: D5 }
      - { kind: melee, with: medieval-sword, at: D5 }
      - { kind: melee, with: medieval-sword, at: D5 }
      - { kind: move, to: C3 }
      - { kind: trade, with: wanda }
      - { kind: take, card: double-barrel }
      - { kind: hold, card: double-barrel, instead: charleville-musket }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: E4 }
      - { kind: move, to: F3 }
      - { kind: make-noise }
      - { kind: move, to: E4 }
      - { kind: move, to: F3 }
    hash: 9acd0c45b8090076
    log: []
  - round: 8
    answers:
      - { kind: open-door, door: door.9 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F5 }
      - { kind: end-turn }
      - { kind: ranged, with: mas-56, all-out: true, at: I3 }
      - { kind: open-door, door: door.4 }
      - { kind: ranged, with: mas-56, all-out: true, at: E3 }
      - { kind: ranged, with: mas-56, all-out: true, at: E3 }
      - { kind: move, to: E4 }
      - { kind: move, to: F3 }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: medieval-sword }
      - { kind: take, card: corkscrew }
      - { kind: hold, card: corkscrew, instead: flashlight }
      - { kind: done }
      - { kind: ranged, with: double-barrel, all-out: true, at: E3 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: double-barrel, at: E3 }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: special, rule: rule.4 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: pistol-r51, all-out: true, at: D1 }
      - { kind: move, to: E4 }
      - { kind: move, to: F3 }
    hash: 2ef36fa790af1bb9
    log: []
  - round: 9
    answers:
      - { kind: move, to: E3 }
      - { kind: trade, with: nadia }
      - { kind: take, card: charleville-musket }
      - { kind: done }
      - { kind: done }
      - { kind: special, rule: rule.4 }
      - { kind: move, to: E3 }
      - { kind: special, rule: rule.4 }
      - { kind: special, rule: rule.4 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E2 }
      - { kind: end-turn }
      - { kind: move, to: E3 }
      - { kind: special, rule: rule.4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F3 }
      - { kind: move, to: E3 }
      - { kind: special, rule: rule.4 }
    hash: 612536fea3bb81cc
    log: []
end: true
