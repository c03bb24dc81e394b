format: 1
kind: setup
id: standard
title: Zombi
description: Three humans against the Zombie player, by the rules as written, with our stand-in cards.
game: zombi
players: 3
