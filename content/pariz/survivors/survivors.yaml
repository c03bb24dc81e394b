format: 1
kind: survivors
id: pariz-survivors
title: PariZ survivors
provenance:
  source: stand-in
  note: >-
    The names are printed, but the identity cards are not known. The rulebook shows only that Fred
    starts with Lifesaver, that Nadia can be Lucky and that Yanis gains an action at Yellow.

survivors:
  - id: fred
    name: Fred
    blue: [lifesaver]
    yellow: [extra-action]
    orange: [free-combat, tough]
    red: [extra-die-combat, extra-roll-combat, medic]
    provenance: { source: stand-in, note: Only Lifesaver is known to be on his card. }

  - id: jacquin
    name: Jacquin
    blue: [parrying-blow]
    yellow: [extra-action]
    orange: [extra-die-melee, free-melee]
    red: [free-combat, extra-roll-melee, spare-parts]
    provenance: { source: stand-in, note: His printed skills are not known. }

  - id: louise
    name: Louise
    blue: [free-search]
    yellow: [extra-action]
    orange: [extra-die-ranged, night-vision]
    red: [free-ranged, extra-roll-ranged, slippery]
    provenance: { source: stand-in, note: Her printed skills are not known. }

  - id: marianne
    name: Marianne
    blue: [double-strike]
    yellow: [extra-action]
    orange: [extra-die-melee, free-move]
    red: [free-combat, extra-roll-combat, ignore-one-break]
    provenance: { source: stand-in, note: Her printed skills are not known. }

  - id: nadia
    name: Nadia
    blue: [lucky]
    yellow: [extra-action]
    orange: [free-ranged, ignore-one-break]
    red: [extra-die-combat, free-move, sniper]
    provenance: { source: stand-in, note: Only Lucky is known to be on her card. }

  - id: yanis
    name: Yanis
    blue: [camaraderie]
    yellow: [extra-action]
    orange: [free-ranged, night-fighter]
    red: [extra-die-ranged, free-combat, extra-roll-combat]
    provenance: { source: stand-in, note: Only his Yellow skill is known. }
