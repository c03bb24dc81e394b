format: 1
kind: example
id: berserkers-shrug
title: Bullets bounce off
rule: berserkers
provenance: { source: secondary, note: The Zombicide wiki. }

position:
  board:
    tiles: [[7B]]
    zombies:
      - { zombie: walker, at: B1 }
      - { zombie: berserker-walker, at: B1 }
      - { zombie: runner, at: B1 }
  team:
    - { survivor: phil, at: A1, cards: [sub-mg, hatchet], xp: 7 }
dice: [5, 6, 6, 3]

steps:
  - say: Phil's Sub MG hits three times. The Walker dies, and the Berserker Walker soaks up the rest.
    do: { kind: ranged, with: sub-mg, at: B1 }
    expect: { zombies: { B1: { berserker-walker: 1, runner: 1 } } }
  - say: He walks up and kills it with a Hatchet.
    do:
      - { kind: move, to: B1 }
      - { kind: melee, with: hatchet, at: B1 }
      - { kind: zombie, zombie: berserker-walker }
    expect: { zombies: { B1: { runner: 1 } } }
