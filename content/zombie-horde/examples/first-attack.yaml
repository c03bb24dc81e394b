format: 1
kind: example
id: first-attack
title: The Horde's first attack
rule: attack
of: standard
seating: { players: 2 }
draws: { library: [Bloated Hulk, Shambler] }
steps:
  - say: Both survivors take their four set-up turns, and the Horde does nothing.
    do:
      - { kind: done }
      - { kind: done }
      - { kind: done }
      - { kind: done }
      - { kind: done }
      - { kind: done }
      - { kind: done }
      - { kind: done }
    expect:
      events: [{ kind: turn-started, player: 0, round: 5 }]
      no-events: [{ kind: horde-turn-started }]
  - say: In round 5 the Horde has a turn after each of them, but no card yet.
    do: [{ kind: done }, { kind: done }, { kind: done }, { kind: done }]
    expect:
      events: [{ kind: turn-started, player: 0, round: 6 }]
      no-events: [{ kind: cast }]
  - say: After player 1's sixth turn, the Horde reveals one card. The Bloated Hulk has only just arrived, so it cannot attack.
    do: [{ kind: done }, { kind: done }, { kind: done }]
    expect:
      events: [{ kind: entered, card: Bloated Hulk }]
      no-events: [{ kind: attacked }]
  - say: Player 2 pays 2 life for a land, and ends their turn as the weakest. A Shambler arrives, and the Hulk goes for them.
    do:
      - { kind: lose-life, player: 1 }
      - { kind: amount, amount: 2 }
      - { kind: done }
      - { kind: done }
    expect:
      events: [{ kind: attacked, player: 1, attackers: 1, power: 5 }]
  - say: Nobody blocks, and player 2 drops to 13.
    do: { kind: done }
    expect:
      events: [{ kind: life-changed, player: 1, life: 13 }]
