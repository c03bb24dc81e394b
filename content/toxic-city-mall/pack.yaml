format: 1
kind: pack
id: toxic-city-mall
title: Toxic City Mall
description: An expansion for the first edition, with Toxic zombies, Zombivors, a mall and ten missions.
uses: [zombicide-1e]
modules: [toxic, zombivors, barricades, rubble, ultrared, stashing, large-teams]
credits: >-
  Designed by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult. Published by Guillotine
  Games and CMON. This pack is unofficial.
box:
  provenance: { source: rulebook }
  figures: { toxic-walker: 16, toxic-runner: 8, toxic-fatty: 4, toxic-abomination: 1 }
  tokens: { mall-door: 16, mall-double-door: 5, spawn: 4, barricade: 4 }
  other:
    - 4 two-sided tiles
    - 4 new survivors, and Zombivor figures of all ten
    - 10 identity cards, each with a Zombivor side
    - 28 equipment cards, 12 zombie cards and 16 Wounded cards
    # A board lists the zones under rubble, and a large token covers several, so this is no limit.
    - 4 small and 2 large rubble tokens
    - 12 skill counters, 10 experience trackers, 2 Rotten tokens and a first player token
