format: 1
kind: setup
id: ten-dice
title: Ten Dice
uses: [when-zombies-attack]
game: when-zombies-attack
players: 3
dice: 10
