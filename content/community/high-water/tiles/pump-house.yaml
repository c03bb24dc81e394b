format: 1
kind: tiles
id: high-water-tiles
title: High Water tiles
uses: [zombicide-2e]
faces:
  - id: PH
    title: The pump house
    grid:
      - abb
      - cdd
      - stu
    zones: { a: room, b: dark-room, c: room, d: room, s: street, t: street, u: street }
    names: { a: switch room, b: sump, c: workshop, d: engine hall }
    openings: [a-c, c-d, b-d]
