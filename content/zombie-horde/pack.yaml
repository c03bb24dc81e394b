format: 1
kind: pack
id: zombie-horde
title: Zombie Horde
game: zombie-horde
description: A way to play Magic together against a deck of zombies that runs itself.
credits: >-
  Zombie Horde is a fan variant, by an author unknown to us, of Peter Knudson's Horde Magic.
  Magic: The Gathering belongs to Wizards of the Coast. This pack is unofficial.
