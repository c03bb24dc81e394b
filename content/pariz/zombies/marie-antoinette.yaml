format: 1
kind: zombies
id: pariz-zombies
title: PariZ zombies
provenance: { source: rulebook }

zombies:
  - id: marie-antoinette
    name: Marie Antoinette
    text: >-
      She wounds every survivor in a zone that she walks into, and returns for as long as the
      Guillotine stands.
    figures: 1
    priority: 4
    traits: [wounds-on-entry, guillotined]
