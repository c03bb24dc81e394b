format: 1
kind: pack
id: angry-neighbors
title: Angry Neighbors
description: >-
  The tiles of this first-edition expansion. The box's rules, zombies, survivors and cards are not
  played.
uses: [zombicide-1e]
credits: >-
  Designed by Raphaël Guiton, Jean-Baptiste Lullien and Nicolas Raoult. Published by Guillotine
  Games and CMON. This pack is unofficial.
box:
  other:
    - 3 two-sided tiles
