format: 1
kind: replay
end-marked: true
title: Roll Call
of:
  id: roll-call
  pack: twelve-bad-days
  hash: 35487b8e7a113248
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"roll-call\",\"title\":\"Roll Call\",\"uses\":[\"prison-outbreak\"],\"description\":\"Two survivors break into a cell block, and hope to walk out as four.\",\"tags\":[\"rescue\",\"recruits\"],\"difficulty\":\"hard\",\"survivors\":{\"min\":2,\"max\":2},\"minutes\":45,\"story\":\"There were nine of us in spring. Now it takes both of us to keep one watch. Last night somebody in the county jail was banging a cup on the bars, and somebody else told him to shut up. The dead don't argue.\\n\",\"board\":{\"tiles\":[[\"13P\",\"10P\"],[\"1P\",\"5B\"]],\"faces\":[],\"start\":\"O15\",\"exit\":\"A9\",\"areas\":[],\"doors\":[{\"tags\":[],\"at\":\"M6\",\"side\":\"south\",\"kind\":\"door\"},{\"tags\":[],\"at\":\"K11\",\"side\":\"north\",\"kind\":\"door\"},{\"tags\":[],\"at\":\"B2\",\"side\":\"south\",\"kind\":\"prison\",\"color\":\"white\",\"switch\":\"cell-locks\"},{\"tags\":[],\"at\":\"G2\",\"side\":\"south\",\"kind\":\"prison\",\"color\":\"white\",\"switch\":\"cell-locks\"},{\"tags\":[],\"at\":\"B7\",\"side\":\"north\",\"kind\":\"prison\",\"color\":\"white\",\"switch\":\"cell-locks\"},{\"tags\":[],\"at\":\"G7\",\"side\":\"north\",\"kind\":\"prison\",\"color\":\"white\",\"switch\":\"cell-locks\"}],\"spawns\":[{\"tags\":[],\"at\":\"O1\"}],\"objectives\":[{\"tags\":[],\"at\":\"K15\",\"xp\":5,\"gives\":\"shotgun\"},{\"tags\":[\"prisoner\"],\"at\":\"B1\",\"color\":\"green\",\"shuffle\":\"bunks\"},{\"tags\":[\"prisoner\"],\"at\":\"F1\",\"color\":\"green\",\"shuffle\":\"bunks\"},{\"tags\":[\"corpse\"],\"at\":\"B8\",\"shuffle\":\"bunks\"},{\"tags\":[\"corpse\"],\"at\":\"F8\",\"shuffle\":\"bunks\"}],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[{\"id\":\"cell-locks\",\"tags\":[],\"at\":\"I5\",\"color\":\"white\",\"once\":true}],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[{\"id\":\"shiv\",\"name\":\"Shiv\",\"count\":{\"set-aside\":2},\"flavor\":\"It was a spoon for eleven years.\",\"tags\":[],\"melee\":{\"range\":{\"min\":0,\"max\":0},\"dice\":2,\"accuracy\":5,\"damage\":1},\"abilities\":[]}],\"zombie-types\":[],\"counters\":{},\"flags\":[],\"timers\":{},\"goals\":[{\"in-order\":[{\"take\":\"prisoner\",\"title\":\"Find the two who answer\"},{\"escape\":\"all\"}]}],\"special-rules\":[{\"title\":\"Present\",\"text\":\"A green Objective is a living prisoner. Place a Survivor of your choice in that Zone, for the finder's player. The newcomer has as much experience as the finder, and a Shiv.\",\"when\":{\"objective-taken\":\"prisoner\"},\"times\":\"always\",\"then\":[{\"add-survivor\":{\"at\":\"event.zone\",\"xp\":{\"number-of\":{\"xp\":{\"of\":\"event.survivor\"}}},\"then\":[{\"give-card\":{\"to\":\"event.survivor\",\"card\":\"shiv\"}}]}}]},{\"title\":\"Absent\",\"when\":{\"objective-taken\":\"corpse\"},\"times\":\"always\",\"then\":[{\"spawn\":{\"zombie\":\"walker\",\"at\":\"event.zone\"}}]}],\"notes\":[]}"
  packs:
    - manifest: "{\"format\":1,\"kind\":\"pack\",\"id\":\"twelve-bad-days\",\"title\":\"Twelve Bad Days\",\"uses\":[],\"description\":\"Twelve Zombicide missions that stand alone, six for each edition, and no two alike: a siege, a race, a convoy, a heist, a hunt and a house that falls down.\",\"modules\":[],\"license\":\"MIT\"}"
      files: {}
