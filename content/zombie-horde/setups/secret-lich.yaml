format: 1
kind: setup
id: secret-lich
title: Secret Lich
description: One of you may want all the others dead.
provenance:
  source: stand-in
  note: The deck, the starting life and the costs of the starting gear are ours.
game: zombie-horde
players: 4
life: 20
deck: restless-dead
modes: [secret-lich]
