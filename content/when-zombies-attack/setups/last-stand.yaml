format: 1
kind: setup
id: last-stand
title: Last Stand
description: Alone against four dice, and the first roll can be your last.
provenance:
  source: stand-in
  note: The split of a die's six faces is ours, because the printed one is not known.
game: when-zombies-attack
players: 1
dice: 4
faces: { hungry: 3, wandering: 2, dead: 1 }
zombie-meat: true
keeping-it-real: false
