format: 1
kind: tiles
id: angry-neighbors-tiles
title: Angry Neighbors tiles
provenance:
  source: secondary
  note: >-
    Model-read, once, from small published pictures. The grids keep neighbours and lines of sight,
    not the printed proportions. A hole is played as an ordinary room: nobody falls into it.

faces:
  - id: 10R
    back: 10V
    grid:
      - saav
      - thhw
      - thhw
      - ubbx
    zones:
      {
        a: room,
        b: room,
        h: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
      }
    names: { a: store of pipes and cable, b: room with a tarpaulin, h: hole }
    openings: [a-h, b-h]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: B4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 10V
    back: 10R
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. Planks join the landing to the stairwell and to the bathroom.
        They are not played.
    grid:
      - saat
      - bhhc
      - bhhc
      - deef
    zones: { a: room, b: room, c: room, d: room, e: room, f: room, h: room, s: street, t: street }
    names:
      { a: landing, b: stairwell, c: bathroom, d: box room, e: hallway, f: collapsed room, h: hole }
    openings: [a-h, b-d, b-h, c-f, c-h, d-e, e-f, e-h]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: D2, side: east }
      - { at: D4, side: east }
      - { at: A4, side: south }
      - { at: D4, side: south }
      - { at: A2, side: west }
      - { at: A4, side: west }

  - id: 11R
    back: 11V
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
    names: { a: stockroom, b: gun shop }
    openings: [a-b]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
    manholes: [u]

  - id: 11V
    back: 11R
    grid:
      - xaas
      - bcct
      - bcct
      - wvvu
    zones:
      {
        a: room,
        b: room,
        c: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
      }
    names: { a: pet shop back room, b: pet shop aisle, c: pet shop }
    openings: [a-c, b-c]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: A2, side: west }
      - { at: A3, side: west }
    manholes: [v]

  - id: 12R
    back: 12V
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. Planks join the two rooms across the hole. They are not played.
    grid:
      - saax
      - thhb
      - thhb
      - uvvw
    zones:
      {
        a: room,
        b: room,
        h: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
      }
    names: { a: sitting room, b: wrecked room, h: hole }
    openings: [a-h, b-h]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: D2, side: east }
      - { at: D3, side: east }
    manholes: [t]

  - id: 12V
    back: 12R
    grid:
      - haaa
      - haaa
      - haaa
      - sbbc
    zones: { a: room, b: room, c: room, h: room, s: street }
    names: { a: bar, b: toilets, c: kitchen, h: hole }
    openings: [a-b, a-c, a-h, b-c]
    edge-openings:
      - { at: A1, side: north }
      - { at: D1, side: north }
      - { at: D1, side: east }
      - { at: D4, side: east }
      - { at: B4, side: south }
      - { at: D4, side: south }
      - { at: A1, side: west }
      - { at: A2, side: west }
      - { at: A3, side: west }
