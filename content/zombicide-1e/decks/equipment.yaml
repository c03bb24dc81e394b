format: 1
kind: deck
type: equipment
id: season-1-equipment
title: Season 1 equipment
provenance:
  source: secondary
  note: Fan re-creations of the cards (patrickgalbraith/zombicide-card-database and kellydom/Zombicide).

cards:
  # Melee weapons
  - id: pan
    name: Pan
    count: { spare: 3 }
    melee: { dice: 1, accuracy: 6 }
  - id: baseball-bat
    name: Baseball Bat
    count: 2
    melee: { dice: 1, accuracy: 3 }
  - id: crowbar
    name: Crowbar
    count: { main: 1, starting: 1 }
    melee: { dice: 1, accuracy: 4 }
    opens-doors: silently
  - id: fire-axe
    name: Fire Axe
    count: { main: 1, starting: 1 }
    melee: { dice: 1, accuracy: 4, damage: 2 }
    opens-doors: noisily
  - id: machete
    name: Machete
    count: 4
    melee: { dice: 1, accuracy: 4, damage: 2 }
    dual: true
  - id: katana
    name: Katana
    count: 2
    melee: { dice: 2, accuracy: 4 }
  - id: chainsaw
    name: Chainsaw
    count: 2
    melee: { dice: 5, accuracy: 5, damage: 2, noisy: true }
    opens-doors: noisily

  # Guns
  - id: pistol
    name: Pistol
    count: { main: 2, starting: 1 }
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 1, accuracy: 4, noisy: true }
    dual: true
  - id: rifle
    name: Rifle
    count: 2
    tags: [bullets]
    ranged: { range: { min: 1, max: 3 }, dice: 1, accuracy: 3, noisy: true }
    provenance:
      {
        source: secondary,
        note: "Sources give its minimum range as 0 or 1; we follow the card pictures.",
      }
  - id: sawed-off
    name: Sawed Off
    count: 4
    tags: [shells]
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 3, noisy: true, reload: true }
    dual: true
  - id: shotgun
    name: Shotgun
    count: 2
    tags: [shells]
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 4, damage: 2, noisy: true }
  - id: sub-mg
    name: Sub MG
    count: 2
    ranged: { range: { min: 0, max: 1 }, dice: 3, accuracy: 5, noisy: true }
    dual: true

  # Found in a pimpmobile
  - id: evil-twins
    name: Evil Twins
    count: { pimpmobile: 1 }
    text: Two pistols that count as one weapon.
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 4, noisy: true }
  - id: mas-shotgun
    name: Ma's Shotgun
    count: { pimpmobile: 1 }
    tags: [shells]
    melee: { dice: 1, accuracy: 3, damage: 2 }
    ranged:
      { range: { min: 0, max: 1 }, dice: 2, accuracy: 3, damage: 2, noisy: true, reload: true }

  # Made from two cards
  - id: molotov
    name: Molotov
    count: { set-aside: 2 }
    text: Throw it and discard it. Everything in the zone dies, survivors too.
    made-from: [gasoline, glass-bottles]
    ranged: { range: { min: 0, max: 1 }, burns: true, noisy: true, uses-up: molotov }
    provenance: { source: secondary, note: Two copies are inferred from the deck's total of 62. }
  - id: sniper-rifle
    name: Sniper Rifle
    count: 0 # it is no card, only a Rifle with a Scope on it
    text: A Rifle with a Scope, in one slot. You pick its targets.
    tags: [bullets]
    made-from: [rifle, scope]
    separable: true
    ranged: { range: { min: 1, max: 3 }, dice: 1, accuracy: 3, noisy: true }
    abilities: [{ skill: sniper }]

  # Items
  - id: gasoline
    name: Gasoline
    count: 2
    text: With Glass Bottles, it makes a Molotov.
  - id: glass-bottles
    name: Glass Bottles
    count: 2
    text: With Gasoline, they make a Molotov.
  - id: scope
    name: Scope
    count: 2
    text: Fit it to a Rifle to pick your targets.
  - id: flashlight
    name: Flashlight
    count: 2
    text: Your searches draw one more card, except in cars. Two Flashlights add up.
    abilities: [{ search-cards: 1 }]
  - id: goalie-mask
    name: Goalie Mask
    text: Discard it instead of taking a wound.
    cancels: wound
  - id: plenty-of-bullets
    name: Plenty of Ammo (bullets)
    count: 3
    text: You may roll an attack again with a Pistol, a Rifle or the Evil Twins.
    abilities: [{ attack: { kind: ranged, with: bullets, re-rolls: 1, copies: count-once } }]
  - id: plenty-of-shells
    name: Plenty of Ammo (shells)
    count: 3
    text: You may roll an attack again with a Sawed Off, a Shotgun or Ma's Shotgun.
    abilities: [{ attack: { kind: ranged, with: shells, re-rolls: 1, copies: count-once } }]
  - { id: rice, name: Bag of Rice, count: 3, text: Some missions ask for it., tags: [supply] }
  - {
      id: canned-food,
      name: Canned Food,
      count: 3,
      text: Some missions ask for it.,
      tags: [supply],
    }
  - { id: water, name: Water, count: 3, text: Some missions ask for it., tags: [supply] }
  - id: aaahh
    name: Aaahh!
    count: 4
    text: A Walker appears in your zone, and the search is over.
    ambush: walker
