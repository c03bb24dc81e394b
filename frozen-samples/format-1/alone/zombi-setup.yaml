format: 1
kind: setup
id: two-humans
title: Two Humans
uses: [zombi]
game: zombi
players: 2
