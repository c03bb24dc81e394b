format: 1
kind: setup
id: keeping-it-real
title: Keeping it Real
description: Three players with bigger mobs, rolled four dice at a time.
provenance:
  source: stand-in
  note: The split of a die's six faces is ours, because the printed one is not known.
game: when-zombies-attack
players: 3
dice: 16
faces: { hungry: 3, wandering: 2, dead: 1 }
zombie-meat: false
keeping-it-real: true
