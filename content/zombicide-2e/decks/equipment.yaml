format: 1
kind: deck
type: equipment
id: core-equipment
title: Equipment
provenance:
  source: secondary
  note: Model-read from public pictures of the cards (danijourdain/zombicide-database and Axiileszko/zombicide).

cards:
  # Starting weapons
  - id: baseball-bat
    name: Baseball Bat
    count: { starting: 1 }
    melee: { dice: 2, accuracy: 3 }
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
  - id: pistol
    name: Pistol
    count: { main: 1, starting: 3 }
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 1, accuracy: 3, noisy: true }
    dual: true

  # Weapons
  - id: chainsaw
    name: Chainsaw
    count: 2
    melee: { dice: 5, accuracy: 5, damage: 2, noisy: true }
    opens-doors: noisily
  - id: katana
    name: Katana
    count: 2
    melee: { dice: 2, accuracy: 4 }
    dual: true
  - id: kukri
    name: Kukri
    count: 2
    melee: { dice: 2, accuracy: 4, damage: 2 }
  - id: machete
    name: Machete
    count: 4
    melee: { dice: 1, accuracy: 3, damage: 2 }
    dual: true
  - id: sawed-off
    name: Sawed-Off
    count: 4
    tags: [shells]
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 3, noisy: true, reload: true }
    dual: true
  - id: shotgun
    name: Shotgun
    count: 2
    tags: [shells]
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 4, damage: 2, noisy: true }
  - id: sniper-rifle
    name: Sniper Rifle
    count: 2
    text: You pick its targets, and it never hits a teammate.
    tags: [bullets]
    ranged: { range: { min: 1, max: 3 }, dice: 1, accuracy: 3, damage: 2, noisy: true }
    abilities: [{ skill: sniper }]
  - id: sub-mg
    name: Sub-MG
    count: 2
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 3, accuracy: 5, noisy: true }
    dual: true
  - id: molotov
    name: Molotov
    count: 4
    text: Throw it into the next zone and discard it. Everything there dies, survivors too.
    ranged: { range: { min: 1, max: 1 }, burns: true, noisy: true, uses-up: molotov }

  # Items
  - id: rice
    name: Bag of Rice
    count: 2
    text: Discard it for 3 adrenaline points.
    tags: [supply]
    discard-for: [{ xp: 3 }]
  - id: canned-food
    name: Canned Food
    count: 2
    text: Discard it for 3 adrenaline points.
    tags: [supply]
    discard-for: [{ xp: 3 }]
  - id: water
    name: Water
    count: 2
    text: Discard it for 3 adrenaline points.
    tags: [supply]
    discard-for: [{ xp: 3 }]
  - id: flashlight
    name: Flashlight
    count: 2
    text: Your searches draw two cards, and your shots into dark zones keep their accuracy.
    abilities: [{ skill: search-two-cards }, { power: lights-dark-zones }]
  - id: plenty-of-bullets
    name: Plenty of Bullets
    count: 3
    text: You may roll an attack again with a gun that fires bullets.
    abilities: [{ attack: { kind: ranged, with: bullets, re-rolls: 1, copies: count-once } }]
  - id: plenty-of-shells
    name: Plenty of Shells
    count: 3
    text: You may roll an attack again with a gun that fires shells.
    abilities: [{ attack: { kind: ranged, with: shells, re-rolls: 1, copies: count-once } }]
  - id: aaahh
    name: Aaahh!!
    count: { main: 4, epic: 2 }
    text: A Walker appears in your zone, and the search is over.
    ambush: walker

  # Epic weapons
  - id: army-sniper-rifle
    name: Army Sniper Rifle
    count: { epic: 1 }
    text: You pick its targets, and it never hits a teammate.
    tags: [bullets]
    ranged: { range: { min: 1, max: 4 }, dice: 2, accuracy: 3, damage: 2, noisy: true }
    abilities: [{ skill: sniper }]
  - id: automatic-shotgun
    name: Automatic Shotgun
    count: { epic: 1 }
    tags: [shells]
    ranged: { range: { min: 0, max: 1 }, dice: 3, accuracy: 4, damage: 2, noisy: true }
  - id: evil-twins
    name: Evil Twins
    count: { epic: 1 }
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 3, noisy: true }
  - id: golden-ak-47
    name: Golden AK-47
    count: { epic: 1 }
    tags: [bullets]
    ranged: { range: { min: 1, max: 2 }, dice: 3, accuracy: 4, damage: 2, noisy: true }
  - id: golden-kukri
    name: Golden Kukri
    count: { epic: 1 }
    melee: { dice: 4, accuracy: 4, damage: 2 }
  - id: gunblade
    name: Gunblade
    count: { epic: 1 }
    tags: [bullets]
    melee: { dice: 4, accuracy: 4, damage: 2 }
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 4, damage: 2, noisy: true }
  - id: mas-shotgun
    name: Ma's Shotgun
    count: { epic: 1 }
    tags: [shells]
    melee: { dice: 1, accuracy: 3, damage: 2 }
    ranged:
      { range: { min: 0, max: 1 }, dice: 2, accuracy: 3, damage: 2, noisy: true, reload: true }
  - id: nailbat
    name: Nailbat
    count: { epic: 1 }
    melee: { dice: 2, accuracy: 3, damage: 2 }
  - id: zantetsuken
    name: Zantetsuken
    count: { epic: 1 }
    melee: { dice: 5, accuracy: 4 }
