format: 1
kind: example
id: blood-spray
title: Elsa gets sprayed
rule: toxic-blood-spray
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: toxic-walker, at: B1 }]
  team:
    - { survivor: elsa, at: B1, cards: [baseball-bat, water] }
dice: [4]

steps:
  - say: Elsa has a Baseball Bat, and a Toxic Walker for company.
  - say: She swings and kills it. It died in her own Zone, so its blood gives her a Wound.
    do: { kind: melee, with: baseball-bat, at: B1 }
    expect:
      zombies: { B1: {} }
      survivors: { elsa: { wounds: 1, xp: 1 } }
      events: [{ kind: wounded, survivor: elsa, cause: blood-spray }]
  - say: Like any Wound, it costs her a card.
    do: { kind: discard, card: water }
    expect: { survivors: { elsa: { cards: [baseball-bat] } } }
