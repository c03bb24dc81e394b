format: 1
kind: zombies
id: capsule-zombies
title: Zombies
zombies:
  - { id: shuffler, name: Shuffler, priority: 2 }
  - { id: hulk, name: Hulk, toughness: 2, wounds: 2, speed: 2, xp: 3, priority: 1 }
