format: 1
kind: deck
id: zombi-zombies
title: "Zombi: Zombie Deck (stand-in)"
type: zombi
side: zombie
provenance:
  source: stand-in
  note: The printed cards are not known. These are our own, in the printed number. Only the name Bitten comes from the rules.

cards:
  # Zombies

  - id: shambler
    name: Shambler
    type: zombie
    count: 12
    wounds: 2
    damage: 1
    flavor: In no hurry. It knows where you live.

  - id: crawler
    name: Crawler
    type: zombie
    count: 10
    wounds: 1
    damage: 1
    flavor: Most of it is still in the churchyard.

  - id: drowned-sailor
    name: Drowned Sailor
    type: zombie
    count: 6
    wounds: 3
    damage: 1
    flavor: Home at last, by way of the sea bed.

  - id: fresh-one
    name: Fresh One
    type: zombie
    count: 3
    wounds: 2
    damage: 2
    flavor: You had breakfast with him.

  - id: kennel-hound
    name: Kennel Hound
    type: zombie
    count: 3
    wounds: 1
    damage: 1
    rules:
      - when: attacks
        if: { is: { who: defender, card: ally } }
        then: { boost: 2 }
    flavor: It still fetches.

  - id: bloater
    name: Bloater
    type: zombie
    count: 3
    wounds: 3
    damage: 1
    rules:
      - when: dies
        then: { damage: { to: attacker, amount: 1 } }
    flavor: Do not hit it. Oh. You hit it.

  - id: hooded-monk
    name: Hooded Monk
    type: zombie
    count: 3
    wounds: 3
    damage: 1
    armor: 1
    flavor: Six centuries of silence, well kept.

  - id: mourner
    name: Veiled Mourner
    type: zombie
    count: 2
    wounds: 2
    damage: 1
    rules:
      - when: dies
        then: { draw: { pile: main } }
    flavor: She never comes to a funeral alone.

  - id: slaughterman
    name: Slaughterman
    type: zombie
    count: 2
    wounds: 5
    damage: 2
    if: { from-round: 5 }
    flavor: The habits of a lifetime.

  - id: the-abbot
    name: The Abbot
    type: zombie
    wounds: 8
    damage: 3
    if: { from-round: 7 }
    cost: 1
    rules:
      - when: turn-start
        then: { recover: crawler }
    flavor: He rang the bell that woke the rest.

  # Enhancements

  - id: grave-wax
    name: Grave Wax
    type: enhancement
    count: 4
    wounds: 2
    flavor: Wet ground keeps them well.

  - id: splintered-nails
    name: Splintered Nails
    type: enhancement
    count: 4
    damage: 1
    flavor: It dug its own way out.

  - id: rusted-mail
    name: Rusted Mail
    type: enhancement
    count: 3
    armor: 1
    flavor: Buried with honours.

  - id: ravenous
    name: Ravenous
    type: enhancement
    count: 2
    wounds: 1
    rules:
      - when: hits
        then: { heal: { to: self, amount: 1 } }
    flavor: The more it eats, the better it looks.

  - id: barnacled
    name: Barnacled
    type: enhancement
    count: 2
    wounds: 1
    damage: 1
    armor: 1
    fits: drowned-sailor
    flavor: More reef than man.

  - id: clutching-hands
    name: Clutching Hands
    type: enhancement
    count: 2
    rules:
      - when: hits
        then: { discard: { from: defender } }
    flavor: It has your bag, and will not let go.

  # Objectives

  - id: overrun
    name: The Village Falls
    type: objective
    count: 2
    tags: [doom]
    goal: { if: { in-play: { card: zombie, at-least: 9 } }, steps: 4 }
    flavor: One by one, the windows go dark.

  - id: the-long-night
    name: The Long Night
    type: objective
    tags: [doom]
    goal: { steps: 12 }
    flavor: By the clock, the sun rose an hour ago.

  - id: black-mass
    name: Mass for the Dead
    type: objective
    tags: [doom]
    goal: { needs: [hooded-monk], steps: 5 }
    flavor: The responses come from under the floor.

  # Actions

  - id: bitten
    name: Bitten
    type: action
    count: 3
    rules:
      - choose: person
        if:
          - wounded: chosen
          - not: { has: { who: chosen, card: bitten } }
        then: { attach: chosen }
      - when: turn-end
        then: { add-counters: 1 }
      - when: turn-end
        if: { counters: 4 }
        then:
          - fetch: fresh-one
          - destroy: self
    flavor: It is only a scratch, they always say.

  - id: they-get-up
    name: They Get Up Again
    type: action
    count: 4
    rules:
      - then: { recover: zombie }
    flavor: You should have made sure.

  - id: open-graves
    name: Open Graves
    type: action
    count: 4
    rules:
      - then: { draw: { pile: main } }
    flavor: The earth has been turned from below.

  - id: through-the-shutters
    name: Through the Shutters
    type: action
    count: 4
    rules:
      - choose: person
        then: { damage: { to: chosen, amount: 1 } }
    flavor: Never stand with your back to a window.

  - id: frozen-with-fear
    name: Frozen with Fear
    type: action
    count: 3
    rules:
      - choose: human
        then: { stun: chosen }
    flavor: The door is right there. Your legs disagree.

  - id: torn-straps
    name: Torn Straps
    type: action
    count: 2
    rules:
      - choose: person
        if: { has: { who: chosen, card: armor } }
        then: { break: { card: armor, on: chosen } }
    flavor: It was only ever held on by buckles.

  - id: wet-powder
    name: Wet Powder
    type: action
    count: 2
    rules:
      - choose: person
        if: { has: { who: chosen, card: ammo } }
        then: { break: { card: ammo, on: chosen } }
    flavor: Click.

  - id: cut-cables
    name: Chewed Cables
    type: action
    count: 3
    rules:
      - then: { progress: { side: human, amount: -1 } }
    flavor: They will eat anything.

  - id: lunge
    name: Lunge
    type: combat-action
    count: 4
    if: { you-are: attacking }
    rules:
      - then: { boost: 1 }
    flavor: Slow, slow, slow, and then not.

  - id: drag-down
    name: Drag Down
    type: combat-action
    count: 2
    if:
      - you-are: attacking
      - is: { who: defender, card: ally }
    rules:
      - then: { destroy: defender }
    flavor: There was nothing you could have done.

  - id: sea-fog
    name: Sea Fog
    type: instant
    count: 2
    rules:
      - then: { discard: { from: humans } }
    flavor: Things get lost in it.

  - id: faces-at-the-window
    name: Faces at the Window
    type: instant
    count: 2
    rules:
      - then: { see-hands: true }
    flavor: They have been there for some time.

  - id: cock-crow
    name: Cock Crow
    type: instant
    count: 2
    rules:
      - choose: zombie
        then: { stun: chosen }
    flavor: Some old habit makes it pause.
