format: 1
kind: example
id: ultrared-laps
title: Elsa goes round again
rule: ultrared
provenance: { source: rulebook }

position:
  modes: [ultrared]
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, at: B1 }]
  team:
    - { survivor: elsa, at: B1, cards: [baseball-bat], xp: 42, skills: [slippery] }
  special-rules:
    - id: to-orange
      title: Nineteen kills later
      action: { label: Skip ahead to Orange, cost: 0 }
      times: always
      then: [{ give-xp: { to: elsa, amount: 19 } }]
    - id: to-red
      title: Twenty-four kills later
      action: { label: Skip ahead to Red, cost: 0 }
      times: always
      then: [{ give-xp: { to: elsa, amount: 24 } }]
dice: [5]

steps:
  - say: Elsa's 43rd point takes her to Red. She picks a free Combat Action, and her tracker starts over.
    do: [{ kind: melee, with: baseball-bat, at: B1 }, { kind: skill, skill: free-combat }]
    expect: { survivors: { elsa: { skills: [break-in, extra-action, slippery, free-combat] } } }
  - say: On her second lap, Yellow has nothing left to give. Orange gives its other Skill. She is still at Red.
    do: { kind: special, rule: to-orange }
    expect:
      survivors: { elsa: { skills: [break-in, extra-action, slippery, free-combat, free-ranged] } }
      holds: [{ danger: red }]
  - say: At Red she has two Skills left to choose from, and takes the free Move.
    do: [{ kind: special, rule: to-red }, { kind: skill, skill: free-move }]
  - say: Her third lap gives nothing at Orange.
    do: { kind: special, rule: to-orange }
    expect: { no-events: [{ kind: skill-gained }] }
  - say: At Red it gives the last Skill on her card.
    do: { kind: special, rule: to-red }
    expect: { events: [{ kind: skill-gained, skill: two-zones-per-move }] }
  - say: From now on, each Orange and each Red offers any Skill without a blank in its name.
    do: { kind: special, rule: to-orange }
    refused: { answer: { kind: skill, skill: starts-with-pistol }, rule: skills }
  - say: On this lap she takes Sniper and Lucky.
    do:
      - { kind: skill, skill: sniper }
      - { kind: special, rule: to-red }
      - { kind: skill, skill: lucky }
    expect:
      { events: [{ kind: skill-gained, skill: sniper }, { kind: skill-gained, skill: lucky }] }
