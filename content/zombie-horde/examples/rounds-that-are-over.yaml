format: 1
kind: example
id: rounds-that-are-over
title: The first card comes in round 6
rule: reveal
of: standard
seating: { players: 1 }
draws: { library: [Shambler] }
steps:
  - say: A lone survivor prepares for four rounds and plays a fifth turn. Four rounds are over, so the Horde reveals nothing.
    do: [{ kind: done }, { kind: done }, { kind: done }, { kind: done }, { kind: done }]
    expect:
      events: [{ kind: horde-turn-started, round: 5, reveals: 0 }]
  - say: After the sixth turn, five rounds are over, and the Horde turns up a Shambler.
    do: [{ kind: done }, { kind: done }]
    expect:
      events:
        - { kind: horde-turn-started, round: 6, reveals: 1 }
        - { kind: cast, card: Shambler }
