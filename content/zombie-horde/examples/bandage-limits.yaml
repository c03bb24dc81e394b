format: 1
kind: example
id: bandage-limits
title: Three Bandages, or five
rule: bandage
of: standard
seating: { players: 2 }
steps:
  - say: Player 1 is down to 16 life, the lowest total.
    do: [{ kind: lose-life, player: 0 }, { kind: amount, amount: 4 }]
  - say: Player 2 heals them three times, and may not do so a fourth time in this turn.
    do:
      - { kind: bandage, by: 1, player: 0 }
      - { kind: bandage, by: 1, player: 0 }
      - { kind: bandage, by: 1, player: 0 }
    refused: { answer: { kind: bandage, by: 1, player: 0 }, rule: bandage }
    expect:
      events: [{ kind: life-changed, player: 0, life: 19 }]
  - say: Player 1 is still the lowest, so they can return the favour five times.
    do:
      - { kind: bandage, by: 0, player: 1 }
      - { kind: bandage, by: 0, player: 1 }
      - { kind: bandage, by: 0, player: 1 }
      - { kind: bandage, by: 0, player: 1 }
      - { kind: bandage, by: 0, player: 1 }
    refused: { answer: { kind: bandage, by: 0, player: 1 }, rule: bandage }
    expect:
      events: [{ kind: life-changed, player: 1, life: 25 }]
