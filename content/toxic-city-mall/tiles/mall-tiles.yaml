format: 1
kind: tiles
id: mall-tiles
title: Mall tiles
provenance:
  source: secondary
  note: >-
    Model-read twice from published pictures, with the same result. The grids keep neighbours and
    lines of sight, not the printed proportions. Which faces share a tile is inferred from the
    published missions, none of which can use both sides of one.

faces:
  - id: 1M
    back: 8M
    provenance:
      source: secondary
      note: >-
        Model-read from published pictures. The mall entrance, between n and w, is read as open
        when no token covers it.
    grid:
      - sttu
      - aabv
      - aabv
      - mmnw
    zones:
      {
        a: room,
        b: room,
        m: alley,
        "n": alley,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
      }
    names: { a: clothes shop, b: bookshop }
    openings: [a-m, b-n, n-w]
    manholes: [t]

  - id: 2M
    back: 7M
    provenance:
      source: secondary
      note: >-
        Model-read from published pictures. The mall entrance, between m and s, is read as open
        when no token covers it.
    grid:
      - sttu
      - maav
      - nbbv
      - nbbw
    zones:
      {
        a: room,
        b: room,
        m: alley,
        "n": alley,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
      }
    names: { a: perfume shop, b: bakery }
    openings: [a-m, b-n, m-s]
    manholes: [t]

  - id: 3M
    back: 6M
    grid:
      - maas
      - maat
      - nbbt
      - nbbu
    zones: { a: room, b: room, m: alley, "n": alley, s: street, t: street, u: street }
    names: { a: burger restaurant, b: music shop }
    openings: [a-m, b-n]
    manholes: [t]

  - id: 4M
    back: 5M
    grid:
      - maas
      - maat
      - nbbt
      - nbbu
    zones: { a: room, b: room, m: alley, "n": alley, s: street, t: street, u: street }
    names: { a: shoe shop, b: toy shop }
    openings: [a-m, b-n]
    manholes: [t]

  - id: 5M
    back: 4M
    grid:
      - qppo
      - cbbn
      - cbbn
      - saam
    zones:
      { a: room, b: room, c: room, m: alley, "n": alley, o: alley, p: alley, q: alley, s: street }
    names: { a: clothes shop, b: sports shop, c: burnt-out shop }
    openings: [a-m, b-n, b-p, c-q]

  - id: 6M
    back: 3M
    grid:
      - oppq
      - nbbc
      - nbbc
      - mabs
    zones:
      { a: room, b: room, c: room, m: alley, "n": alley, o: alley, p: alley, q: alley, s: street }
    names: { a: ice-cream shop, b: diner, c: red-floored shop }
    openings: [a-m, b-n, b-p, c-q]

  - id: 7M
    back: 2M
    grid:
      - qppo
      - caan
      - caan
      - sbbm
    zones:
      { a: room, b: room, c: room, m: alley, "n": alley, o: alley, p: alley, q: alley, s: street }
    names: { a: reception, b: office, c: office }
    openings: [a-b, a-c, a-n, a-p]

  - id: 8M
    back: 1M
    grid:
      - sttu
      - zppv
      - zppv
      - yxxw
    zones:
      {
        p: street,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
        "y": street,
        z: street,
      }
    names: { p: car park }
    manholes: [x]
