format: 1
kind: setup
id: running-start
title: "Zombi: Running Start"
description: Five cards in every hand as in Dvorak, a weapon for everyone, and armour that never stops a whole hit. It uses our stand-in cards.
game: zombi
players: 3
starting-hand: 5
starting-gear: random
minimum-hit: 1
