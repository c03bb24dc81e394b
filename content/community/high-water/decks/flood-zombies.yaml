format: 1
kind: deck
id: flood-zombies
title: "High Water: Zombie Cards"
description: The drowned, and a river that wins by itself if nobody bails. Shuffle them into Zombi's zombie piles.
uses: [zombi]
type: zombi
side: zombie

cards:
  - id: floater
    name: Floater
    type: zombie
    count: 5
    tags: [drowned]
    wounds: 2
    damage: 1
    rules:
      - when: attacks
        if: { in-play: { card: flood } }
        then: { boost: 1 }
    flavor: Face down, until it is close enough.

  - id: weed-wife
    name: Weed Wife
    type: zombie
    count: 2
    tags: [drowned]
    wounds: 3
    damage: 1
    rules:
      - when: hits
        if: { not: { has: { who: defender, card: afloat } } }
        then: { discard: { from: defender } }
    flavor: Whatever you drop, she keeps.

  - id: brass-diver
    name: The Diver
    type: zombie
    tags: [drowned]
    wounds: 4
    damage: 2
    armor: 2
    if: { from-round: 5 }
    flavor: His air hose ends about a yard behind him.

  - id: waterlogged
    name: Waterlogged
    type: enhancement
    count: 2
    fits: drowned
    wounds: 3
    flavor: It is like hitting a wet mattress.

  - id: the-river-rises
    name: The River Rises
    type: objective
    count: 2
    tags: [doom, flood]
    goal: { steps: 10 }
    flavor: Yesterday it was at the third stair.

  - id: undertow
    name: Undertow
    type: action
    count: 2
    rules:
      - choose: person
        if: { not: { has: { who: chosen, card: afloat } } }
        then: { damage: { to: chosen, amount: 2, piercing: true } }
    flavor: That was not a current.

  - id: spring-tide
    name: Spring Tide
    type: action
    count: 2
    rules:
      - then: { fetch: drowned }
    flavor: It brings everybody home.
