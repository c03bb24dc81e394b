format: 1
kind: deck
type: equipment
id: mall-equipment
title: Toxic City Mall equipment
provenance:
  source: secondary
  note: The counts are the rulebook's; the figures come from fan re-creations of the cards (patrickgalbraith/zombicide-card-database).

reprints:
  pan: { spare: 4 }

cards:
  # Guns
  - id: magnum
    name: .44 Magnum
    count: 2
    ranged: { range: { min: 0, max: 1 }, dice: 1, accuracy: 4, damage: 2, noisy: true }
    dual: true
  - id: assault-rifle
    name: Assault Rifle
    count: 2
    ranged: { range: { min: 1, max: 2 }, dice: 3, accuracy: 4, noisy: true }
  - id: flamethrower
    name: Flamethrower
    text: Each shot burns one of your Gasoline cards. Everything in the zone dies, survivors too.
    ranged: { range: { min: 0, max: 1 }, burns: true, noisy: true, uses-up: gasoline }
  - id: pas-gun
    name: Pa's Gun
    count: { pimpmobile: 1 }
    ranged: { range: { min: 0, max: 1 }, dice: 1, accuracy: 4, damage: 3, noisy: true }

  # Items
  - id: cookies
    name: Cookies
    count: 2
    text: Discard them for 1 experience point.
    tags: [supply]
    discard-for: [{ xp: 1 }]
  - id: gas-mask
    name: Gas Mask
    count: 2
    text: Toxic blood spray does not wound you.
    abilities: [{ skill: toxic-immunity }]
  - id: hollow-points
    name: Hollow-Point Rounds
    count: 2
    text: One more damage with a .44 Magnum, a Pistol, a Rifle or the Evil Twins. A second copy adds nothing.
    abilities:
      - attack:
          { with: [magnum, pistol, rifle, sniper-rifle, evil-twins], damage: 1, copies: count-once }
  - id: laser-pointer
    name: Laser Pointer
    count: 4
    text: Add 1 to each die of Pa's Gun, a Pistol, a Sub MG or the Evil Twins. A dual pair needs two pointers.
    abilities:
      - attack: { with: [pas-gun, pistol, sub-mg, evil-twins], roll: 1, copies: one-per-weapon }
  - id: spare-change
    name: Spare Change
    count: 2
    text: Your Sawed Offs deal damage 2.
    abilities: [{ attack: { with: sawed-off, min-damage: 2 } }]

  # Ultrared weapons
  - id: 911-special
    name: 911 Special
    count: { ultrared: 1 }
    text: For survivors at Red. Anyone may discard it for 5 experience points.
    tags: [ultrared-weapon]
    ultrared: true
    discard-for: [{ xp: 5 }]
    ranged: { range: { min: 0, max: 2 }, dice: 5, accuracy: 3, noisy: true }
  - id: betty
    name: Betty
    count: { ultrared: 1 }
    text: For survivors at Red. Anyone may discard it for 5 experience points.
    tags: [ultrared-weapon]
    ultrared: true
    discard-for: [{ xp: 5 }]
    melee: { dice: 7, accuracy: 4, damage: 2, noisy: true }
    opens-doors: noisily
  - id: dougs-dream
    name: Doug's Dream
    count: { ultrared: 1 }
    text: For survivors at Red. Anyone may discard it for 5 experience points.
    tags: [ultrared-weapon]
    ultrared: true
    discard-for: [{ xp: 5 }]
    ranged: { range: { min: 0, max: 1 }, dice: 8, accuracy: 4, noisy: true }
  - id: jack-and-jill
    name: Jack & Jill
    count: { ultrared: 1 }
    text: For survivors at Red. Anyone may discard it for 5 experience points.
    tags: [ultrared-weapon]
    ultrared: true
    discard-for: [{ xp: 5 }]
    ranged:
      { range: { min: 0, max: 1 }, dice: 6, accuracy: 3, damage: 2, noisy: true, reload: true }
  - id: neds-atomic-flashlight
    name: Ned's Atomic Flashlight
    count: { ultrared: 1 }
    text: For survivors at Red. Anyone may discard it for 5 experience points.
    tags: [ultrared-weapon]
    ultrared: true
    discard-for: [{ xp: 5 }]
    melee: { dice: 5, accuracy: 4, damage: 3, noisy: true }
    opens-doors: noisily
  - id: sweet-sisters
    name: Sweet Sisters
    count: { ultrared: 1 }
    text: For survivors at Red. Anyone may discard it for 5 experience points.
    tags: [ultrared-weapon]
    ultrared: true
    discard-for: [{ xp: 5 }]
    melee: { dice: 6, accuracy: 3, damage: 2 }
    ranged: { range: { min: 0, max: 1 }, dice: 4, accuracy: 3, damage: 2, noisy: true }