seating: {}
rules: 2
content-version: 2
generator: xoshiro128**
seed: win-9
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 65cc515f104dc68c
    log: []
  - round: 1
    answers:
      - { kind: move, to: O7 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: O11 }
      - { kind: move, to: O7 }
      - { kind: end-turn }
    hash: ce8700ab02d8a9d1
    log: []
  - round: 2
    answers:
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 157859d751a2830b
    log: []
  - round: 3
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: K7 }
      - { kind: move, to: K7 }
      - { kind: end-turn }
    hash: d0d0ea6145924e09
    log: []
  - round: 4
    answers:
      - { kind: move, to: O7 }
      - { kind: melee, with: claw-hammer, at: O7 }
      - { kind: melee, with: claw-hammer, at: O7 }
      - { kind: move, to: O7 }
      - { kind: make-noise }
      - { kind: make-noise }
    hash: 0b45675a44c29a76
    log: []
  - round: 5
    answers:
      - { kind: melee, with: fire-axe, at: O7 }
      - { kind: make-noise }
      - { kind: move, to: K7 }
      - { kind: move, to: K7 }
      - { kind: end-turn }
    hash: df163458dffbd9d0
    log: []
  - round: 6
    answers:
      - { kind: move, to: O7 }
      - { kind: melee, with: claw-hammer, at: O7 }
      - { kind: move, to: K7 }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 2ddda6aedadbb66c
    log: []
  - round: 7
    answers:
      - { kind: end-turn }
      - { kind: move, to: O7 }
      - { kind: melee, with: claw-hammer, at: O7 }
      - { kind: move, to: K7 }
    hash: 72c14ef4a0accc88
    log: []
  - round: 8
    answers:
      - { kind: open-door, door: door.1 }
      - { kind: move, to: K3 }
      - { kind: melee, with: claw-hammer, at: K3 }
      - { kind: move, to: K3 }
      - { kind: move, to: I5 }
      - { kind: flip-switch, switch: cell-locks }
    hash: e04c679bce58c480
    log: []
  - round: 9
    answers:
      - { kind: move, to: K3 }
      - { kind: melee, with: fire-axe, at: K3 }
      - { kind: melee, with: claw-hammer, at: K3 }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: make-noise }
    hash: 302027e0fc66995f
    log: []
  - round: 10
    answers:
      - { kind: melee, with: claw-hammer, at: K3 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: sawed-off }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: ranged, with: sawed-off, at: I1 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: I1 }
    hash: c8291629334ecb7d
    log: []
  - round: 11
    answers:
      - { kind: melee, with: fire-axe, at: K3 }
      - { kind: ranged, with: sawed-off, at: K7 }
      - { kind: melee, with: fire-axe, at: K3 }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: pistol }
      - { kind: done }
      - { kind: ranged, with: sub-mg, at: K7 }
      - { kind: ranged, with: sub-mg, at: I1 }
      - { kind: end-turn }
    hash: 954c4d6a06375a5d
    log: []
  - round: 12
    answers:
      - { kind: move, to: I1 }
      - { kind: melee, with: claw-hammer, at: I1 }
      - { kind: move, to: G3 }
      - { kind: move, to: C3 }
      - { kind: move, to: I1 }
      - { kind: move, to: F1 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: discard, card: pistol }
    hash: 950af4f8e1e1e022
    log: []
  - round: 13
    answers:
      - { kind: ranged, with: sawed-off, at: F1 }
      - { kind: move, to: C3 }
      - { kind: move, to: B1 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: survivor, survivor: amy }
      - { kind: move, to: A3 }
      - { kind: move, to: B7 }
      - { kind: take-objective, objective: objective.4 }
      - { kind: melee, with: shiv, at: B7 }
      - { kind: melee, with: shiv, at: B7 }
      - { kind: move, to: G3 }
      - { kind: move, to: F7 }
      - { kind: take-objective, objective: objective.5 }
      - { kind: survivor, survivor: doug }
      - { kind: move, to: G3 }
      - { kind: search }
      - { kind: move, to: G3 }
      - { kind: trade, with: phil }
      - { kind: take, card: sub-mg }
      - { kind: hold, card: sub-mg, instead: nails }
      - { kind: done }
      - { kind: hold, card: pistol, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: make-noise }
    hash: c302571fd3b66bbb
    log: []
  - round: 14
    answers:
      - { kind: survivor, survivor: phil }
      - { kind: move, to: I1 }
      - { kind: melee, with: claw-hammer, at: I1 }
      - { kind: melee, with: claw-hammer, at: I1 }
      - { kind: ranged, with: pistol, at: K3 }
      - { kind: decline }
      - { kind: move, to: I1 }
      - { kind: ranged, with: sub-mg, at: K3 }
      - { kind: move, to: K3 }
      - { kind: ranged, with: sub-mg, at: K7 }
      - { kind: survivor, survivor: wanda }
      - { kind: move, to: A3 }
      - { kind: move, to: G3 }
      - { kind: move, to: K3 }
      - { kind: move, to: I7 }
      - { kind: move, to: A3 }
      - { kind: move, to: C3 }
      - { kind: move, to: G3 }
      - { kind: move, to: I1 }
      - { kind: move, to: K3 }
    hash: af11f618ed2c78f0
    log: []
  - round: 15
    answers:
      - { kind: survivor, survivor: wanda }
      - { kind: move, to: A9 }
      - { kind: escape }
      - { kind: search }
      - { kind: move, to: K7 }
      - { kind: move, to: I7 }
      - { kind: move, to: C9 }
      - { kind: move, to: A9 }
      - { kind: escape }
      - { kind: survivor, survivor: phil }
      - { kind: move, to: K3 }
      - { kind: move, to: K7 }
      - { kind: move, to: I7 }
      - { kind: move, to: C9 }
      - { kind: move, to: K7 }
      - { kind: move, to: I7 }
      - { kind: move, to: C9 }
      - { kind: move, to: A9 }
      - { kind: escape }
    hash: 76321b5b25fb0866
    log: []
  - round: 16
    answers:
      - { kind: move, to: A9 }
      - { kind: escape }
    hash: 8c771610cc793262
    log: []
end: true
