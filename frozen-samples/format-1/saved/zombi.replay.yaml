format: 1
kind: replay
title: Zombi
of:
  id: standard
  pack: zombi
  hash: 592404b1b0209b8e
seating:
  players: 1
rules: 1
generator: xoshiro128**
seed: frozen
rounds:
  - round: 0
    answers: []
    hash: 8efd9cb4ca7d53f2
    log:
      - Human 1 is dealt Brandt, Customs Officer.
      - Human 1 is dealt Service Revolver.
      - Human 1 is dealt Pistol Rounds.
      - Service Revolver is loaded with Pistol Rounds.
      - "Round 1: the human turn begins."
      - Human 1 draws a human Action card.
      - Human 1 draws a Search card.
      - Human 1 plays Barricade of Pews.
  - round: 1
    answers:
      - { kind: use, card: customs-officer }
      - { kind: play, card: bloater }
      - { kind: play, card: crawler }
      - { kind: play, card: shambler }
      - { kind: play, card: they-get-up }
      - { kind: attack, by: bloater, target: customs-officer }
    hash: 14e4f3e825a4e19e
    log:
      - Human 1 uses Brandt, Customs Officer.
      - Human 1 discards Shove.
      - Human 1 looks at the Zombie player's hand.
      - "Round 1: the zombie turn begins."
      - The Zombie player draws a zombie Action card.
      - The Zombie player draws a zombie Action card.
      - The Zombie player draws a Resource card.
      - The Zombie player draws a Resource card.
      - The Zombie player draws a Resource card.
      - The Zombie player plays Bloater.
      - The Zombie player plays Crawler.
      - The Zombie player plays Shambler.
      - The Zombie player plays They Get Up Again.
      - Bloater attacks Brandt, Customs Officer.
      - Brandt, Customs Officer takes 1 damage.
