format: 1
kind: example
id: starting-deal
title: The starting deal
rule: setup
provenance: { source: secondary, note: Forum answers (zombicide12.rssing.com). }

position:
  board:
    tiles: [[7B]]
    start: B1
seating: { survivors: [amy, doug, josh, ned, wanda] }

steps:
  - say: Five Survivors are dealt a card each, at random. Beside the Crowbar, Fire Axe and Pistol, that takes two Pans.
    expect:
      holds:
        - cards: { which: crowbar, exactly: 1 }
        - cards: { which: fire-axe, exactly: 1 }
        - cards: { which: pistol, exactly: 1 }
        - cards: { which: pan, exactly: 2 }
        - survivors: { who: { holding: weapon }, exactly: 5 }
