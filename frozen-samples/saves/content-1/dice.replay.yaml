format: 1
kind: replay
title: Classic
of:
  id: classic
  pack: when-zombies-attack
  hash: de3ae26ee496f22e
seating: {}
rules: 1
generator: xoshiro128**
seed: frozen
rounds:
  - round: 0
    answers: []
    hash: 507385e8e6d4ecfb
    log:
      - Each player starts with 4 dice.
      - "Round 1: Player 2's turn."
  - round: 1
    answers:
      - { kind: roll, dice: 4 }
      - { kind: pass, dice: 1, to: 2 }
      - { kind: roll, dice: 5 }
      - { kind: pass, dice: 1, to: 1 }
      - { kind: roll, dice: 4 }
      - { kind: pass, dice: 1, to: 1 }
      - { kind: roll, dice: 4 }
      - { kind: pass, dice: 1, to: 2 }
      - { kind: pass, dice: 1, to: 3 }
    hash: eaddcf15915bb693
    log:
      - Player 2 rolls 2 Hungry, 1 Wandering, 1 Dead.
      - Player 2 passes 1 die to Player 3.
      - "Round 1: Player 3's turn."
      - Player 3 rolls 3 Hungry, 1 Wandering, 1 Dead.
      - Player 3 passes 1 die to Player 2.
      - "Round 1: Player 4's turn."
      - Player 4 rolls 3 Hungry, 1 Wandering.
      - Player 4 passes 1 die to Player 2.
      - "Round 1: Player 1's turn."
      - Player 1 rolls 2 Hungry, 2 Wandering.
      - Player 1 passes 1 die to Player 3.
      - Player 1 passes 1 die to Player 4.
      - "Round 2: Player 2's turn."
  - round: 2
    answers:
      - { kind: roll, dice: 4 }
      - { kind: pass, dice: 1, to: 0 }
      - { kind: roll, dice: 4 }
      - { kind: roll, dice: 4 }
      - { kind: roll, dice: 3 }
      - { kind: pass, dice: 1, to: 1 }
    hash: 6bf80680da2e1d41
    log:
      - Player 2 rolls 3 Hungry, 1 Wandering.
      - Player 2 passes 1 die to Player 1.
      - "Round 2: Player 3's turn."
      - Player 3 rolls 3 Hungry, 1 Dead.
      - "Round 2: Player 4's turn."
      - Player 4 rolls 3 Hungry, 1 Dead.
      - "Round 2: Player 1's turn."
      - Player 1 rolls 1 Hungry, 2 Wandering.
      - Player 1 passes 1 die to Player 2.
