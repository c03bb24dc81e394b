format: 1
kind: pack
id: zombicide-2e
title: Zombicide, second edition
description: The second edition's core box, on which PariZ builds.
game: zombicide
modules: [second-edition, companions, ultrared]
credits: >-
  Designed by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult. Published by CMON and
  Guillotine Games. This pack is unofficial.
box:
  provenance: { source: secondary, note: A public transcription of the rulebook (saresq/endead). }
  figures: { walker: 40, runner: 16, brute: 16, abomination: 4 }
  tokens: { door: 17, spawn: 8, objective: 11, car: 3, crate: 12, noise: 18, exit: 1 }
  other:
    - 9 two-sided tiles
    - 12 survivors
    - 6 starting, 45 standard and 11 Epic equipment cards
    - 40 zombie cards and 4 Abomination cards
