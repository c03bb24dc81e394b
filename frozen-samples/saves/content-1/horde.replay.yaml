format: 1
kind: replay
title: Zombie Horde
of:
  id: standard
  pack: zombie-horde
  hash: 6cf271a27d1e9514
seating:
  players: 2
rules: 1
generator: xoshiro128**
seed: frozen
rounds:
  - round: 0
    answers: []
    hash: 37cecef311e57a35
    log:
      - "Round 1: Player 1's turn."
  - round: 1
    answers:
      - { kind: done }
      - { kind: done }
    hash: e24bdb3d7e39a10e
    log:
      - "Round 1: Player 2's turn."
      - "Round 2: Player 1's turn."
  - round: 2
    answers:
      - { kind: done }
      - { kind: done }
    hash: d6d4a906cd726852
    log:
      - "Round 2: Player 2's turn."
      - "Round 3: Player 1's turn."
  - round: 3
    answers:
      - { kind: done }
      - { kind: done }
    hash: a15c458f25d4ec9f
    log:
      - "Round 3: Player 2's turn."
      - "Round 4: Player 1's turn."
  - round: 4
    answers:
      - { kind: done }
      - { kind: done }
    hash: b146f6ab19088260
    log:
      - "Round 4: Player 2's turn."
      - "Round 5: Player 1's turn."
  - round: 5
    answers:
      - { kind: damage-horde }
      - { kind: amount, amount: 1 }
      - { kind: done }
      - { kind: done }
      - { kind: done }
      - { kind: damage-horde }
      - { kind: amount, amount: 1 }
      - { kind: done }
      - { kind: done }
      - { kind: random }
      - { kind: block, id: 1 }
      - { kind: damage, id: 1 }
      - { kind: amount, amount: 2 }
      - { kind: done }
    hash: 13cf74ed7b823652
    log:
      - The Horde mills 1 card, and has 99 left.
      - The Horde untaps, and reveals 1 card.
      - The Horde casts Scrap Gorger.
      - Scrap Gorger enters the battlefield.
      - "Round 5: Player 2's turn."
      - The Horde mills 1 card, and has 97 left.
      - The Horde untaps, and reveals 1 card.
      - The Horde casts Shambler.
      - Shambler enters the battlefield.
      - The Horde attacks Player 1 with 1 creature, for 2.
      - Scrap Gorger is blocked.
      - Scrap Gorger takes 2 damage.
      - Scrap Gorger is destroyed.
      - "Round 6: Player 1's turn."
  - round: 6
    answers:
      - { kind: destroy, id: 2 }
      - { kind: damage-horde }
      - { kind: amount, amount: 2 }
      - { kind: done }
      - { kind: done }
      - { kind: done }
      - { kind: damage-horde }
      - { kind: amount, amount: 2 }
      - { kind: done }
      - { kind: done }
      - { kind: random }
      - { kind: block, id: 3 }
      - { kind: damage, id: 3 }
      - { kind: amount, amount: 2 }
      - { kind: done }
    hash: 137f70b5405c85f2
    log:
      - Shambler is destroyed.
      - The Horde mills 2 cards, and has 94 left.
      - The Horde untaps, and reveals 1 card.
      - The Horde casts Shift Foreman.
      - Shift Foreman enters the battlefield.
      - "Round 6: Player 2's turn."
      - The Horde mills 2 cards, and has 91 left.
      - The Horde untaps, and reveals 1 card.
      - The Horde casts Crawler.
      - Crawler enters the battlefield.
      - The Horde attacks Player 2 with 1 creature, for 2.
      - Shift Foreman is blocked.
      - Shift Foreman takes 2 damage.
      - "Round 7: Player 1's turn."
  - round: 7
    answers:
      - { kind: damage-horde }
      - { kind: amount, amount: 3 }
      - { kind: done }
      - { kind: done }
      - { kind: random }
      - { kind: block, id: 3 }
      - { kind: damage, id: 3 }
      - { kind: amount, amount: 2 }
    hash: d2719458f0677ede
    log:
      - The Horde mills 3 cards, and has 87 left.
      - The Horde untaps, and reveals 2 cards.
      - The Horde casts Bloated Hulk.
      - The Horde casts Crawler.
      - Bloated Hulk enters the battlefield.
      - Crawler enters the battlefield.
      - The Horde attacks Player 2 with 2 creatures, for 4.
      - Shift Foreman is blocked.
      - Shift Foreman takes 2 damage.
