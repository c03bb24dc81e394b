format: 1
kind: example
id: two-shotgun-blasts
title: Two blasts of a Shotgun
rule: targeting-priority
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: A1
    zombies:
      - { zombie: brute, at: B1 }
      - { zombie: walker, count: 2, at: B1 }
      - { zombie: runner, count: 2, at: B1 }
  team: [{ survivor: doug, cards: [shotgun] }]
dice: [4, 5, 6, 4]
steps:
  - say: The first two hits take the Brute and one Walker.
    do: { kind: ranged, with: shotgun, at: B1 }
    expect: { zombies: { B1: { walker: 1, runner: 2 } } }
  - say: The next two take the other Walker and one Runner.
    do: { kind: ranged, with: shotgun, at: B1 }
    expect: { zombies: { B1: { runner: 1 } }, survivors: { doug: { xp: 4 } } }
