format: 1
kind: setup
id: full-house
title: "Zombi: Full House"
description: Six humans, against a Zombie player who draws six Resources a turn. It uses our stand-in cards.
game: zombi
players: 6
zombie-draw: one-per-human
