format: 1
kind: setup
id: small-horde
title: A Small Horde
uses: [zombie-horde]
game: zombie-horde
players: 2
life: 15
