format: 1
kind: example
id: sixes-roll-on
title: Sixes roll on
rule: skills
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B]]
    zombies: [{ zombie: walker, count: 4, at: B1 }]
  team:
    - { survivor: phil, at: A1, cards: [pistol, plenty-of-bullets], skills: [roll-6-die-ranged] }
dice: [2, 6, 6, 4]

steps:
  - say: Phil's Pistol misses. Any re-roll must come before the extra dice, so he decides now.
    do: { kind: ranged, with: pistol, at: B1 }
  - say: He rolls again and gets a 6. That earns a die, which is another 6 and earns a 4. Three Walkers fall.
    do: { kind: accept }
    expect: { zombies: { B1: { walker: 1 } } }
