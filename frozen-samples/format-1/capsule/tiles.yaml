format: 1
kind: tiles
id: capsule-tiles
title: Tiles
faces:
  - id: T1
    grid: [sab, tab, uvw]
    zones: { a: room, b: room, s: street, t: street, u: street, v: street, w: street }
    openings: [a-b]
    doors: [{ at: B2, side: south }]
