format: 1
kind: example
id: zombi-enhanced-attack
title: An enhanced zombie meets armour
rule: attack-phase
of: standard
seating: { players: 1 }
draws:
  characters: [stunt-rider]
  starting: [tyre-iron, hip-flask]
  human-actions: [ransack, second-wind]
  search: [tool-chest, fuel-drum]
  zombie-actions: [wet-powder, torn-straps]
  resources: [shambler, splintered-nails, grave-wax]
steps:
  - say: Dario passes. The Zombie player plays a Shambler (1D) with Splintered Nails (+1D). It can take no second Enhancement.
    do:
      - { kind: pass }
      - { kind: play, card: shambler }
      - { kind: play, card: splintered-nails, on: shambler }
    expect:
      events: [{ kind: played, card: splintered-nails, on: shambler }]
  - say: The Shambler attacks on the turn that it arrives. Dario's armour stops 1 of its 2 damage.
    do: { kind: attack, by: shambler, target: stunt-rider }
    expect:
      events: [{ kind: damaged, target: stunt-rider, amount: 1, absorbed: 1 }]
