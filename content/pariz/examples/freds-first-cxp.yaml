format: 1
kind: example
id: freds-first-cxp
title: Fred earns his first CXP
rule: cxp
provenance: { source: rulebook }
position:
  board:
    tiles: [[9R]]
    start: A1
    objectives: [{ id: supplies, at: A1, xp: 5 }]
  team: [{ survivor: fred, xp: 14, cards: [] }]
seating: { campaign: { milestones: [2], skills: [night-fighter] } }
steps:
  - say: In the first mission Fred reaches Orange, which earns 1 CXP. That is short of a milestone.
    do: [{ kind: take-objective, objective: supplies }, { kind: skill, skill: tough }]
    refused: { answer: { kind: bonus-action }, rule: bonus-actions }
    expect:
      events: [{ kind: cxp-awarded, survivor: fred, amount: 1 }]
      survivors: { fred: { actions: 3, skills: [lifesaver, extra-action, tough] } }
