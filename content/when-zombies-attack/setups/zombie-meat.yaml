format: 1
kind: setup
id: zombie-meat
title: Zombie Meat
description: An outbreak can kill you, unless somebody takes pity.
provenance:
  source: stand-in
  note: The split of a die's six faces is ours, because the printed one is not known.
game: when-zombies-attack
players: 4
dice: 16
faces: { hungry: 3, wandering: 2, dead: 1 }
zombie-meat: true
keeping-it-real: false
