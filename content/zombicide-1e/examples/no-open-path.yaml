format: 1
kind: example
id: no-open-path
title: Cut off from the noise
rule: no-path
provenance: { source: secondary, note: Official FAQ 1.0. }

position:
  board:
    tiles: [[7B]]
    doors: [{ at: B2, side: north }]
    zombies: [{ zombie: walker, at: A1 }]
  team:
    - { survivor: doug, at: B2, cards: [pan] }
    - { survivor: phil, at: B4, cards: [pan] }

steps:
  - say: Doug makes a racket behind a closed door. Phil keeps quiet in the street, out of sight.
    do: [{ kind: make-noise }, { kind: make-noise }, { kind: end-turn }]
  - say: The Walker has no way to Doug, so it goes for Phil, whom it can reach.
    do: { kind: end-turn }
    expect: { zombies: { A2: { walker: 1 }, B1: {} } }
