format: 1
kind: example
id: one-search
title: A free Search is still the only one
rule: search
provenance: { source: secondary, note: The rules as ultraboardgames.com reports them. }

position:
  board:
    tiles: [[7B]]
  team:
    - { survivor: ned, at: B2, cards: [pan] }
draws: { equipment: [water] }

steps:
  - say: Ned uses his free Search, and has all three Actions left.
    do: { kind: search }
    expect: { survivors: { ned: { actions: 3, cards: [pan, water] } } }
  - say: None of them can be another Search.
    refused: { answer: { kind: search }, rule: search }
