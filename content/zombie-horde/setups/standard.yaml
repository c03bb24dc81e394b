format: 1
kind: setup
id: standard
title: Zombie Horde
description: Work together, or don't. The Horde goes for whoever is weakest.
provenance:
  source: stand-in
  note: The deck, the starting life and the costs of the starting gear are ours.
game: zombie-horde
players: 4
life: 20
deck: restless-dead
modes: []
# Simulations play no Magic. These figures stand in for the survivors' decks.
model:
  first-attack: 5
  damage: 1
  growth: 1
  removal: 25
  blockers: 2
  blocker-power: 2
  spare-mana: 2
