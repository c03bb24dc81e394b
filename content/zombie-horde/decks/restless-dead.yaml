format: 1
kind: deck
id: restless-dead
title: The Restless Dead
description: A Horde of 100 cards, 60 of them tokens, that runs without any help from the players.
provenance:
  source: stand-in
  note: Zombie Horde comes with no deck list. These cards are ours, and are not Magic cards.
type: horde
cards:
  - name: Shambler
    count: 46
    type: Creature — Zombie
    power: 2
    toughness: 2
    token: true
  - name: Crawler
    count: 8
    type: Creature — Zombie
    power: 1
    toughness: 1
    token: true
  - name: Bloated Hulk
    count: 6
    type: Creature — Zombie
    power: 5
    toughness: 5
    token: true
  - name: Fresh Sprinter
    count: 4
    type: Creature — Zombie
    power: 3
    toughness: 1
    haste: true
    flavor: Still in running shoes.
  - name: Riot Squad Remnant
    count: 3
    type: Creature — Zombie
    power: 3
    toughness: 5
    flavor: The armour held. It was the wrist that did not.
  - name: Fever Carrier
    count: 3
    type: Creature — Zombie
    power: 1
    toughness: 1
    effects:
      - then:
          - lose-life: { who: each, amount: 1 }
  - name: Swollen Drifter
    count: 3
    type: Creature — Zombie
    power: 2
    toughness: 3
    effects:
      - when: dies
        then:
          - lose-life: { who: random, amount: 2 }
    flavor: Do not puncture.
  - name: Half a Postman
    count: 3
    type: Creature — Zombie
    power: 2
    toughness: 2
    effects:
      - when: dies
        then:
          - create: { name: Crawler, power: 1, toughness: 1 }
    flavor: The other half has a round to finish.
  - name: Late Sexton
    count: 3
    type: Creature — Zombie
    power: 2
    toughness: 2
    effects:
      - then:
          - raise: { to: hand }
    flavor: He knows where everyone is buried.
  - name: Scrap Gorger
    count: 2
    type: Creature — Zombie
    power: 2
    toughness: 2
    effects:
      - when: another-dies
        then:
          - grow: { who: self }
  - name: Stairwell Screamer
    count: 2
    type: Creature — Zombie
    power: 1
    toughness: 3
    effects:
      - when: attacks
        then:
          - frenzy: 1
  - name: Shift Foreman
    count: 2
    type: Creature — Zombie
    power: 2
    toughness: 3
    boost: { power: 1, toughness: 1 }
    flavor: They still follow the whistle.
  - name: The Index Case
    count: 1
    type: Creature — Zombie
    power: 6
    toughness: 6
    effects:
      - when: attacks
        then:
          - create: { name: Shambler, power: 2, toughness: 2, tapped: true }
  - name: The Fence Gives Way
    count: 3
    type: Sorcery
    effects:
      - then:
          - create: { name: Shambler, power: 2, toughness: 2, count: 3, tapped: true }
  - name: Car Alarm
    count: 2
    type: Sorcery
    effects:
      - then:
          - reveal: 2
    flavor: Nobody is coming to switch it off.
  - name: Blood on the Wind
    count: 2
    type: Sorcery
    effects:
      - then:
          - hasten: true
          - frenzy: 1
  - name: Shallow Burials
    count: 1
    type: Sorcery
    effects:
      - then:
          - raise: { to: battlefield, count: 2 }
  - name: Footsteps Behind You
    count: 1
    type: Sorcery
    flashback: true
    effects:
      - then:
          - lose-life: { who: strongest, amount: 3 }
  - name: Drawn by the Lights
    count: 1
    type: Sorcery
    effects:
      - then:
          - draw: 2
  - name: They Keep Coming
    count: 1
    type: Sorcery
    effects:
      - then:
          - raise: { to: library, count: 4 }
  - name: Open Mortuary
    count: 1
    type: Enchantment
    effects:
      - when: upkeep
        then:
          - create: { name: Crawler, power: 1, toughness: 1 }
  - name: Festering Bite
    count: 1
    type: Enchantment
    effects:
      - when: end-step
        then:
          - lose-life: { who: weakest, amount: 1 }
  - name: Long Hunger
    count: 1
    type: Enchantment
    boost: { power: 1, toughness: 0 }
