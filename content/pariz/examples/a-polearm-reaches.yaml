format: 1
kind: example
id: a-polearm-reaches
title: A Polearm reaches the next zone
rule: polearms
provenance: { source: rulebook, note: The rule is printed; the position is ours. }
position:
  board:
    tiles: [[garden]]
    faces:
      - id: garden
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    start: A2
    zombies: [{ zombie: walker, at: [B2, C2] }, { zombie: runner, at: B2 }]
  team: [{ survivor: fred, cards: [flagpole] }, { survivor: louise, at: B2, cards: [] }]
dice: [5, 2]
steps:
  - say: Fred's Flagpole cannot reach two zones away.
    refused: { answer: { kind: melee, with: flagpole, at: C2 }, rule: melee }
  - say: >-
      It does reach Louise's zone. This is still melee, so he picks the Runner, and his miss spares
      her.
    do: [{ kind: melee, with: flagpole, at: B2 }, { kind: zombie, zombie: runner }]
    expect: { zombies: { B2: { walker: 1 } }, survivors: { louise: { wounds: 0 } } }
