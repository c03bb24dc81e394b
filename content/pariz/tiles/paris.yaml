format: 1
kind: tiles
id: paris-tiles
title: PariZ streets and gardens
provenance:
  source: stand-in
  note: >-
    The printed faces are not known. These are ours, and share only their ids with the tiles in
    the box.

faces:
  # Laid side by side, 29R and 30R make the tower. No straight line joins its top to the ground.
  - id: 29R
    back: 29V
    title: The Eiffel Tower, west
    grid:
      - stt
      - vab
      - wxx
    zones: { a: dark-room, b: room, s: park, t: park, v: park, w: park, x: park }
    names: { a: west stairs, b: top of the tower }
    openings: [a-b, a-v]
    edge-openings:
      - { at: C2, side: east }

  - id: 30R
    back: 30V
    title: The Eiffel Tower, east
    grid:
      - tts
      - bav
      - xxw
    zones: { a: dark-room, b: room, s: park, t: park, v: park, w: park, x: park }
    names: { a: east stairs, b: top of the tower }
    openings: [a-b, a-v]
    edge-openings:
      - { at: A2, side: west }

  - id: 31R
    back: 31V
    title: Lawns
    grid:
      - aab
      - cdb
      - cee
    zones: { a: park, b: park, c: park, d: park, e: park }
    names: { d: bandstand }

  - id: 32R
    back: 32V
    title: A hedged walk
    grid:
      - abc
      - adc
      - eef
    zones: { a: park, b: park, c: park, d: park, e: park, f: park }
    names: { d: fountain }
    walls: [a-d, c-d]

  - id: 33R
    back: 33V
    title: A garden kiosk
    grid:
      - aab
      - ckb
      - cdd
    zones: { a: park, b: park, c: park, d: park, k: room }
    names: { k: kiosk }
    doors:
      - { at: B2, side: south }

  - id: 34R
    back: 34V
    title: An esplanade
    grid:
      - kma
      - bba
      - cdd
    zones: { a: park, b: park, c: park, d: park, k: dark-room, m: room }
    names: { k: office, m: ticket hall }
    openings: [k-m]
    doors:
      - { at: B1, side: south }

  - id: 35R
    back: 35V
    title: A row of shops
    grid:
      - sav
      - tbw
      - ucx
    zones:
      {
        a: room,
        b: dark-room,
        c: room,
        s: street,
        t: street,
        u: street,
        v: street,
        w: street,
        x: street,
      }
    names: { a: bakery, b: stairwell, c: pharmacy }
    openings: [a-b, b-c]
    doors:
      - { at: B1, side: west }
      - { at: B3, side: east }

  - id: 29V
    back: 29R
    title: The old church
    grid:
      - abs
      - cbt
      - uvw
    zones:
      { a: dark-room, b: room, c: dark-room, s: street, t: street, u: street, v: street, w: street }
    names: { a: crypt, b: nave, c: vestry }
    openings: [a-b, b-c]
    doors:
      - { at: B1, side: east }
      - { at: B2, side: south }

  - id: 30V
    back: 30R
    title: A café and a bookshop
    grid:
      - saa
      - tbc
      - uvw
    zones: { a: dark-room, b: room, c: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: bookshop, b: café, c: kitchen }
    openings: [a-b, b-c]
    doors:
      - { at: B2, side: west }
      - { at: C2, side: south }

  - id: 34V
    back: 34R
    title: A wine merchant's
    grid:
      - stu
      - vab
      - wcc
    zones: { a: room, b: dark-room, c: room, s: street, t: street, u: street, v: street, w: street }
    names: { a: shop, b: cellar, c: storeroom }
    openings: [a-b, a-c]
    doors:
      - { at: B2, side: north }
      - { at: B3, side: west }

  - id: 35V
    back: 35R
    title: A mansion and its walled garden
    grid:
      - abg
      - ccg
      - eef
    zones: { a: dark-room, b: dark-room, c: room, e: park, f: park, g: park }
    names: { a: study, b: gallery, c: hall, g: walled garden }
    openings: [b-c]
    walls: [f-g]
    doors:
      - { at: A1, side: east }
      - { at: A2, side: south }
      - { at: C2, side: south }
