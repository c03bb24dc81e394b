format: 1
kind: pack
id: prison-outbreak
title: Prison Outbreak
description: The tiles, cards, Berserkers and switches of Zombicide's second season, without its missions.
uses: [zombicide-1e]
modules: [switches, berserkers]
credits: >-
  Designed by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult. Published by Guillotine
  Games and CMON. This pack is unofficial.
box:
  provenance:
    source: stand-in
    note: >-
      The box is known to hold 78 zombies, one of them the Berserker Abomination. The rest of the
      split is ours, and its token counts are not known.
  replaces: [zombicide-1e]
  figures:
    walker: 30
    runner: 12
    fatty: 6
    abomination: 1
    berserker-walker: 16
    berserker-runner: 8
    berserker-fatty: 4
    berserker-abomination: 1
  other:
    - 9 two-sided tiles
    - 42 zombie cards
    - Violet, white and yellow switches, and prison doors
