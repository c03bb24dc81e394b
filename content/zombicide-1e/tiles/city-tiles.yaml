format: 1
kind: tiles
id: city-tiles
title: City tiles
provenance:
  source: secondary
  note: >-
    Model-read from published pictures. The grids keep neighbours and lines of sight, not the
    printed proportions. Which faces share a tile is inferred from the published missions, none
    of which can use both sides of one.

faces:
  - id: 1B
    back: 3B
    grid:
      - sttu
      - aaav
      - aaav
      - bccw
    zones: { a: room, b: room, c: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: living room, b: kitchen, c: bedroom }
    openings: [a-b, a-c, b-c]
    edge-openings:
      - { at: A2, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 1C
    back: 3C
    grid:
      - sttu
      - aaav
      - aaav
      - bccw
    zones: { a: room, b: room, c: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: living room, b: bedroom, c: kitchen }
    openings: [a-b, a-c, b-c]
    edge-openings:
      - { at: A2, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 2B
    back: 6B
    grid:
      - abbs
      - cddt
      - cddt
      - wvvu
    zones:
      { a: room, b: room, c: room, d: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: bathroom, b: living room, c: child's room, d: bedroom }
    openings: [a-b, a-c, b-d, c-d]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A1, side: west }
      - { at: A3, side: west }
    manholes: [t]

  - id: 2C
    back: 6C
    grid:
      - sttu
      - abbv
      - abbv
      - cddw
    zones:
      { a: room, b: room, c: room, d: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: living room, b: bedroom, c: bathroom, d: child's room }
    openings: [a-b, a-c, b-d, c-d]
    edge-openings:
      - { at: A2, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 3B
    back: 1B
    grid:
      - abbs
      - acct
      - ccct
      - cccu
    zones: { a: room, b: room, c: room, s: street, t: street, u: street }
    names: { a: toilets, b: reception, c: garage }
    openings: [a-b, a-c, b-c]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A1, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 3C
    back: 1C
    grid:
      - abbs
      - acct
      - ccct
      - cccu
    zones: { a: room, b: room, c: room, s: street, t: street, u: street }
    names: { a: toilets, b: reception, c: garage }
    openings: [a-b, a-c, b-c]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A1, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 4B
    back: 5B
    grid:
      - aabs
      - aabt
      - aadt
      - ccdu
    zones: { a: room, b: room, c: room, d: room, s: street, t: street, u: street }
    names: { a: surgery, b: entrance hall, c: waiting room, d: office }
    openings: [a-b, a-c, a-d, b-d, c-d]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A1, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 4C
    back: 5C
    grid:
      - sbaa
      - tbaa
      - tdaa
      - udcc
    zones: { a: room, b: room, c: room, d: room, s: street, t: street, u: street }
    names: { a: kitchen, b: entrance hall, c: card room, d: office }
    openings: [a-b, a-c, a-d, b-d, c-d]
    edge-openings:
      - { at: B1, side: north }
      - { at: D1, side: north }
      - { at: D1, side: east }
      - { at: D4, side: east }
      - { at: B4, side: south }
      - { at: D4, side: south }
    manholes: [t]

  - id: 4D
    back: 5D
    grid:
      - ccds
      - aadt
      - aabt
      - aabu
    zones: { a: room, b: room, c: room, d: room, s: street, t: street, u: street }
    names: { a: office, b: short archive room, c: meeting room, d: long archive room }
    openings: [a-b, a-c, a-d, b-d, c-d]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A1, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 4E
    back: 5E
    grid:
      - aabs
      - aabt
      - aadt
      - ccdu
    zones: { a: room, b: room, c: room, d: room, s: street, t: street, u: street }
    names: { a: office, b: short archive room, c: meeting room, d: long archive room }
    openings: [a-b, a-c, a-d, b-d, c-d]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A1, side: west }
      - { at: A4, side: west }
      - { at: A4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 5B
    back: 4B
    grid:
      - sttu
      - xaav
      - xaav
      - ybbw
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
    names: { a: grocery, b: stockroom }
    openings: [a-b]
    edge-openings:
      - { at: B4, side: south }
      - { at: C4, side: south }
    manholes: [v]

  - id: 5C
    back: 4C
    grid:
      - sbbv
      - taaw
      - taaw
      - uyyx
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
    names: { a: wrecked front room, b: wrecked back room }
    openings: [a-b]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
    manholes: [t]

  - id: 5D
    back: 4D
    grid:
      - sbbv
      - taaw
      - taaw
      - uyyx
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
    names: { a: bathroom, b: locker room }
    openings: [a-b]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
    manholes: [t]

  - id: 5E
    back: 4E
    grid:
      - sttu
      - baav
      - baav
      - yxxw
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
    names: { a: grocery, b: stockroom }
    openings: [a-b]
    edge-openings:
      - { at: A2, side: west }
      - { at: A3, side: west }
    manholes: [x]

  - id: 5F
    back: 7B
    grid:
      - sttu
      - xaav
      - xaav
      - ybbw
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
    names: { a: bathroom, b: back room }
    openings: [a-b]
    edge-openings:
      - { at: B4, side: south }
      - { at: C4, side: south }
    manholes: [v]

  - id: 6B
    back: 2B
    grid:
      - saav
      - tbbw
      - tbbw
      - ubbx
    zones: { a: room, b: room, s: street, t: street, u: street, v: street, w: street, x: street }
    names: { a: toilets, b: diner }
    openings: [a-b]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: B4, side: south }
      - { at: C4, side: south }
    manholes: [w]

  - id: 6C
    back: 2C
    grid:
      - saav
      - tbbw
      - tbbw
      - ubbx
    zones: { a: room, b: room, s: street, t: street, u: street, v: street, w: street, x: street }
    names: { a: toilets, b: diner }
    openings: [a-b]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: B4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 7B
    back: 5F
    grid:
      - sttu
      - zaav
      - zaav
      - yxxw
    zones:
      {
        a: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
        z: street,
      }
    names: { a: utility room }
    manholes: [v]
