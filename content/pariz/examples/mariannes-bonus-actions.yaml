format: 1
kind: example
id: mariannes-bonus-actions
title: Marianne spends three Bonus Actions
rule: bonus-actions
provenance: { source: rulebook }
position:
  board: { tiles: [[9R]], start: A1 }
  team: [{ survivor: marianne, cards: [] }]
seating:
  campaign:
    milestones: [2, 5, 8]
    sheets: [{ survivor: marianne, cxp: 8, bonus-actions: 3 }]
steps:
  - say: Marianne has picked a Bonus Action three times. She spends two of them in one turn.
    do: [{ kind: bonus-action }, { kind: bonus-action }]
    expect: { survivors: { marianne: { actions: 5 } } }
  - say: She spends the third in the next round. They come back only when the mission ends.
    do: [{ kind: end-turn }, { kind: bonus-action }]
    refused: { answer: { kind: bonus-action }, rule: bonus-actions }
    expect: { survivors: { marianne: { actions: 4 } } }
