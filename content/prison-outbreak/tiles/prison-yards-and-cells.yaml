format: 1
kind: tiles
id: prison-yards-and-cells
title: Prison yards and cells
provenance:
  source: secondary
  note: >-
    Model-read, once, from small published pictures. The grids keep neighbours and lines of sight,
    not the printed proportions. A cell is played as a room. Five cells side by side need a grid
    of 8 by 8, so a board with 7P, 8P, 12P or 13P has 8 cells to each tile.

faces:
  - id: 1P
    back: 15P
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. Barbed wire parts the yard from the streets. It is played as a
        wall, so it stops sight too.
    grid:
      - sttu
      - abbv
      - abbv
      - cddw
    zones:
      {
        a: alley,
        b: alley,
        c: alley,
        d: alley,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
      }
    names: { a: yard, b: yard with basketball hoop, c: yard, d: yard }
    walls: [a-s, b-t, b-v, d-w]
    edge-walls:
      - { at: A2, side: west }
      - { at: A3, side: west }
      - { at: A4, side: west }
    manholes: [t]

  - id: 2P
    back: 8P
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. Barbed wire parts the yard from the streets. It is played as a
        wall, so it stops sight too.
    grid:
      - cdds
      - abbt
      - abbt
      - wvvu
    zones:
      {
        a: alley,
        b: alley,
        c: alley,
        d: alley,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
      }
    names: { a: yard, b: yard with basketball hoop, c: yard, d: yard }
    walls: [a-w, b-t, b-v, d-s]
    edge-walls:
      - { at: A1, side: west }
      - { at: A2, side: west }
      - { at: A3, side: west }
    manholes: [t]

  - id: 7P
    back: 11P
    grid:
      - ppaaaass
      - ppbbbbss
      - qqbbbbtt
      - qqcccctt
      - qqcccctt
      - qqddddtt
      - rrdddduu
      - rreeeeuu
    zones:
      {
        a: room,
        b: room,
        c: room,
        d: room,
        e: room,
        p: alley,
        q: alley,
        r: alley,
        s: street,
        t: street,
        u: street,
      }
    names: { a: cell, b: cell, c: cell, d: cell, e: cell }
    openings:
      - { at: C1, side: west }
      - { at: C2, side: west }
      - { at: C4, side: west }
      - { at: C7, side: west }
      - { at: C8, side: west }

  - id: 8P
    back: 2P
    grid:
      - ssaaaapp
      - ssbbbbpp
      - ttbbbbqq
      - ttccccqq
      - ttccccqq
      - ttddddqq
      - uuddddrr
      - uueeeerr
    zones:
      {
        a: room,
        b: room,
        c: room,
        d: room,
        e: room,
        p: alley,
        q: alley,
        r: alley,
        s: street,
        t: street,
        u: street,
      }
    names: { a: cell, b: cell, c: cell, d: cell, e: cell }
    openings:
      - { at: F1, side: east }
      - { at: F2, side: east }
      - { at: F5, side: east }
      - { at: F7, side: east }
      - { at: F8, side: east }

  - id: 9P
    back: 13P
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. It shows the same picture as 10P, and has its grid.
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

  - id: 12P
    back: 3P
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. The control room has no gap towards the corridors of its own
        tile: missions lay a door on its wall.
    grid:
      - aaapppqq
      - aaapppqq
      - aaammbbc
      - nnmmmbbc
      - nnmmmbbc
      - nndddbbc
      - ooddddss
      - ooeeeess
    zones:
      {
        a: room,
        b: room,
        c: room,
        d: room,
        e: room,
        m: alley,
        "n": alley,
        o: alley,
        p: alley,
        q: alley,
        s: street,
      }
    names: { a: control room, b: cell, c: cell, d: cell, e: cell }
    openings:
      - { at: G3, side: north }
      - { at: H3, side: north }
      - { at: C7, side: west }
      - { at: C8, side: west }
    edge-openings:
      - { at: B1, side: north }
      - { at: A2, side: west }

  - id: 13P
    back: 9P
    grid:
      - abbccdde
      - abbccdde
      - ppqqqqrr
      - ppqqqqrr
      - ppqqqqrr
      - ppqqqqrr
      - fgghhiij
      - fgghhiij
    zones:
      {
        a: room,
        b: room,
        c: room,
        d: room,
        e: room,
        f: room,
        g: room,
        h: room,
        i: room,
        j: room,
        p: alley,
        q: alley,
        r: alley,
      }
    names:
      { a: cell, b: cell, c: cell, d: cell, e: cell, f: cell, g: cell, h: cell, i: cell, j: cell }
    openings:
      - { at: A2, side: south }
      - { at: B2, side: south }
      - { at: E2, side: south }
      - { at: G2, side: south }
      - { at: H2, side: south }
      - { at: A7, side: north }
      - { at: B7, side: north }
      - { at: E7, side: north }
      - { at: G7, side: north }
      - { at: H7, side: north }

  - id: 18P
    back: 10P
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
    names: { a: entry box with a desk, b: bloodied entry box, f: checkpoint with a fallen banner }
    manholes: [u]
