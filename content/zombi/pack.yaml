format: 1
kind: pack
id: zombi
title: Zombi
description: A card game in which up to six humans look for a way out while one player sends the dead after them.
game: zombi
credits: Zombi is a Dvorak deck by RigorMortis, with ideas from Zenith's Dead Spaced. This pack is unofficial, and its cards are our own stand-ins.
box:
  provenance:
    source: secondary
    note: The totals are those of a later revision on the Dvorak wiki.
  other:
    - 120 human cards
    - 103 zombie cards
    - Counters or coins, which you supply
