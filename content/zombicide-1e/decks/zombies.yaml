format: 1
kind: deck
type: spawn
id: season-1-zombies
title: Season 1 zombie cards
provenance:
  source: secondary
  note: >-
    Two fan lists of the cards (zzorba/zombieCards and patrickgalbraith/zombicide-card-database).

cards:
  - number: 1
    blue: nothing
    yellow: { runner: 2 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 2
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { walker: 6 }
    red: { walker: 7 }
  - number: 3
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { fatty: 1 }
    red: { runner: 4 }
  - number: 4
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { runner: 2 }
  - number: 5
    blue: nothing
    yellow: { walker: 4 }
    orange: { fatty: 2 }
    red: { walker: 5 }
  - number: 6
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 7
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { walker: 2 }
    red: { runner: 4 }
  - number: 8
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { fatty: 2 }
  - number: 9
    blue: nothing
    yellow: { walker: 4 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 10
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 11
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { runner: 1 }
    red: { fatty: 4 }
  - number: 12
    blue: { fatty: 1 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { runner: 2 }
  - number: 13
    blue: nothing
    yellow: { runner: 2 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 14
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { walker: 6 }
    red: { walker: 7 }
  - number: 15
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { fatty: 1 }
    red: { runner: 4 }
  - number: 16
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { runner: 2 }
  - number: 17
    blue: nothing
    yellow: { walker: 4 }
    orange: { fatty: 2 }
    red: { walker: 5 }
  - number: 18
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 19
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { walker: 2 }
    red: { runner: 4 }
  - number: 20
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { fatty: 2 }
  - number: 21
    blue: nothing
    yellow: { walker: 4 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 22
    blue: { walker: 1 }
    yellow: { walker: 1 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 23
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { runner: 1 }
    red: { fatty: 4 }
  - number: 24
    blue: { fatty: 1 }
    yellow: { walker: 3 }
    orange: { walker: 4 }
    red: { runner: 2 }
  - number: 25
    blue: { walker: 1 }
    yellow: { runner: 2 }
    orange: { walker: 5 }
    red: { fatty: 3 }
  - number: 26
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { walker: 3 }
    red: { walker: 7 }
  - number: 27
    blue: { walker: 2 }
    yellow: { walker: 2 }
    orange: { runner: 3 }
    red: { fatty: 4 }
  - number: 28
    blue: { walker: 2 }
    yellow: { abomination: 1 }
    orange: { runner: 2 }
    red: { walker: 5 }
  - number: 29
    blue: { walker: 1 }
    yellow: { walker: 4 }
    orange: { abomination: 1 }
    red: { walker: 6 }
  - number: 30
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { walker: 6 }
    red: { abomination: 1 }
  - number: 31
    blue: { runner: 1 }
    yellow: { runner: 1 }
    orange: { walker: 3 }
    red: { walker: 8 }
  - number: 32
    blue: { fatty: 1 }
    yellow: { walker: 3 }
    orange: { fatty: 2 }
    red: { walker: 5 }
  - number: 33
    blue: { walker: 1 }
    yellow: { runner: 2 }
    orange: { walker: 5 }
    red: { runner: 3 }
  - number: 34
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { runner: 3 }
    red: { walker: 7 }
  - number: 35
    blue: { runner: 1 }
    yellow: { fatty: 1 }
    orange: { walker: 3 }
    red: { runner: 4 }
  - number: 36
    blue: { abomination: 1 }
    yellow: { walker: 3 }
    orange: { runner: 2 }
    red: { walker: 5 }

  # Extra activations
  - { number: 37, activates: walker }
  - { number: 38, activates: walker }
  - { number: 39, activates: fatty }
  - { number: 40, activates: runner }

  # Manholes
  - number: 41
    manhole: true
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { fatty: 1 }
    red: { runner: 1 }
  - number: 42
    manhole: true
    blue: { walker: 1 }
    yellow: { runner: 1 }
    orange: { walker: 2 }
    red: { fatty: 1 }
