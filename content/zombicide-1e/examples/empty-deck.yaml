format: 1
kind: example
id: empty-deck
title: The Equipment deck runs out
rule: equipment-cards
provenance: { source: secondary, note: Official FAQ 1.0. }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, count: 2, at: B1 }]
  decks:
    # This leaves only the three Water cards in the deck.
    equipment:
      set-aside:
        [
          baseball-bat,
          crowbar,
          fire-axe,
          machete,
          katana,
          chainsaw,
          bullets,
          shells,
          sub-mg,
          gasoline,
          glass-bottles,
          scope,
          flashlight,
          goalie-mask,
          plenty-of-bullets,
          plenty-of-shells,
          rice,
          canned-food,
          aaahh,
        ]
  team:
    - { survivor: doug, at: B1, cards: [pan, molotov, evil-twins, water] }
    - { survivor: phil, at: B2, cards: [flashlight, water, water] }

steps:
  - say: The deck is empty. Doug dies, which discards a Pan, a Molotov, the Evil Twins and some Water.
    do:
      - { kind: end-turn }
      - { kind: end-turn }
      - { kind: discard, card: pan }
      - { kind: done }
    expect: { survivors: { doug: { status: dead } } }
  - say: Phil searches, so the discards are shuffled. Only the Water goes back in, and his Flashlight finds no second card.
    do: { kind: search }
    expect:
      events: [{ kind: reshuffled, deck: equipment }]
      survivors: { phil: { cards: [flashlight, water, water, water] } }
