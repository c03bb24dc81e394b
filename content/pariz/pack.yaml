format: 1
kind: pack
id: pariz
title: PariZ
description: An expansion for the second edition, with All-Out dice, night, catacombs and a campaign.
uses: [zombicide-2e]
modules: [all-out, trees, guillotine, trapdoors, catacombs, ko, night, campaign]
credits: >-
  Zombicide was designed by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult. PariZ is
  published by CMON and Guillotine Games. This pack is unofficial.
box:
  provenance:
    source: stand-in
    note: >-
      All counts are the rulebook's. It names the five backs of the eight tree tokens but not how
      many there are of each, so that mix is ours.
  figures: { walker: 2, runner: 2, brute: 2 }
  tokens: { tree: 8, light-beam: 6, exploration: 5, guillotine: 1, trapdoor: 2 }
  trees: [walker, walker, runner, brute, equipment, equipment, epic, epic]
  other:
    - 7 two-sided tiles
    - 6 survivors and the companion Lorànt
    - 6 starting, 54 standard, 11 Epic and 2 Unique equipment cards
    - 100 objective cards and 6 catacomb cards
    - 6 All-Out dice, a clock and 24 campaign sheets
