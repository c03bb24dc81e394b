format: 1
kind: tiles
id: prison-tiles
title: Prison tiles
provenance:
  source: secondary
  note: >-
    The ten faces that the Toxic City Mall missions use, model-read from published pictures. The
    grids keep neighbours and lines of sight, not the printed proportions.

faces:
  - id: 3P
    back: 12P
    grid:
      - saat
      - ubbv
      - ubbv
      - wxxy
    zones:
      {
        a: room,
        b: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
      }
    names: { a: changing room, b: gym }
    openings:
      - { at: B1, side: south }
      - { at: C1, side: south }
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
    manholes: [u]

  - id: 4P
    back: 6P
    grid:
      - saat
      - ubbv
      - ubbv
      - wxxy
    zones:
      {
        a: room,
        b: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
      }
    names: { a: machine room, b: workshop }
    openings:
      - { at: B1, side: south }
      - { at: C1, side: south }
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
    manholes: [u]

  - id: 5P
    back: 14P
    grid:
      - abbs
      - cfft
      - cfft
      - deeu
    zones:
      { a: room, b: room, c: room, d: room, e: room, f: street, s: street, t: street, u: street }
    names:
      {
        a: waiting room,
        b: monitor room with gun rack,
        c: reception,
        d: staff room,
        e: archive,
        f: forecourt,
      }
    openings:
      - { at: A1, side: east }
      - { at: A1, side: south }
      - { at: A3, side: south }
      - { at: A4, side: east }
    manholes: [t]

  - id: 6P
    back: 4P
    grid:
      - saab
      - tffc
      - tffc
      - ueed
    zones:
      { a: room, b: room, c: room, d: room, e: room, f: street, s: street, t: street, u: street }
    names: { a: monitor room, b: office, c: front desk, d: staff room, e: guard post, f: forecourt }
    openings:
      - { at: C1, side: east }
      - { at: D1, side: south }
      - { at: D3, side: south }
      - { at: C4, side: east }
    manholes: [t]

  - id: 10P
    back: 18P
    provenance:
      source: secondary
      note: >-
        Model-read from published pictures. The security gate between a and c is read as an
        opening, and the glazed counters of c as walls that stop sight. The lobby is read as an
        alley, from its yellow frame.
    grid:
      - abbs
      - acct
      - ddct
      - uvvw
    zones:
      { a: alley, b: room, c: room, d: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: inner lobby, b: office, c: entrance hall, d: guard room }
    openings:
      - { at: A1, side: east }
      - { at: A2, side: east }
      - { at: A2, side: south }
    manholes: [t]

  - id: 11P
    back: 7P
    provenance:
      source: secondary
      note: >-
        Model-read from published pictures. Only a stub of wall parts the scullery from the
        kitchen. They are read as two rooms.
    grid:
      - abbs
      - pqbc
      - pqqc
      - errd
    zones: { a: room, b: room, c: room, d: room, e: room, p: alley, q: alley, r: alley, s: street }
    names: { a: bin store, b: scullery, c: kitchen, d: meat room, e: pharmacy }
    openings:
      - { at: A1, side: east }
      - { at: C2, side: east }
      - { at: D3, side: south }
    edge-openings:
      - { at: A1, side: north }
      - { at: A1, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: D4, side: south }
      - { at: D4, side: east }

  - id: 14P
    back: 5P
    grid:
      - aabb
      - pqqr
      - pqqr
      - cnnd
    zones: { a: room, b: room, c: room, d: room, "n": alley, p: alley, q: alley, r: alley }
    names: { a: showers, b: showers, c: infirmary, d: bloodied room with a drain }
    openings:
      - { at: B1, side: east }
    edge-openings:
      - { at: A1, side: north }
      - { at: A1, side: west }
      - { at: D1, side: north }
      - { at: D1, side: east }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: D4, side: south }
      - { at: D4, side: east }

  - id: 15P
    back: 1P
    grid:
      - cnnd
      - pqqr
      - pqqr
      - aabb
    zones: { a: room, b: room, c: room, d: room, "n": alley, p: alley, q: alley, r: alley }
    names: { a: canteen, b: canteen, c: linen room, d: store }
    openings:
      - { at: B4, side: east }
    edge-openings:
      - { at: A1, side: north }
      - { at: A1, side: west }
      - { at: D1, side: north }
      - { at: D1, side: east }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: D4, side: south }
      - { at: D4, side: east }

  - id: 16P
    back: 17P
    provenance:
      source: secondary
      note: >-
        Model-read from published pictures. The flooded alleys q and r differ only in shade. They
        are read as two zones.
    grid:
      - saam
      - pqqr
      - pqqr
      - tbbn
    zones:
      { a: room, b: room, m: alley, "n": alley, p: alley, q: alley, r: alley, s: street, t: street }
    names: { a: cleaning store, b: laundry }
    walls: [p-s, p-t]

  - id: 17P
    back: 16P
    provenance:
      source: secondary
      note: >-
        Model-read from published pictures. The broken barriers of the checkpoint are read as
        decoration.
    grid:
      - saat
      - uffv
      - uffv
      - wbbx
    zones:
      {
        a: room,
        b: room,
        f: street,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
      }
    names: { a: entry box with monitors, b: entry box, f: checkpoint with two broken barriers }
    manholes: [u]
