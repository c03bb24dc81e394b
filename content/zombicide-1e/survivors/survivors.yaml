format: 1
kind: survivors
id: season-1-survivors
title: Season 1 survivors
provenance:
  source: secondary
  note: Fan lists of the identity cards (annabranco/zombicide-party and kellydom/Zombicide).

survivors:
  - id: amy
    name: Amy
    blue: [free-move]
    yellow: [extra-action]
    orange: [free-combat, free-move]
    red: [extra-die-combat, extra-roll-combat, medic]

  - id: doug
    name: Doug
    blue: [matching-set]
    yellow: [extra-action]
    orange: [extra-die-ranged, free-combat]
    red: [extra-roll-combat, ambidextrous, slippery]

  - id: josh
    name: Josh
    blue: [slippery]
    yellow: [extra-action]
    orange: [extra-die-melee, re-roll]
    red: [free-move, extra-roll-combat, lucky]

  - id: ned
    name: Ned
    blue: [free-search]
    yellow: [extra-action]
    orange: [extra-die-ranged, free-combat]
    red: [extra-die-combat, extra-roll-combat, tough]

  - id: phil
    name: Phil
    blue: [starts-with-pistol]
    yellow: [extra-action]
    orange: [extra-roll-ranged, free-search]
    red: [extra-die-ranged, born-leader, sniper]

  - id: wanda
    name: Wanda
    blue: [two-zones-per-move]
    yellow: [extra-action]
    orange: [extra-roll-melee, slippery]
    red: [extra-die-combat, free-move, extra-zone-per-move]
