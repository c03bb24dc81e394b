format: 1
kind: setup
id: solitaire
title: Solitaire
description: Alone against eight dice, with both optional rules.
provenance:
  source: stand-in
  note: The split of a die's six faces is ours, because the printed one is not known.
game: when-zombies-attack
players: 1
dice: 8
faces: { hungry: 3, wandering: 2, dead: 1 }
zombie-meat: true
keeping-it-real: true
