format: 1
kind: setup
id: last-one-alive
title: "Zombi: Last One Alive"
description: One human with a hand of five cards, against a Zombie player who draws one Resource a turn. Expect to die. It uses our stand-in cards.
game: zombi
players: 1
starting-hand: 5
zombie-draw: one-per-human
