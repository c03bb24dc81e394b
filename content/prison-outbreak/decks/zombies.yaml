format: 1
kind: deck
type: spawn
id: prison-zombies
title: Prison Outbreak zombie cards
replaces: [season-1-zombies]
provenance:
  source: secondary
  note: >-
    Two fan lists of the cards (zzorba/zombieCards and patrickgalbraith/zombicide-card-database).
    They differ on cards 79 and 110, where we follow the first, and on 93 and 105, where we follow
    the second.

cards:
  # Berserkers
  - number: 79
    blue: { berserker-walker: 1 }
    yellow: { berserker-runner: 2 }
    orange: { berserker-walker: 5 }
    red: { berserker-fatty: 3 }
  - number: 80
    blue: { berserker-walker: 1 }
    yellow: { berserker-walker: 2 }
    orange: { berserker-runner: 3 }
    red: { berserker-walker: 7 }
  - number: 81
    blue: { berserker-walker: 2 }
    yellow: { berserker-walker: 2 }
    orange: { berserker-walker: 3 }
    red: { berserker-fatty: 4 }
  - number: 82
    blue: { berserker-walker: 2 }
    yellow: { berserker-abomination: 1 }
    orange: { berserker-runner: 2 }
    red: { berserker-walker: 5 }
  - number: 83
    blue: { berserker-walker: 1 }
    yellow: { berserker-walker: 4 }
    orange: { berserker-abomination: 1 }
    red: { berserker-runner: 3 }
  - number: 84
    blue: { berserker-walker: 1 }
    yellow: { berserker-walker: 2 }
    orange: { berserker-walker: 6 }
    red: { berserker-abomination: 1 }
  - number: 85
    blue: { berserker-fatty: 1 }
    yellow: { berserker-runner: 1 }
    orange: { berserker-walker: 3 }
    red: { berserker-walker: 8 }
  - number: 86
    blue: { berserker-runner: 1 }
    yellow: { berserker-walker: 3 }
    orange: { berserker-fatty: 2 }
    red: { berserker-walker: 5 }
  - number: 87
    blue: { berserker-walker: 1 }
    yellow: { berserker-fatty: 2 }
    orange: { berserker-walker: 5 }
    red: { berserker-runner: 3 }
  - number: 88
    blue: { berserker-walker: 1 }
    yellow: { berserker-walker: 2 }
    orange: { berserker-fatty: 3 }
    red: { berserker-walker: 7 }
  - number: 89
    blue: { berserker-runner: 1 }
    yellow: { berserker-fatty: 1 }
    orange: { berserker-walker: 3 }
    red: { berserker-runner: 4 }
  - number: 90
    blue: { berserker-abomination: 1 }
    yellow: { berserker-walker: 3 }
    orange: { berserker-runner: 2 }
    red: { berserker-walker: 5 }

  # Standard zombies
  - number: 91
    blue: nothing
    yellow: { runner: 2 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 92
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { walker: 6 }
    red: { walker: 7 }
  - number: 93
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { fatty: 1 }
    red: { runner: 4 }
  - number: 94
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { runner: 2 }
  - number: 95
    blue: nothing
    yellow: { walker: 4 }
    orange: { fatty: 2 }
    red: { walker: 5 }
  - number: 96
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 97
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { walker: 2 }
    red: { runner: 4 }
  - number: 98
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { fatty: 2 }
  - number: 99
    blue: nothing
    yellow: { walker: 4 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 100
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 101
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { runner: 1 }
    red: { fatty: 4 }
  - number: 102
    blue: { fatty: 1 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { runner: 2 }
  - number: 103
    blue: nothing
    yellow: { runner: 2 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 104
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { abomination: 1 }
    red: { walker: 7 }
  - number: 105
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { fatty: 1 }
    red: { runner: 4 }
  - number: 106
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { runner: 2 }
  - number: 107
    blue: nothing
    yellow: { walker: 4 }
    orange: { fatty: 2 }
    red: { walker: 5 }
  - number: 108
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 109
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { walker: 2 }
    red: { runner: 4 }
  - number: 110
    blue: { abomination: 1 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { fatty: 2 }
  - number: 111
    blue: nothing
    yellow: { abomination: 1 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 112
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 113
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { runner: 1 }
    red: { abomination: 1 }
  - number: 114
    blue: { fatty: 1 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { runner: 2 }

  # Extra activations
  - { number: 115, activates: walker }
  - { number: 116, activates: walker }
  - { number: 117, activates: fatty }
  - { number: 118, activates: runner }

  # Manholes
  - number: 119
    manhole: true
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { fatty: 1 }
    red: { runner: 1 }
  - number: 120
    manhole: true
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { walker: 2 }
    red: { fatty: 1 }
