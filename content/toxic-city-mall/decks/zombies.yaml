format: 1
kind: deck
type: spawn
id: mall-zombies
title: Toxic zombie cards
provenance:
  source: secondary
  note: >-
    Two fan lists of the cards (zzorba/zombieCards and patrickgalbraith/zombicide-card-database).
    They differ on the Blue line of cards 69 and 77, where we follow the second.

cards:
  - number: 67
    blue: { toxic-walker: 1 }
    yellow: { toxic-runner: 2 }
    orange: { toxic-walker: 5 }
    red: { toxic-fatty: 3 }
  - number: 68
    blue: { toxic-walker: 1 }
    yellow: { toxic-walker: 2 }
    orange: { toxic-runner: 3 }
    red: { toxic-walker: 7 }
  - number: 69
    blue: { toxic-walker: 2 }
    yellow: { toxic-walker: 2 }
    orange: { toxic-walker: 3 }
    red: { toxic-fatty: 4 }
  - number: 70
    blue: { toxic-walker: 2 }
    yellow: { toxic-abomination: 1 }
    orange: { toxic-runner: 2 }
    red: { toxic-walker: 5 }
  - number: 71
    blue: { toxic-walker: 1 }
    yellow: { toxic-walker: 4 }
    orange: { toxic-abomination: 1 }
    red: { toxic-runner: 3 }
  - number: 72
    blue: { toxic-walker: 1 }
    yellow: { toxic-walker: 2 }
    orange: { toxic-walker: 6 }
    red: { toxic-abomination: 1 }
  - number: 73
    blue: { toxic-fatty: 1 }
    yellow: { toxic-runner: 1 }
    orange: { toxic-walker: 3 }
    red: { toxic-walker: 8 }
  - number: 74
    blue: { toxic-runner: 1 }
    yellow: { toxic-walker: 3 }
    orange: { toxic-fatty: 2 }
    red: { toxic-walker: 5 }
  - number: 75
    blue: { toxic-walker: 1 }
    yellow: { toxic-fatty: 2 }
    orange: { toxic-walker: 5 }
    red: { toxic-runner: 3 }
  - number: 76
    blue: { toxic-walker: 1 }
    yellow: { toxic-walker: 2 }
    orange: { toxic-fatty: 3 }
    red: { toxic-walker: 7 }
  - number: 77
    blue: { toxic-runner: 1 }
    yellow: { toxic-fatty: 1 }
    orange: { toxic-walker: 3 }
    red: { toxic-runner: 4 }
  - number: 78
    blue: { toxic-abomination: 1 }
    yellow: { toxic-walker: 3 }
    orange: { toxic-runner: 2 }
    red: { toxic-walker: 5 }
