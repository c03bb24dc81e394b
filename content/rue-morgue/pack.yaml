format: 1
kind: pack
id: rue-morgue
title: Rue Morgue
description: >-
  The tiles of Zombicide's third season, for first-edition missions. The box's rules, zombies,
  survivors and cards are not played. Its faces 1R to 9V are not the second edition's faces of the
  same ids.
uses: [zombicide-1e]
credits: >-
  Designed by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult. Published by Guillotine
  Games and CMON. This pack is unofficial.
box:
  other:
    - 9 two-sided tiles
