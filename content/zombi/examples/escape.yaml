format: 1
kind: example
id: zombi-escape
title: Getting the Truck going
rule: objectives
of: standard
seating: { players: 3 }
draws:
  characters: [docker, stunt-rider, gravedigger]
  starting: [boat-hook, hip-flask, tyre-iron, hip-flask, spade, field-dressing]
  human-actions: [duck, duck, duck, aim-high, aim-high, aim-high]
  search: [the-truck, tool-chest, tool-chest, fuel-drum, fuel-drum, tool-chest]
  zombie-actions: [wet-powder, torn-straps]
  resources: [grave-wax, grave-wax, rusted-mail]
steps:
  - say: Big Nando draws The Truck, which enters play at once. With no Fuel Drum, he cannot work on it.
    refused:
      answer: { kind: work, goal: the-truck }
      rule: objectives
  - say: All three pass. In the next round a Fuel Drum turns up.
    do: [{ kind: pass }, { kind: pass }, { kind: pass }]
    expect:
      events: [{ kind: played, card: fuel-drum, rule: shared-cards }]
  - say: Nando and Dario each give up their action. Three humans need eight counters in all.
    do:
      - { kind: work, goal: the-truck }
      - { kind: work, goal: the-truck }
    expect:
      events: [{ kind: progressed, goal: the-truck, progress: 2, steps: 8 }]
      result: playing
