format: 1
kind: example
id: sight-beats-noise
title: Sight beats noise
rule: zombie-move
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    zombies: [{ zombie: walker, at: A1 }]
  team: [{ survivor: doug, at: C1, cards: [] }, { survivor: ned, at: B3, cards: [] }]
steps:
  - say: Doug waits in silence, in plain view of the Walker.
    do: { kind: end-turn }
  - say: Ned makes a din round the corner. The Walker goes for the man it can see all the same.
    do: [{ kind: make-noise }, { kind: make-noise }, { kind: end-turn }]
    expect: { zombies: { B1: { walker: 1 }, A2: {} } }
