format: 1
kind: setup
id: classic
title: Classic
description: The basic game, with no optional rules.
provenance:
  source: stand-in
  note: The split of a die's six faces is ours, because the printed one is not known.
game: when-zombies-attack
players: 4
dice: 16
faces: { hungry: 3, wandering: 2, dead: 1 }
zombie-meat: false
keeping-it-real: false
