format: 1
kind: example
id: a-fast-drive
title: What a fast drive attacks
rule: run-over
provenance:
  {
    source: secondary,
    note: A note or example of the core rulebook as transcribed in saresq/endead.,
  }
position:
  board:
    tiles: [[9R]]
    start: A1
    cars: [{ id: patrol, at: A1, kind: police }]
    zombies: [{ zombie: walker, at: A2 }, { zombie: brute, count: 2, at: C1 }]
  team: [{ survivor: doug, cards: [] }, { survivor: ned, at: B1, cards: [] }]
  special-rules:
    - { title: Slow Brutes, rule: { stay-put: { zombie: brute } } }
dice: [4, 6, 1]
steps:
  - say: Doug takes the wheel. In the Zombie Phase a Walker reaches his zone.
    do: [{ kind: enter-car, car: patrol, seat: driver }, { kind: end-turn }, { kind: end-turn }]
    expect: { zombies: { A1: { walker: 1 } } }
  - say: >-
      He drives two zones. No dice are rolled where he starts, nor in Ned's zone, which has no
      zombies. Three dice at the Brutes kill them both.
    do: [{ kind: end-turn }, { kind: drive, via: B1, to: C1 }]
    expect:
      zombies: { A1: { walker: 1 }, C1: {} }
      survivors: { doug: { at: C1, xp: 2 }, ned: { wounds: 0 } }
