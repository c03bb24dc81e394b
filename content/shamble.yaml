format: 1
kind: collection
title: Shamble
description: Rules, missions and tools for zombie tabletop games.
headline: Settle the rule. Get back to the Zombies.
home: >-
  Rules, missions and tools for zombie tabletop games, made for a phone at the table. After one
  visit it works offline.
featured: []
