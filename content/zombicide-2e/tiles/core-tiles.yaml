format: 1
kind: tiles
id: core-tiles
title: Second edition tiles
provenance:
  source: secondary
  note: >-
    Model-read from the pictures in nattana-chira/project-zombicide, and compared with the data
    of saresq/endead and xbarrufet/zombicidemissiongeneration; where those differ, the pictures
    decide. Each id is printed in all four corners, so match a turn by the rooms and streets.
    Which faces share a tile is inferred from their numbers.

faces:
  - id: 1R
    back: 1V
    grid:
      - sax
      - tbc
      - uvw
    zones:
      {
        a: room,
        b: room,
        c: dark-room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
      }
    openings: [a-b, b-c]
    edge-openings:
      - { at: B1, side: north }
      - { at: C2, side: east }
    doors:
      - { at: B1, side: west }
      - { at: B2, side: south }

  - id: 2R
    back: 2V
    grid:
      - sax
      - tbc
      - uvw
    zones:
      {
        a: dark-room,
        c: dark-room,
        b: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
      }
    openings: [a-b, b-c]
    edge-openings:
      - { at: B1, side: north }
      - { at: C2, side: east }
    doors:
      - { at: B2, side: west }
      - { at: B2, side: south }

  - id: 3R
    back: 3V
    grid:
      - sav
      - tbw
      - ubx
    zones:
      { a: dark-room, b: room, s: street, t: street, u: street, v: street, w: street, x: street }
    openings: [a-b]
    edge-openings:
      - { at: B1, side: north }
      - { at: B3, side: south }
    doors:
      - { at: B2, side: west }

  - id: 4R
    back: 4V
    grid:
      - sav
      - tbw
      - ubx
    zones:
      { a: dark-room, b: room, s: street, t: street, u: street, v: street, w: street, x: street }
    openings: [a-b]
    edge-openings:
      - { at: B1, side: north }
      - { at: B3, side: south }
    doors:
      - { at: B2, side: west }
      - { at: B2, side: east }

  - id: 5R
    back: 5V
    grid:
      - stu
      - abv
      - wxy
    zones:
      {
        a: dark-room,
        b: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
      }
    openings: [a-b]
    edge-openings:
      - { at: A2, side: west }
    doors:
      - { at: B2, side: south }

  - id: 6R
    back: 6V
    grid:
      - stu
      - vab
      - wxy
    zones:
      {
        a: room,
        b: dark-room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
      }
    openings: [a-b]
    edge-openings:
      - { at: C2, side: east }
    doors:
      - { at: B2, side: west }
      - { at: C2, side: south }

  - id: 7R
    back: 7V
    grid:
      - stu
      - abv
      - wxy
    zones:
      {
        a: dark-room,
        b: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
      }
    openings: [a-b]
    edge-openings:
      - { at: A2, side: west }
    doors:
      - { at: A2, side: north }
      - { at: B2, side: east }

  - id: 8R
    back: 8V
    grid:
      - stu
      - abv
      - wxy
    zones:
      {
        a: dark-room,
        b: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
      }
    openings: [a-b]
    edge-openings:
      - { at: A2, side: west }
    doors:
      - { at: B2, side: north }
      - { at: B2, side: south }

  - id: 9R
    back: 9V
    grid:
      - stu
      - vaw
      - xyz
    zones:
      {
        a: dark-room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
        z: street,
      }
    doors:
      - { at: B2, side: west }
      - { at: B2, side: east }

  - id: 1V
    back: 1R
    grid:
      - sab
      - tcc
      - uvw
    zones:
      { a: dark-room, c: dark-room, b: room, s: street, t: street, u: street, v: street, w: street }
    openings: [a-b, a-c, b-c]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: C1, side: east }
      - { at: C2, side: east }
    doors:
      - { at: B2, side: west }

  - id: 2V
    back: 2R
    grid:
      - sab
      - tcc
      - uvw
    zones:
      { a: dark-room, b: dark-room, c: room, s: street, t: street, u: street, v: street, w: street }
    openings: [a-b, a-c, b-c]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: C1, side: east }
      - { at: C2, side: east }
    doors:
      - { at: B1, side: west }
      - { at: B2, side: south }

  - id: 3V
    back: 3R
    grid:
      - stu
      - abv
      - cdw
    zones:
      {
        a: room,
        d: room,
        b: dark-room,
        c: dark-room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
      }
    openings: [a-b, a-c, b-d, c-d]
    edge-openings:
      - { at: A2, side: west }
      - { at: A3, side: west }
      - { at: A3, side: south }
      - { at: B3, side: south }
    doors:
      - { at: A2, side: north }
      - { at: B2, side: east }

  - id: 4V
    back: 4R
    grid:
      - abs
      - cdt
      - uvw
    zones:
      {
        a: room,
        d: room,
        b: dark-room,
        c: dark-room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
      }
    openings: [a-b, a-c, b-d, c-d]
    edge-openings:
      - { at: A1, side: north }
      - { at: B1, side: north }
      - { at: A1, side: west }
      - { at: A2, side: west }
    doors:
      - { at: A2, side: south }
      - { at: B2, side: east }

  - id: 5V
    back: 5R
    grid:
      - aab
      - cdd
      - stu
    zones: { a: dark-room, b: dark-room, c: room, d: room, s: street, t: street, u: street }
    openings: [a-b, a-c, a-d, b-d, c-d]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A1, side: west }
      - { at: A2, side: west }
      - { at: C1, side: east }
      - { at: C2, side: east }
    doors:
      - { at: C2, side: south }

  - id: 6V
    back: 6R
    grid:
      - aab
      - cdd
      - stu
    zones: { a: dark-room, b: dark-room, c: room, d: room, s: street, t: street, u: street }
    openings: [a-b, a-c, a-d, b-d, c-d]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A1, side: west }
      - { at: A2, side: west }
      - { at: C1, side: east }
      - { at: C2, side: east }
    doors:
      - { at: A2, side: south }

  - id: 7V
    back: 7R
    grid:
      - sav
      - tbc
      - ude
    zones:
      {
        a: room,
        d: room,
        e: room,
        b: dark-room,
        c: dark-room,
        s: street,
        t: street,
        u: street,
        v: street,
      }
    openings: [a-b, b-c, b-d, d-e]
    edge-openings:
      - { at: B1, side: north }
      - { at: C2, side: east }
      - { at: C3, side: east }
      - { at: B3, side: south }
      - { at: C3, side: south }
    doors:
      - { at: B2, side: west }
      - { at: C2, side: north }

  - id: 8V
    back: 8R
    grid:
      - stu
      - abb
      - ccd
    zones: { a: room, b: room, c: dark-room, d: dark-room, s: street, t: street, u: street }
    openings: [a-b, a-c, b-c, b-d, c-d]
    edge-openings:
      - { at: A2, side: west }
      - { at: A3, side: west }
      - { at: C2, side: east }
      - { at: C3, side: east }
      - { at: A3, side: south }
      - { at: C3, side: south }
    doors:
      - { at: B2, side: north }

  - id: 9V
    back: 9R
    grid:
      - sab
      - tcb
      - udv
    zones:
      { a: room, c: room, b: dark-room, d: dark-room, s: street, t: street, u: street, v: street }
    openings: [a-b, a-c, b-c, c-d]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: C1, side: east }
      - { at: C2, side: east }
      - { at: B3, side: south }
    doors:
      - { at: B2, side: west }
      - { at: C2, side: south }
