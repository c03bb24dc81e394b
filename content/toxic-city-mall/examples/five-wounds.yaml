format: 1
kind: example
id: five-wounds
title: A Zombivor takes some killing
rule: zombivors
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, count: 4, at: B1 }]
  team:
    - { survivor: derek, at: B1, cards: [], xp: 7, zombivor: true }

steps:
  - say: Zombivor Derek is at Yellow, yet has only three Actions. Four Walkers surround him.
    expect: { survivors: { derek: { zombivor: true, actions: 3 } } }
  - say: They give him four Wounds, and he is still on his feet.
    do: { kind: end-turn }
    expect: { survivors: { derek: { status: standing, wounds: 4 } } }
  - say: The fifth Wound kills him.
    do: { kind: end-turn }
    expect: { survivors: { derek: { status: dead, wounds: 5 } } }
