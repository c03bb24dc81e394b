format: 1
kind: setup
id: brothers-til-death
title: Brothers Til Death
description: The survivors may not harm one another.
provenance:
  source: stand-in
  note: The deck, the starting life and the costs of the starting gear are ours.
game: zombie-horde
players: 4
life: 20
deck: restless-dead
modes: [brothers-til-death]
