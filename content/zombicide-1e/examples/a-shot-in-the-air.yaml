format: 1
kind: example
id: a-shot-in-the-air
title: A shot at nobody
rule: ranged
position:
  board: { tiles: [[7B]] }
  team: [{ survivor: ned, at: B1, cards: [pistol] }]
dice: [5]
steps:
  - say: Ned fires down the empty street. The die hits nothing, and the Noise token is what he wanted.
    do: { kind: ranged, with: pistol, at: D1 }
    expect: { noise: { B1: 1 }, survivors: { ned: { actions: 2 } } }
