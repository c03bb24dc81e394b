format: 1
kind: example
id: milling
title: Damage mills the Horde
rule: milling
of: standard
steps:
  - say: Player 1 hits the Horde for 7. Seven cards come off its library, and 93 are left.
    do: [{ kind: damage-horde }, { kind: amount, amount: 7 }]
    expect:
      events: [{ kind: milled, cards: 7, left: 93 }]
      result: playing
