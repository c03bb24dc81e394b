format: 1
kind: pack
id: when-zombies-attack
title: When Zombies Attack!
game: when-zombies-attack
description: A quick dice game. Every die is a zombie on your heels, and the first to shake them all off wins.
credits: When Zombies Attack! is published by Attack Dice. This pack is unofficial.
box:
  provenance: { source: secondary, note: Reviews at justusproductions.com and buyzombie.com. }
  other: [16 zombie dice, A bag]
