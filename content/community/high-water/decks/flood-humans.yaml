format: 1
kind: deck
id: flood-humans
title: "High Water: Human Cards"
description: Boats, boathooks and one more way out. Shuffle them into Zombi's human piles.
uses: [zombi]
type: zombi
side: human

cards:
  - id: ferry-skipper
    name: Ines, Ferry Skipper
    type: character
    wounds: 7
    damage: 1
    gear: [bailing-bucket, oar]
    rules:
      - when: kills
        then: { progress: { side: human, amount: 1 } }
    flavor: Exact fare only.

  - id: oar
    name: Oar
    type: melee
    count: { main: 1, starting: 1 }
    damage: 2
    hands: 2
    flavor: You will want it back afterwards.

  - id: bailing-bucket
    name: Bailing Bucket
    type: item
    count: { main: 1, starting: 1 }
    rules:
      - when: used
        if: { in-play: { card: flood } }
        then: { progress: { side: zombie, amount: -1 } }
    flavor: It is mostly a way of keeping warm.

  - id: flare-pistol
    name: Flare Pistol
    type: gun
    count: 2
    damage: 3
    ammo: shells
    rules:
      - when: kills
        then: { damage: { to: zombies, amount: 1 } }
    flavor: Somebody may even see it.

  - id: cork-jacket
    name: Cork Jacket
    type: armor
    count: 2
    armor: 1
    tags: [afloat]
    flavor: Keeps your head up and their teeth out.

  - id: eel-catcher
    name: Eel Catcher
    type: ally
    count: 2
    wounds: 3
    damage: 1
    rules:
      - when: attacks
        if: { is: { who: defender, card: drowned } }
        then: { boost: 2 }
    flavor: He has been pulling worse out of this river for years.

  - id: raft-of-doors
    name: Raft of Doors
    type: vehicle
    count: 2
    goal: { needs: [coil-of-rope], steps: 3, per-human: 2, helpers: 2 }
    flavor: One of them still has its letterbox.

  - id: coil-of-rope
    name: Coil of Rope
    type: shared-item
    count: 3
    flavor: The bell will not be needing it.

  - id: up-to-the-attic
    name: Up to the Attic
    type: combat-action
    count: 2
    if: { you-are: defending }
    cost: 1
    rules:
      - then:
          - cancel-attack: true
          - stun: attacker
    flavor: They have not worked out ladders.

  - id: flotsam
    name: Flotsam
    type: action
    count: 2
    free: true
    rules:
      - then: { recover: item }
    flavor: The river gives, too.
