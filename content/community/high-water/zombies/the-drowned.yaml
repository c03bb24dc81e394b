format: 1
kind: zombies
id: high-water-zombies
title: High Water zombies
uses: [zombicide-2e]
zombies:
  - id: eel
    name: Eel
    text: Use a coin for its figure.
    speed: 2
    priority: 3
    figures: 8

  - id: diver
    name: Diver
    text: A brass helmet and lead boots. Use a spare Abomination for its figure.
    toughness: 3
    wounds: 2
    xp: 5
    priority: 1
    figures: 1
