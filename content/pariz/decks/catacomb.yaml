format: 1
kind: deck
type: catacomb
id: catacomb-cards
title: Catacomb cards
provenance:
  source: stand-in
  note: >-
    The six printed cards are not known. Ours use only the things that the rulebook says a card can
    show.

cards:
  - name: Candlelit gallery
    lights: "on"
    connects: 1
    objective: 5
    crate: 4
    spawn: 2
    zombies: [{ at: 3, zombie: walker, count: 4 }]
  - name: Open tomb
    lights: "on"
    connects: 2
    objective: 6
    spawn: 3
  - name: Quarry
    lights: "on"
    connects: 3
    objective: 4
    crate: 6
    zombies: [{ at: 5, zombie: brute, count: 3 }]
  - name: Flooded passage
    lights: "off"
    connects: 1
    objective: 4
    crate: 5
    spawn: 2
    zombies: [{ at: 4, zombie: runner, count: 2 }]
  - name: Wall of skulls
    lights: "off"
    connects: 2
    objective: 5
    zombies: [{ at: 4, zombie: walker, count: 3 }]
  - name: Dead end
    lights: "off"
    connects: 3
    objective: 6
    crate: 4
    spawn: 2
    zombies: [{ at: 1, zombie: runner, count: 2 }, { at: 6, zombie: walker, count: 3 }]
