format: 1
kind: example
id: a-hulk-falls
title: Tam fells a Hulk
of: the-yard
seating: { survivors: [tam], achievements: [light] }
dice: [4]
steps:
  - say: The achievement gives 2 points. Tam whistles and steps into the mud, which takes 2 actions to leave.
    do: [{ kind: special, rule: whistle }, { kind: move, to: B1 }]
    refused: { answer: { kind: move, to: A1 }, rule: actions }
    expect:
      noise: { C1: 2 }
      survivors: { tam: { at: B1, xp: 2, actions: 1, cards: [club, club] } }
  - say: The Hulk covers two zones with a move.
    do: { kind: end-turn }
    expect: { zombies: { A1: { hulk: 1 } } }
  - say: A 4 hits, and Heavy raises the Club's damage to 2.
    do: [{ kind: move, to: A1 }, { kind: melee, with: club, at: A1 }]
    expect: { result: won, survivors: { tam: { xp: 5 } } }
