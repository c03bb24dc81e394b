format: 1
kind: example
id: lone-companion
title: A Companion is prey too
rule: companions
provenance: { source: secondary, note: The Zombicide wiki's Question Compendium. }

position:
  board:
    tiles: [[7B]]
    companions: [{ id: nurse, name: The nurse, at: A1, expendable: true }]
    zombies: [{ zombie: walker, at: A1 }]
  team:
    - { survivor: phil, at: D1, cards: [pan] }

steps:
  - say: A Walker is alone with the nurse, and can see Phil.
  - say: It attacks her as it would any Survivor, and so does not move.
    do: { kind: end-turn }
    expect:
      events: [{ kind: wounded, survivor: nurse }]
      zombies: { A1: { walker: 1 } }
