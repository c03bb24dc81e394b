format: 1
kind: tiles
id: rue-morgue-tiles
title: Rue Morgue tiles
provenance:
  source: secondary
  note: >-
    Model-read, once, from small published pictures. The grids keep neighbours and lines of sight,
    not the printed proportions. Hospital corridors are played as alleys, and the plots of a camp
    as open ground. Tents are not played.

faces:
  - id: 1R
    back: 1V
    grid:
      - sttu
      - abbv
      - abbv
      - xccw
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
    names: { a: potting room, b: florist, c: office }
    openings: [a-b, b-c]
    edge-openings:
      - { at: B4, side: south }
      - { at: C4, side: south }
      - { at: A2, side: west }
      - { at: A3, side: west }
    manholes: [v]

  - id: 1V
    back: 1R
    grid:
      - ennd
      - rqqp
      - rqqp
      - cbba
    zones: { a: room, b: room, c: room, d: room, e: room, "n": alley, p: alley, q: alley, r: alley }
    names: { a: ward, b: dark ward, c: ward, d: ward, e: locker room }
    openings: [a-p, b-q, c-r, d-p, e-r]
    edge-openings:
      - { at: A1, side: north }
      - { at: D1, side: north }
      - { at: D1, side: east }
      - { at: D4, side: east }
      - { at: A4, side: south }
      - { at: D4, side: south }
      - { at: A1, side: west }
      - { at: A4, side: west }

  - id: 2R
    back: 2V
    grid:
      - xaas
      - dbbt
      - dbbt
      - dccu
    zones: { a: room, b: room, c: room, d: room, s: street, t: street, u: street, x: street }
    names: { a: burnt room, b: gallery with a fallen statue, c: gallery, d: red bedroom }
    openings: [a-b, b-c, b-d, c-d]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: A4, side: south }
      - { at: C4, side: south }
      - { at: A2, side: west }
      - { at: A4, side: west }
    manholes: [t]

  - id: 2V
    back: 2R
    grid:
      - ennd
      - cqqp
      - cqqp
      - sbba
    zones:
      { a: room, b: room, c: room, d: room, e: room, "n": alley, p: alley, q: alley, s: street }
    names: { a: ward, b: pharmacy, c: locker room, d: office, e: ward }
    openings: [a-p, b-q, c-q, d-p, e-n]
    edge-openings:
      - { at: A1, side: north }
      - { at: D1, side: north }
      - { at: D1, side: east }
      - { at: D4, side: east }
      - { at: B4, side: south }
      - { at: D4, side: south }
      - { at: A1, side: west }
      - { at: A3, side: west }

  - id: 3R
    back: 3V
    grid:
      - daas
      - ebbt
      - ebbt
      - xccu
    zones:
      { a: room, b: room, c: room, d: room, e: room, s: street, t: street, u: street, x: street }
    names: { a: red-floored room, b: squat, c: squat, d: graffiti room, e: bathroom }
    openings: [a-b, a-d, b-c, b-e]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: B4, side: south }
      - { at: C4, side: south }
      - { at: A1, side: west }
      - { at: A3, side: west }

  - id: 3V
    back: 3R
    grid:
      - ccdd
      - ppqq
      - ppqq
      - saab
    zones: { a: room, b: room, c: room, d: room, p: alley, q: alley, s: street }
    names: { a: ward, b: pharmacy, c: locker room, d: morgue }
    openings: [a-p, b-q, c-p, d-q]
    walls: [p-s]
    edge-openings:
      - { at: A1, side: north }
      - { at: D1, side: north }
      - { at: D1, side: east }
      - { at: D4, side: east }
      - { at: B4, side: south }
      - { at: D4, side: south }
      - { at: A1, side: west }

  - id: 4R
    back: 4V
    grid:
      - wvvs
      - caat
      - caat
      - xbbu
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
    names: { a: greengrocer, b: cold room, c: stockroom }
    openings: [a-b, a-c]
    edge-openings:
      - { at: B4, side: south }
      - { at: C4, side: south }
      - { at: A2, side: west }
      - { at: A3, side: west }
    manholes: [t]

  - id: 4V
    back: 4R
    grid:
      - baas
      - qppt
      - qppt
      - dccu
    zones:
      { a: room, b: room, c: room, d: room, p: alley, q: alley, s: street, t: street, u: street }
    names: { a: reception, b: waiting room, c: store with a bed, d: locker room }
    openings: [a-p, b-q, c-p, d-q]
    walls: [p-t]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A4, side: south }
      - { at: C4, side: south }
      - { at: A1, side: west }
      - { at: A4, side: west }
    manholes: [t]

  - id: 5R
    back: 5V
    grid:
      - wvvs
      - xaat
      - xaat
      - ybbu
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
    names: { a: shop, b: back room with a piano }
    openings: [a-b]
    edge-openings:
      - { at: B4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 5V
    back: 5R
    grid:
      - dddc
      - rqqp
      - rqqp
      - bnna
    zones: { a: room, b: room, c: room, d: room, "n": alley, p: alley, q: alley, r: alley }
    names: { a: ward, b: ward, c: locker room, d: operating room }
    openings: [a-n, b-n, c-p, d-r]
    edge-openings:
      - { at: A1, side: north }
      - { at: D1, side: north }
      - { at: D1, side: east }
      - { at: D4, side: east }
      - { at: A4, side: south }
      - { at: D4, side: south }
      - { at: A1, side: west }
      - { at: A4, side: west }

  - id: 6R
    back: 6V
    grid:
      - vaas
      - wbbt
      - wbbt
      - xccu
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
    names: { a: warehouse bay A, b: warehouse bay B, c: warehouse bay C }
    openings: [a-b, b-c]
    edge-openings:
      - { at: B1, side: north }
      - { at: C1, side: north }
      - { at: B4, side: south }
      - { at: C4, side: south }
    manholes: [t]

  - id: 6V
    back: 6R
    grid:
      - sttu
      - bddv
      - bddv
      - accw
    zones:
      { a: room, b: room, c: room, d: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: ward, b: office, c: office, d: wrecked locker room }
    openings: [a-b, a-c, b-d, c-d]
    edge-openings:
      - { at: A4, side: south }
      - { at: C4, side: south }
      - { at: A2, side: west }
      - { at: A4, side: west }
    manholes: [v]

  - id: 7R
    back: 7V
    grid:
      - daas
      - dbbt
      - ebbt
      - eccu
    zones: { a: room, b: room, c: room, d: room, e: room, s: street, t: street, u: street }
    names: { a: bare room with a stove, b: games room, c: toilet, d: wargame room, e: games room }
    openings: [a-b, a-d, b-c, b-d, b-e, c-e, d-e]
    edge-openings:
      - { at: A1, side: north }
      - { at: C1, side: north }
      - { at: A4, side: south }
      - { at: C4, side: south }
      - { at: A1, side: west }
      - { at: A4, side: west }
    manholes: [t]

  - id: 7V
    back: 7R
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. One published mission splits the large plot in two with tents.
        Here it is one zone.
    grid:
      - wvvu
      - dcct
      - dcct
      - xaas
    zones:
      {
        a: park,
        c: park,
        d: park,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
      }
    names: { a: tent plot, c: large plot, d: ground with a water tank, x: bare corner }
    manholes: [v]

  - id: 8R
    back: 8V
    grid:
      - sttu
      - bccv
      - bccv
      - accw
    zones: { a: room, b: room, c: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: bathroom, b: study, c: living room }
    openings: [a-b, a-c, b-c]
    edge-openings:
      - { at: A4, side: south }
      - { at: C4, side: south }
      - { at: A2, side: west }
      - { at: A4, side: west }
    manholes: [v]

  - id: 8V
    back: 8R
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. One published mission splits the large plot in two with tents.
        Here it is one zone.
    grid:
      - yffu
      - beet
      - beet
      - xdds
    zones:
      {
        b: park,
        d: park,
        e: park,
        f: park,
        s: street,
        t: street,
        u: street,
        x: street,
        "y": street,
      }
    names:
      {
        b: ground with barrels,
        d: tent plot,
        e: large plot,
        f: tent plot,
        x: bare corner,
        "y": bare corner,
      }
    manholes: [t]

  - id: 9R
    back: 9V
    provenance:
      source: secondary
      note: >-
        Model-read from a picture. The helipad is played as one outdoor zone, with walls where its
        rim has a rail.
    grid:
      - uvvw
      - thhh
      - thhh
      - shhh
    zones: { h: alley, s: street, t: street, u: street, v: street, w: street }
    names: { h: helipad }
    walls: [h-s, h-t, h-v, h-w]
    edge-walls:
      - { at: D3, side: east }
      - { at: C4, side: south }
    manholes: [v]

  - id: 9V
    back: 9R
    grid:
      - yffu
      - begt
      - begt
      - xdds
    zones:
      {
        b: park,
        d: park,
        e: park,
        f: park,
        g: park,
        s: street,
        t: street,
        u: street,
        x: street,
        "y": street,
      }
    names:
      {
        b: tent plot,
        d: tent plot,
        e: tent plot,
        f: tent plot,
        g: ground with two concrete blocks,
        x: bare corner,
        "y": bare corner,
      }
    manholes: [t]
