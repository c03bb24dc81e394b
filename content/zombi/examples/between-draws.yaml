format: 1
kind: example
id: zombi-between-draws
title: An Action between two draws
rule: zombie-action
of: standard
seating: { players: 1 }
draws:
  characters: [docker]
  starting: [boat-hook, hip-flask]
  human-actions: [ransack]
  search: [tool-chest]
  zombie-actions: [through-the-shutters, torn-straps]
  resources: [drowned-sailor, grave-wax, rusted-mail]
steps:
  - say: The human passes. The Zombie player's first card is Through the Shutters, and they play it at once.
    do: [{ kind: pass }, { kind: play, card: through-the-shutters }]
    expect:
      events:
        - { kind: damaged, target: docker, amount: 1 }
        - { kind: drew, card: torn-straps }
        - { kind: drew, card: drowned-sailor }
