format: 1
kind: example
id: zombi-the-deal
title: The luck of the deal
rule: starting-gear
of: standard
seating: { players: 2 }
draws:
  starting: [cleaver, tyre-iron, hip-flask, field-dressing]
  characters: [night-nurse, customs-officer]
steps:
  - say: The first human is dealt two weapons, and the second none. Only then do they learn who they are.
    expect:
      events:
        - { kind: dealt, seat: 1, card: cleaver }
        - { kind: dealt, seat: 1, card: tyre-iron }
        - { kind: dealt, seat: 2, card: hip-flask }
        - { kind: dealt, seat: 2, card: field-dressing }
        - { kind: dealt, seat: 1, card: night-nurse }
        - { kind: dealt, seat: 2, card: customs-officer }
      no-events: [{ kind: dealt, card: service-revolver }]
