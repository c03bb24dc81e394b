format: 1
kind: survivors
id: core-survivors
title: Survivors
provenance:
  source: secondary
  note: Public transcriptions and pictures of the identity cards (saresq/endead and Axiileszko/zombicide).

survivors:
  - id: amy
    name: Amy
    blue: [free-move]
    yellow: [extra-action]
    orange: [free-melee, free-ranged]
    red: [extra-die-combat, extra-roll-combat, medic]

  - id: doug
    name: Doug
    blue: [matching-set]
    yellow: [extra-action]
    orange: [extra-die-ranged, free-combat]
    red: [extra-roll-combat, ambidextrous, slippery]

  - id: elle
    name: Elle
    blue: [sniper]
    yellow: [extra-action]
    orange: [extra-die-combat, free-ranged]
    red: [extra-die-ranged, free-combat, extra-roll-ranged]

  - id: josh
    name: Josh
    blue: [slippery]
    yellow: [extra-action]
    orange: [extra-die-melee, free-combat]
    red: [free-move, extra-roll-combat, lucky]

  - id: ned
    name: Ned
    blue: [free-search]
    yellow: [extra-action]
    orange: [extra-die-ranged, free-combat]
    red: [extra-die-combat, extra-roll-combat, shove]

  - id: wanda
    name: Wanda
    blue: [sprint]
    yellow: [extra-action]
    orange: [extra-roll-melee, slippery]
    red: [extra-die-combat, free-melee, free-move]

  - id: bunny-g
    name: Bunny G
    health: 2
    kid: true
    blue: [lucky]
    yellow: [extra-action]
    orange: [extra-roll-melee, jump]
    red: [extra-damage-melee, free-combat, roll-6-die-combat]

  - id: lili
    name: Lili
    health: 2
    kid: true
    blue: [extra-range]
    yellow: [extra-action]
    orange: [extra-die-ranged, sprint]
    red: [free-combat, free-move, extra-roll-combat]

  - id: lou
    name: Lou
    health: 2
    kid: true
    blue: [charge]
    yellow: [extra-action]
    orange: [extra-die-combat, free-melee]
    red: [free-move, free-ranged, medic]

  - id: odin
    name: Odin
    health: 2
    kid: true
    blue: [extra-die-melee]
    yellow: [extra-action]
    orange: [free-melee, free-move]
    red: [extra-die-melee, extra-die-ranged, free-combat]

  - id: ostara
    name: Ostara
    health: 2
    kid: true
    blue: [search-often]
    yellow: [extra-action]
    orange: [extra-die-ranged, free-move]
    red: [free-combat, extra-roll-ranged, slippery]

  - id: tiger-sam
    name: Tiger Sam
    health: 2
    kid: true
    blue: [extra-die-ranged]
    yellow: [extra-action]
    orange: [free-move, sniper]
    red: [extra-damage-ranged, free-combat, shove]
