format: 1
kind: deck
id: garden
title: Garden
uses: [zombi]
type: zombi
side: human
cards:
  - { id: rake, name: Rake, type: melee, count: { main: 2, starting: 1 }, damage: 2, rules: [{ then: { draw: { pile: main } } }] }
