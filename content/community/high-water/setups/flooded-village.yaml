format: 1
kind: setup
id: flooded-village
title: The Flooded Village
description: Zombi for three humans, with the High Water cards shuffled into both sides.
uses: [zombi]
game: zombi
players: 3
decks: [zombi-humans, zombi-zombies, flood-humans, flood-zombies]
