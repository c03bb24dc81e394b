format: 1
kind: example
id: freds-cxp
title: Fred reaches a milestone
rule: campaign-skills
provenance: { source: rulebook }
position:
  board:
    tiles: [[9R]]
    start: A1
    objectives: [{ id: supplies, at: A1, xp: 5 }]
    zombies: [{ zombie: walker, at: B1 }]
  clock: 22
  team: [{ survivor: fred, xp: 14, cards: [pistol-r51] }]
seating:
  campaign:
    milestones: [2]
    skills: [night-fighter]
    sheets: [{ survivor: fred, cxp: 1 }]
dice: [5]
steps:
  - say: Fred has 1 CXP from the first mission. In the second he reaches Orange again, and has 2.
    do: [{ kind: take-objective, objective: supplies }, { kind: skill, skill: tough }]
    expect:
      events: [{ kind: cxp-awarded, survivor: fred, amount: 1 }]
  - say: The milestone offers a Bonus Action or a Campaign Skill. He takes Night Fighter.
    do: { kind: skill, skill: night-fighter }
    expect:
      survivors: { fred: { skills: [lifesaver, extra-action, tough, night-fighter] } }
  - say: It works at once. Though it is night, his 5 is a hit.
    do: { kind: ranged, with: pistol-r51, at: B1 }
    expect: { zombies: { B1: {} } }
