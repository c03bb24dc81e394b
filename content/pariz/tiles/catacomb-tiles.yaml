format: 1
kind: tiles
id: catacomb-tiles
title: Catacomb tiles
provenance:
  source: stand-in
  note: >-
    The printed faces are not known. Ours have what the rulebook describes: corridors that reach the
    edges, chambers without doors, and six symbols.

# Symbols 1 to 3 lie where corridors reach the edge, and 4 to 6 in chambers.
faces:
  - id: 31V
    title: The crossing
    provenance: { source: stand-in, note: The printed face is not known. }
    grid: [anb, wxe, csd]
    zones:
      {
        n: corridor,
        w: corridor,
        x: corridor,
        e: corridor,
        s: corridor,
        a: chamber,
        b: chamber,
        c: chamber,
        d: chamber,
      }
    openings: [a-n, b-e, d-s, c-w]
    symbols: [n, e, s, a, b, c]

  - id: 32V
    title: The chapel
    provenance: { source: stand-in, note: The printed face is not known. }
    grid: [aab, wxe, csd]
    zones:
      {
        w: corridor,
        x: corridor,
        e: corridor,
        s: corridor,
        a: chamber,
        b: chamber,
        c: chamber,
        d: chamber,
      }
    openings: [a-x, b-e, c-s, d-e]
    symbols: [w, e, s, a, d, c]

  - id: 33V
    title: The ossuary
    provenance: { source: stand-in, note: The printed face is not known. }
    grid: [anb, woe, ccd]
    zones:
      {
        n: corridor,
        w: corridor,
        e: corridor,
        o: chamber,
        a: chamber,
        b: chamber,
        c: chamber,
        d: chamber,
      }
    openings: [o-n, o-w, o-e, a-w, b-n, c-w, d-e]
    symbols: [n, w, e, o, c, b]
