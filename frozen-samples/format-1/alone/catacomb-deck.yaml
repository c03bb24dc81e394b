format: 1
kind: deck
id: tunnels
title: Tunnels
uses: [pariz]
type: catacomb
cards:
  - { name: Niche, count: 2, lights: "off", connects: 1, zombies: [{ at: 3, zombie: walker }] }
