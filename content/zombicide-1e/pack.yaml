format: 1
kind: pack
id: zombicide-1e
title: Zombicide, first edition
description: The Season 1 box, on which Toxic City Mall and Prison Outbreak build.
game: zombicide
modules: [first-edition, companions]
credits: >-
  Designed by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult. Published by Guillotine
  Games and CMON. This pack is unofficial.
box:
  provenance:
    source: secondary
    note: Public copies of the rulebook's contents list. The door, objective and noise counts rest on one.
  figures: { walker: 40, runner: 16, fatty: 8, abomination: 1 }
  tokens: { door: 12, spawn: 6, objective: 10, car: 4, noise: 18, exit: 1 }
  other:
    - 9 two-sided tiles
    - 6 survivors
    - 6 dice
    - 62 equipment cards, 42 zombie cards and 6 Wounded cards
