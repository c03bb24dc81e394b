format: 1
kind: survivors
id: mall-survivors
title: Toxic City Mall survivors
provenance:
  source: secondary
  note: >-
    Fan lists of the identity cards (annabranco/zombicide-party and kellydom/Zombicide). Derek,
    Neema and Raoul rest on one list, and Neema's Red skills may be a slip in it.

# The box reprints Season 1's six cards with a Zombivor side. Our stand-ins for those sides follow
# the designer's recipe: a narrower skill at Yellow, and one Orange and one Red option swapped.
survivors:
  - id: derek
    name: Derek
    blue: [extra-range]
    yellow: [extra-action]
    orange: [free-melee, toxic-immunity]
    red: [free-move, extra-roll-combat, slippery]
    zombivor:
      blue: [extra-range]
      yellow: [free-ranged]
      orange: [death-grasp, toxic-immunity]
      red: [frenzy-ranged, extra-roll-combat, slippery]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: elsa
    name: Elsa
    blue: [break-in]
    yellow: [extra-action]
    orange: [free-ranged, slippery]
    red: [free-combat, free-move, two-zones-per-move]
    zombivor:
      blue: [break-in]
      yellow: [free-move]
      orange: [free-ranged, rotten]
      red: [free-combat, blitz, two-zones-per-move]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: neema
    name: Neema
    blue: [born-leader]
    yellow: [extra-action]
    orange: [free-combat, is-that-all-youve-got]
    red: [free-melee, free-ranged, extra-roll-ranged]
    zombivor:
      blue: [born-leader]
      yellow: [free-search]
      orange: [free-combat, low-profile]
      red: [zombie-link, free-ranged, extra-roll-ranged]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: raoul
    name: Raoul
    blue: [webbing]
    yellow: [extra-action]
    orange: [hoard, medic]
    red: [free-melee, free-ranged, extra-roll-ranged]
    zombivor:
      blue: [webbing]
      yellow: [free-combat]
      orange: [hoard, death-grasp]
      red: [free-melee, regeneration, extra-roll-ranged]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: amy
    name: Amy
    blue: [free-move]
    yellow: [extra-action]
    orange: [free-combat, free-move]
    red: [extra-die-combat, extra-roll-combat, medic]
    zombivor:
      blue: [free-move]
      yellow: [free-melee]
      orange: [free-combat, low-profile]
      red: [extra-die-combat, extra-roll-combat, regeneration]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: doug
    name: Doug
    blue: [matching-set]
    yellow: [extra-action]
    orange: [extra-die-ranged, free-combat]
    red: [extra-roll-combat, ambidextrous, slippery]
    zombivor:
      blue: [matching-set]
      yellow: [free-ranged]
      orange: [extra-die-ranged, death-grasp]
      red: [extra-roll-combat, ambidextrous, zombie-link]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: josh
    name: Josh
    blue: [slippery]
    yellow: [extra-action]
    orange: [extra-die-melee, re-roll]
    red: [free-move, extra-roll-combat, lucky]
    zombivor:
      blue: [slippery]
      yellow: [free-melee]
      orange: [extra-die-melee, rotten]
      red: [super-strength, extra-roll-combat, lucky]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: ned
    name: Ned
    blue: [free-search]
    yellow: [extra-action]
    orange: [extra-die-ranged, free-combat]
    red: [extra-die-combat, extra-roll-combat, tough]
    zombivor:
      blue: [free-search]
      yellow: [free-ranged]
      orange: [free-combat, toxic-immunity]
      red: [extra-die-combat, frenzy-combat, tough]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: phil
    name: Phil
    blue: [starts-with-pistol]
    yellow: [extra-action]
    orange: [extra-roll-ranged, free-search]
    red: [extra-die-ranged, born-leader, sniper]
    zombivor:
      blue: [starts-with-pistol]
      yellow: [free-ranged]
      orange: [extra-roll-ranged, collector-walkers]
      red: [extra-die-ranged, regeneration, sniper]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }

  - id: wanda
    name: Wanda
    blue: [two-zones-per-move]
    yellow: [extra-action]
    orange: [extra-roll-melee, slippery]
    red: [extra-die-combat, free-move, extra-zone-per-move]
    zombivor:
      blue: [two-zones-per-move]
      yellow: [free-melee]
      orange: [extra-roll-melee, frenzy-melee]
      red: [extra-die-combat, free-move, zombie-link]
      provenance: { source: stand-in, note: The printed Zombivor skills are not known. }
