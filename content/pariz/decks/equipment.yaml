format: 1
kind: deck
type: equipment
id: pariz-equipment
title: PariZ equipment
replaces: [core-equipment]
provenance:
  source: secondary
  note: >-
    Model-read from public photographs of the cards (danijourdain/zombicide-database). The number
    of Aaahh!! cards is inferred from the rulebook's totals.

reprints:
  aaahh: { main: 4, epic: 2 }

cards:
  # Starting weapons
  - id: corkscrew
    name: Corkscrew
    count: { main: 1, starting: 1 }
    text: If a die shows 6, the attack deals damage 2.
    melee: { dice: 1, all-out: 1, accuracy: 3 }
    opens-doors: silently
    keep: 3
    abilities: [{ skill: roll-6-damage-2 }]
  - id: fire-axe
    name: Fire Axe
    count: { main: 1, starting: 1 }
    melee: { dice: 1, all-out: 1, accuracy: 4, damage: 2 }
    opens-doors: noisily
    keep: 3
  - id: flagpole
    name: Flagpole
    count: { main: 1, starting: 1 }
    text: "A polearm: its melee attacks reach the next zone in sight."
    tags: [polearm]
    melee: { range: { min: 0, max: 1 }, dice: 2, all-out: 1, accuracy: 5 }
    keep: 3
  - id: mas-56
    name: MAS-56
    count: { main: 1, starting: 1 }
    tags: [bullets]
    ranged: { range: { min: 1, max: 2 }, dice: 1, all-out: 1, accuracy: 4, damage: 2, noisy: true }
    keep: 3
  - id: pistol-r51
    name: Pistol R51
    count: { main: 1, starting: 1 }
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 1, all-out: 2, accuracy: 3, noisy: true }
    keep: 3
  - id: revolver-mr73
    name: Revolver MR73
    count: { main: 1, starting: 1 }
    text: Each 6 earns another die.
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 1, all-out: 2, accuracy: 4, noisy: true }
    keep: 3
    abilities: [{ skill: roll-6-die-ranged }]

  # Melee weapons. One with no dice of its own attacks only by going All-Out.
  - id: baguette
    name: Baguette
    count: 2
    text: Discard it for 3 adrenaline points.
    melee: { dice: 1, all-out: 1, accuracy: 5 }
    dual: true
    keep: 3
    discard-for: [{ xp: 3 }]
  - id: bayoneta
    name: Bayoneta
    count: 2
    text: When it hits, you may make a free ranged attack.
    melee: { dice: 0, all-out: 2, accuracy: 3 }
    keep: 3
    abilities: [{ skill: double-strike }]
  - id: chainsaw
    name: Chainsaw
    count: 2
    melee: { dice: 5, all-out: 3, accuracy: 5, damage: 2, noisy: true }
    opens-doors: noisily
    keep: 5
  - id: chefs-knife
    name: Chef's Knife
    count: 2
    text: The melee weapon in your other hand rolls one more die.
    melee: { dice: 1, all-out: 1, accuracy: 4 }
    dual: true
    keep: 4
    works: in-hand
    abilities: [{ power: off-hand-die }]
  - id: improvised-spear
    name: Improvised Spear
    count: 2
    text: "A polearm: its melee attacks reach the next zone in sight."
    tags: [polearm]
    melee: { range: { min: 0, max: 1 }, dice: 0, all-out: 1, accuracy: 3 }
    keep: 3
  - id: medieval-sword
    name: Medieval Sword
    count: 2
    melee: { dice: 2, all-out: 1, accuracy: 4, damage: 2 }
    opens-doors: noisily
    keep: 5
  - id: saber
    name: Saber
    count: 3
    text: If a die shows 6, the attack deals damage 2.
    melee: { dice: 2, all-out: 1, accuracy: 4 }
    dual: true
    keep: 3
    abilities: [{ skill: roll-6-damage-2 }]

  # Ranged weapons
  - id: charleville-musket
    name: Charleville Musket
    count: 2
    tags: [bullets]
    ranged:
      {
        range: { min: 1, max: 2 },
        dice: 0,
        all-out: 2,
        accuracy: 2,
        damage: 2,
        noisy: true,
        reload: true,
      }
    keep: 3
  - id: double-barrel
    name: Double Barrel
    count: 2
    tags: [shells]
    ranged:
      {
        range: { min: 0, max: 1 },
        dice: 2,
        all-out: 1,
        accuracy: 4,
        damage: 2,
        noisy: true,
        reload: true,
      }
    keep: 4
  - id: famas
    name: FAMAS
    count: 2
    text: A light source. Its shots into dark zones keep their accuracy.
    tags: [bullets]
    ranged: { range: { min: 1, max: 2 }, dice: 2, all-out: 1, accuracy: 4, noisy: true }
    keep: 5
    light-source: true
    abilities: [{ power: lights-dark-zones }]
  - id: hunting-rifle
    name: Hunting Rifle
    count: 2
    text: You pick its targets, and it never hits a teammate.
    tags: [bullets]
    ranged: { range: { min: 1, max: 2 }, dice: 1, all-out: 2, accuracy: 3, damage: 2, noisy: true }
    keep: 4
    abilities: [{ skill: sniper }]
  - id: smg-mat-49
    name: SMG MAT 49
    count: 3
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 3, all-out: 2, accuracy: 5, noisy: true }
    dual: true
    keep: 4
  - id: molotov
    name: Molotov
    count: 4
    text: Throw it into the next zone and discard it. Everything there dies, survivors too.
    ranged: { range: { min: 1, max: 1 }, burns: true, noisy: true, uses-up: molotov }
    keep: 5

  # Items
  - id: croissant
    name: Croissant
    count: 2
    text: Discard it for 3 adrenaline points, or to heal a wound.
    tags: [supply]
    discard-for: [{ xp: 3 }, { heal: 1 }]
  - id: mandarina
    name: Mandarina
    count: 2
    text: Discard it for two more actions this turn.
    tags: [supply]
    discard-for: [{ actions: 2 }]
  - id: flashlight
    name: Flashlight
    count: 4
    text: A light source. Your searches draw two cards, and your shots into dark zones keep their accuracy.
    light-source: true
    abilities: [{ skill: search-two-cards }, { power: lights-dark-zones }]
  - id: night-vision-goggles
    name: Night Vision Goggles
    count: 2
    text: Night and dark zones do not hinder you.
    abilities: [{ skill: night-vision }]
  - id: repair-kit
    name: Repair Kit
    count: 4
    text: Discard it to cancel every Break of one attack.
    cancels: breaks

  # Epic weapons
  - id: army-sniper-rifle
    name: Army Sniper Rifle
    count: { epic: 1 }
    text: You pick its targets, and it never hits a teammate.
    tags: [bullets]
    ranged: { range: { min: 1, max: 4 }, dice: 2, all-out: 1, accuracy: 3, damage: 2, noisy: true }
    keep: 6
    abilities: [{ skill: sniper }]
  - id: automatic-shotgun
    name: Automatic Shotgun
    count: { epic: 1 }
    tags: [shells]
    ranged: { range: { min: 0, max: 1 }, dice: 3, all-out: 3, accuracy: 4, damage: 2, noisy: true }
    keep: 6
  - id: halberd
    name: Fleur de Lys Halberd
    count: { epic: 1 }
    text: "A polearm: its melee attacks reach the next zone in sight."
    tags: [polearm]
    melee: { range: { min: 0, max: 1 }, dice: 2, all-out: 2, accuracy: 3, damage: 2 }
    opens-doors: noisily
    keep: 6
  - id: g36k
    name: G36K
    count: { epic: 1 }
    text: Night and dark zones do not hinder its attacks.
    tags: [bullets]
    ranged: { range: { min: 1, max: 3 }, dice: 2, all-out: 2, accuracy: 4, damage: 2, noisy: true }
    keep: 6
    abilities: [{ skill: night-vision }]
  - id: golden-ak-47
    name: Golden AK-47
    count: { epic: 1 }
    tags: [bullets]
    ranged: { range: { min: 1, max: 2 }, dice: 3, all-out: 3, accuracy: 4, damage: 2, noisy: true }
    keep: 6
  - id: grenade-launcher
    name: Grenade Launcher
    count: { epic: 1 }
    ranged: { range: { min: 1, max: 1 }, dice: 0, all-out: 3, accuracy: 5, damage: 3, noisy: true }
    keep: 6
  - id: hk416-f
    name: HK416 F
    count: { epic: 1 }
    text: Once in each attack, a hit kills two zombies of one type.
    tags: [bullets]
    ranged: { range: { min: 0, max: 1 }, dice: 2, all-out: 1, accuracy: 3, damage: 2, noisy: true }
    keep: 6
    abilities: [{ skill: reaper-ranged }]
  - id: prized-katana
    name: Prized Katana
    count: { epic: 1 }
    melee: { dice: 4, all-out: 2, accuracy: 3 }
    keep: 6
  - id: siege-hammer
    name: Siege Hammer
    count: { epic: 1 }
    melee: { dice: 3, all-out: 2, accuracy: 4, damage: 2 }
    opens-doors: noisily
    keep: 6

  # Unique weapons: only objective cards give them, and they are always kept.
  - id: joyeuse
    name: Joyeuse
    count: { unique: 1 }
    text: While it is in your hand, you have the melee Bloodlust skill.
    melee: { dice: 4, accuracy: 4, damage: 2 }
    opens-doors: noisily
    works: in-hand
    abilities: [{ skill: bloodlust-melee }]
  - id: marengo-saber
    name: Napoleon's Marengo Saber
    count: { unique: 1 }
    text: You may roll each of its attacks again.
    melee: { dice: 6, accuracy: 4 }
    abilities: [{ skill: lucky }]
