format: 1
kind: example
id: a-snipers-spare-hit
title: A Sniper may hit anyone
rule: friendly-fire
position:
  board: { tiles: [[7B]], zombies: [{ zombie: fatty, at: D1, alone: true }] }
  team:
    - { survivor: ned, at: B1, cards: [pistol], skills: [sniper] }
    - { survivor: amy, at: D1, cards: [] }
dice: [5, 5]
steps:
  - say: Ned's Pistol cannot hurt the Fatty beside Amy. As a Sniper, he lets the hit go to waste.
    do: [{ kind: ranged, with: pistol, at: D1 }, { kind: decline }]
    expect: { survivors: { amy: { wounds: 0 } } }
  - say: He could as well give it to Amy, if he had a reason.
    do: [{ kind: ranged, with: pistol, at: D1 }, { kind: survivor, survivor: amy }]
    expect: { survivors: { amy: { wounds: 1 } } }
