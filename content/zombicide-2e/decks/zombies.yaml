format: 1
kind: deck
type: spawn
id: core-zombie-cards
title: Zombie cards
provenance:
  source: secondary
  note: >-
    A fan list of the cards (dapitch666/ZombieDeck), which agrees with those that the rulebook shows.

cards:
  # The easier half
  - number: 1
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { walker: 4 }
    red: { walker: 6 }
  - number: 2
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 5 }
    red: { walker: 7 }
  - number: 3
    blue: { walker: 3 }
    yellow: { walker: 5 }
    orange: { walker: 7 }
    red: { walker: 9 }
  - number: 4
    blue: { walker: 4 }
    yellow: { walker: 6 }
    orange: { walker: 8 }
    red: { walker: 10 }
  - number: 5
    rush: true
    blue: { walker: 1 }
    yellow: { walker: 2 }
    orange: { walker: 4 }
    red: { walker: 6 }
  - number: 6
    rush: true
    blue: { walker: 2 }
    yellow: { walker: 3 }
    orange: { walker: 5 }
    red: { walker: 7 }
  - number: 7
    rush: true
    blue: { walker: 3 }
    yellow: { walker: 5 }
    orange: { walker: 7 }
    red: { walker: 9 }
  - number: 8
    rush: true
    blue: { walker: 4 }
    yellow: { walker: 6 }
    orange: { walker: 8 }
    red: { walker: 10 }
  - number: 9
    blue: { brute: 1 }
    yellow: { brute: 1 }
    orange: { brute: 2 }
    red: { brute: 3 }
  - number: 10
    blue: { brute: 2 }
    yellow: { brute: 3 }
    orange: { brute: 4 }
    red: { brute: 4 }
  - number: 11
    rush: true
    blue: nothing
    yellow: { brute: 1 }
    orange: { brute: 2 }
    red: { brute: 3 }
  - number: 12
    rush: true
    blue: { brute: 1 }
    yellow: { brute: 2 }
    orange: { brute: 3 }
    red: { brute: 4 }
  - number: 13
    blue: nothing
    yellow: { runner: 1 }
    orange: { runner: 2 }
    red: { runner: 3 }
  - number: 14
    blue: { runner: 1 }
    yellow: { runner: 1 }
    orange: { runner: 2 }
    red: { runner: 3 }
  - number: 15
    blue: { runner: 1 }
    yellow: { runner: 2 }
    orange: { runner: 3 }
    red: { runner: 4 }
  - number: 16
    blue: { runner: 2 }
    yellow: { runner: 3 }
    orange: { runner: 4 }
    red: { runner: 4 }
  - number: 17
    blue: nothing
    yellow: { abomination: 1 }
    orange: { abomination: 1 }
    red: { abomination: 1 }
  - number: 18
    blue: nothing
    yellow: { abomination: 1 }
    orange: { abomination: 1 }
    red: { abomination: 1 }

  # The harder half
  - number: 19
    blue: { walker: 2 }
    yellow: { walker: 4 }
    orange: { walker: 6 }
    red: { walker: 8 }
  - number: 20
    blue: { walker: 3 }
    yellow: { walker: 5 }
    orange: { walker: 7 }
    red: { walker: 9 }
  - number: 21
    blue: { walker: 4 }
    yellow: { walker: 6 }
    orange: { walker: 8 }
    red: { walker: 10 }
  - number: 22
    blue: { walker: 6 }
    yellow: { walker: 8 }
    orange: { walker: 10 }
    red: { walker: 12 }
  - number: 23
    rush: true
    blue: { walker: 2 }
    yellow: { walker: 4 }
    orange: { walker: 6 }
    red: { walker: 8 }
  - number: 24
    rush: true
    blue: { walker: 3 }
    yellow: { walker: 5 }
    orange: { walker: 7 }
    red: { walker: 9 }
  - number: 25
    rush: true
    blue: { walker: 4 }
    yellow: { walker: 6 }
    orange: { walker: 8 }
    red: { walker: 10 }
  - number: 26
    rush: true
    blue: { walker: 6 }
    yellow: { walker: 8 }
    orange: { walker: 10 }
    red: { walker: 12 }
  - number: 27
    blue: { brute: 1 }
    yellow: { brute: 2 }
    orange: { brute: 3 }
    red: { brute: 4 }
  - number: 28
    blue: { brute: 3 }
    yellow: { brute: 4 }
    orange: { brute: 5 }
    red: { brute: 6 }
  - number: 29
    rush: true
    blue: { brute: 1 }
    yellow: { brute: 2 }
    orange: { brute: 3 }
    red: { brute: 4 }
  - number: 30
    rush: true
    blue: { brute: 2 }
    yellow: { brute: 3 }
    orange: { brute: 4 }
    red: { brute: 5 }
  - number: 31
    blue: { runner: 1 }
    yellow: { runner: 2 }
    orange: { runner: 3 }
    red: { runner: 4 }
  - number: 32
    blue: { runner: 1 }
    yellow: { runner: 2 }
    orange: { runner: 3 }
    red: { runner: 4 }
  - number: 33
    blue: { runner: 2 }
    yellow: { runner: 3 }
    orange: { runner: 4 }
    red: { runner: 5 }
  - number: 34
    blue: { runner: 3 }
    yellow: { runner: 4 }
    orange: { runner: 5 }
    red: { runner: 6 }
  - number: 35
    blue: { abomination: 1 }
    yellow: { abomination: 1 }
    orange: { abomination: 1 }
    red: { abomination: 1 }
  - number: 36
    blue: { abomination: 1 }
    yellow: { abomination: 1 }
    orange: { abomination: 1 }
    red: { abomination: 1 }

  # Extra activations
  - { number: 37, activates: walker }
  - { number: 38, activates: walker }
  - { number: 39, activates: brute }
  - { number: 40, activates: runner }
