format: 1
kind: deck
id: zombi-humans
title: "Zombi: Human Deck (stand-in)"
type: zombi
side: human
provenance:
  source: stand-in
  note: The printed cards are not known. These are our own, in the printed number. Only the names The Truck, Chainsaw, Gasoline and Apocalyptic Economy, and the Chainsaw's ten uses, come from the rules.

cards:
  # Characters

  - id: night-nurse
    name: Sister Agata, Night Nurse
    type: character
    wounds: 7
    damage: 1
    gear: [cleaver, field-dressing]
    rules:
      - when: used
        choose: person
        if: { wounded: chosen }
        then: { heal: { to: chosen, amount: 3 } }
    flavor: Thirty years of night shifts. This is not the worst.

  - id: customs-officer
    name: Brandt, Customs Officer
    type: character
    wounds: 7
    damage: 1
    gear: [service-revolver, pistol-rounds]
    rules:
      - when: used-freely
        cost: 1
        then: { see-hands: true }
      - when: attacks
        if: { weapon: gun }
        then: { boost: 1 }
    flavor: Anything to declare?

  - id: docker
    name: Big Nando, Docker
    type: character
    wounds: 8
    damage: 2
    gear: [boat-hook, hip-flask]
    flavor: He unloaded the crate. He feels responsible.

  - id: reporter
    name: Livia, Reporter
    type: character
    wounds: 6
    damage: 1
    gear: [cleaver, pocket-torch]
    rules:
      - when: used-freely
        cost: 2
        then: { draw: { pile: main } }
    flavor: Her editor wanted eight hundred words on the fishing festival.

  - id: stunt-rider
    name: Dario, Stunt Rider
    type: character
    wounds: 5
    damage: 1
    armor: 1
    gear: [tyre-iron, hip-flask]
    flavor: He has died in eleven films and does not intend a twelfth.

  - id: gravedigger
    name: Old Marthe, Gravedigger
    type: character
    wounds: 7
    damage: 1
    gear: [spade, field-dressing]
    rules:
      - when: kills
        then: { draw: { pile: actions } }
    flavor: She takes it as a comment on her work.

  # Weapons

  - id: cleaver
    name: Cleaver
    type: melee
    count: { main: 1, starting: 2 }
    damage: 1
    flavor: The butcher has no more use for it.

  - id: tyre-iron
    name: Tyre Iron
    type: melee
    count: { main: 1, starting: 1 }
    damage: 1
    flavor: Fits any nut.

  - id: boat-hook
    name: Boat Hook
    type: melee
    count: { starting: 1 }
    damage: 1
    hands: 2
    flavor: Arm's length, and then some.

  - id: spade
    name: Spade
    type: melee
    count: { main: 1, starting: 1 }
    damage: 1
    hands: 2
    rules:
      - when: hits
        then: { stun: defender }
    flavor: Back you go.

  - id: billhook
    name: Billhook
    type: melee
    count: 4
    damage: 2
    flavor: Made for hedges.

  - id: felling-axe
    name: Felling Axe
    type: melee
    count: 3
    damage: 3
    hands: 2
    flavor: Bend the knees and let the head do the work.

  - id: chainsaw
    name: Chainsaw
    type: melee
    damage: 6
    hands: 2
    ammo: gasoline
    flavor: It starts on the third pull. Usually.

  - id: service-revolver
    name: Service Revolver
    type: gun
    count: { main: 3, starting: 1 }
    damage: 3
    ammo: pistol-rounds
    flavor: Issued, signed for, never fired until Tuesday.

  - id: lupara
    name: Lupara
    type: gun
    count: 2
    damage: 4
    ammo: shells
    flavor: A shepherd's answer to wolves.

  - id: boar-rifle
    name: Boar Rifle
    type: gun
    count: 2
    damage: 6
    hands: 2
    ammo: shells
    flavor: It hung over the bar for forty years.

  # Ammunition, armour and other Items

  - id: pistol-rounds
    name: Pistol Rounds
    type: ammo
    count: { main: 4, starting: 1 }
    shots: 6
    flavor: Count them. Then count again.

  - id: shells
    name: Box of Shells
    type: ammo
    count: 5
    shots: 4
    flavor: Damp, but willing.

  - id: gasoline
    name: Gasoline
    type: ammo
    count: 2
    shots: 10
    flavor: Siphoned from the mayor's car.

  - id: leathers
    name: Riding Leathers
    type: armor
    count: 3
    armor: 1
    flavor: Teeth slide off.

  - id: parade-cuirass
    name: Parade Cuirass
    type: armor
    armor: 2
    rules:
      - when: attacked
        then: { add-counters: 1 }
      - when: turn-start
        if: { counters: 3 }
        then: { discard-this: true }
    flavor: "The museum label said: do not touch."

  - id: field-dressing
    name: Field Dressing
    type: item
    count: { main: 3, starting: 2 }
    rules:
      - when: used-freely
        choose: person
        if: { wounded: chosen }
        then:
          - heal: { to: chosen, amount: 2 }
          - discard-this: true
    flavor: Press hard and look away.

  - id: hip-flask
    name: Hip Flask
    type: item
    count: { main: 1, starting: 2 }
    rules:
      - when: used-freely
        if: { wounded: self }
        then:
          - heal: { to: self, amount: 1 }
          - discard-this: true
    flavor: For medicinal purposes, at last.

  - id: pocket-torch
    name: Pocket Torch
    type: item
    count: { main: 1, starting: 1 }
    rules:
      - when: used
        then: { draw: { pile: main, count: 2 } }
    flavor: You may not like what it shows.

  - id: serum
    name: The Doctor's Serum
    type: item
    count: 2
    rules:
      - when: used-freely
        choose: person
        if: { has: { who: chosen, card: bitten } }
        then:
          - break: { card: bitten, on: chosen }
          - discard-this: true
    flavor: "The label says only: batch nine."

  - id: bottle-bomb
    name: Bottle Bomb
    type: item
    count: 2
    rules:
      - when: used
        if: { in-play: { card: zombie } }
        then:
          - damage: { to: zombies, amount: 2 }
          - discard-this: true
    flavor: A very good year.

  # Allies

  - id: harbour-dog
    name: Harbour Dog
    type: ally
    count: 2
    wounds: 2
    damage: 2
    flavor: He knew days before anyone else.

  - id: deckhand
    name: Deckhand
    type: ally
    count: 3
    wounds: 3
    damage: 1
    flavor: Missed the last boat by one drink.

  - id: village-priest
    name: Village Priest
    type: ally
    wounds: 2
    damage: 1
    rules:
      - when: turn-start
        choose: human
        if: { wounded: chosen }
        then: { heal: { to: chosen, amount: 1 } }
    flavor: This is not the resurrection he had in mind.

  - id: poacher
    name: Poacher
    type: ally
    count: 2
    wounds: 3
    damage: 1
    rules:
      - then: { fetch: ammo }
    flavor: Never ask where he gets it.

  # Shared cards and ways out

  - id: the-truck
    name: The Truck
    type: vehicle
    count: 2
    goal: { needs: [fuel-drum], steps: 2, per-human: 2, helpers: 2 }
    flavor: Half a load of lemons and a flat battery.

  - id: fishing-boat
    name: Fishing Boat
    type: vehicle
    count: 2
    goal: { needs: [tool-chest], steps: 2, per-human: 2, helpers: 2 }
    flavor: She floats. The rest is negotiable.

  - id: call-the-mainland
    name: Call the Mainland
    type: objective
    count: 2
    goal: { needs: [generator], steps: 2, per-human: 2 }
    flavor: Somebody has to be listening.

  - id: seal-the-crypt
    name: Seal the Crypt
    type: objective
    count: 2
    goal: { if: { from-round: 5 }, steps: 3, per-human: 3, helpers: 3 }
    flavor: Bricks, lime and no looking down.

  - id: fuel-drum
    name: Fuel Drum
    type: shared-item
    count: 3
    flavor: It sloshes. That will have to do.

  - id: tool-chest
    name: Tool Chest
    type: shared-item
    count: 3
    flavor: Every size but the one you need.

  - id: generator
    name: Generator
    type: shared-item
    count: 3
    goal: { steps: 2, winners: nobody }
    rules:
      - when: completed
        then: { stun: zombies }
    flavor: For a moment the whole square lights up.

  - id: barricade
    name: Barricade of Pews
    type: shared-item
    count: 2
    rules:
      - when: turn-end
        choose: zombie
        then:
          - stun: chosen
          - add-counters: 1
      - when: turn-end
        if: { counters: 2 }
        then: { discard-this: true }
    flavor: Oak, and hard on the knees.

  # Actions

  - id: ransack
    name: Ransack
    type: action
    count: 3
    rules:
      - then: { draw: { pile: main, count: 3 } }
    flavor: The owners are past minding.

  - id: apocalyptic-economy
    name: Apocalyptic Economy
    type: action
    count: 3
    free: true
    cost: 1
    rules:
      - then: { draw: { pile: main, count: 2 } }
    flavor: A gold watch buys half a tin of peaches.

  - id: second-wind
    name: Second Wind
    type: action
    count: 2
    rules:
      - then: { extra-actions: 2 }
    flavor: Fear is a fuel.

  - id: falling-bell
    name: The Bell Comes Down
    type: action
    count: 2
    rules:
      - choose: zombie
        then: { destroy: chosen }
    flavor: It tolls for thee, specifically.

  - id: catch-your-breath
    name: Catch Your Breath
    type: action
    count: 2
    rules:
      - if: { wounded: people }
        then: { heal: { to: people, amount: 2 } }
    flavor: Nobody speaks. Nobody needs to.

  - id: fireworks
    name: Festival Fireworks
    type: action
    count: 2
    rules:
      - if: { in-play: { card: zombie } }
        then: { stun: zombies }
    flavor: They all stop and look up.

  - id: burn-the-notes
    name: Burn the Notes
    type: action
    count: 2
    rules:
      - if: { in-play: { card: doom } }
        then: { progress: { side: zombie, amount: -2 } }
    flavor: Some research should not be published.

  - id: spare-clip
    name: Other Pocket
    type: action
    count: 2
    free: true
    rules:
      - then: { fetch: ammo }
    flavor: It is always the other pocket.

  - id: aim-high
    name: Aim High
    type: combat-action
    count: 4
    if: { you-are: attacking }
    rules:
      - then: { boost: 2 }
    flavor: It took them a while to work that out.

  - id: duck
    name: Duck!
    type: combat-action
    count: 4
    if: { you-are: defending }
    rules:
      - then: { cancel-attack: true }
    flavor: It comes away with a handful of coat.

  - id: shove
    name: Shove
    type: combat-action
    count: 2
    if: { you-are: defending }
    rules:
      - then:
          - boost: -1
          - damage: { to: attacker, amount: 1 }
    flavor: Mind the stairs.

  - id: lucky-find
    name: Lucky Find
    type: instant
    count: 2
    rules:
      - then: { draw: { pile: main } }
    flavor: Under the floorboard, where else?

  - id: broken-glass
    name: Broken Glass
    type: instant
    count: 2
    rules:
      - then: { damage: { to: self, amount: 1, piercing: true } }
    flavor: Barefoot was a mistake.

  - id: only-the-cat
    name: Only the Cat
    type: instant
    rules:
      - then: { discard: { from: self } }
    flavor: You drop everything. The cat leaves.
