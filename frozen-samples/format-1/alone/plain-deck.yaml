format: 1
kind: deck
id: omens
title: Omens
type: plain
cards:
  - { name: Crow, count: 3, text: Lose a turn. }
  - { name: Candle }
