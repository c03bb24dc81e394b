format: 1
kind: setup
id: ill-prepared
title: Ill-Prepared
description: No Bandage, no Explosives and no Blast.
provenance:
  source: stand-in
  note: The deck, the starting life and the costs of the starting gear are ours.
game: zombie-horde
players: 4
life: 20
deck: restless-dead
modes: [ill-prepared]
