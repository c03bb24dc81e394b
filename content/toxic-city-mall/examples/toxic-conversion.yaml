format: 1
kind: example
id: toxic-conversion
title: Too few figures to turn them all
rule: toxic-abomination
provenance: { source: rulebook }

position:
  board:
    tiles: [[7B, 1B]]
    doors: [{ at: B2, side: north }]
    zombies:
      - { zombie: walker, count: 3, at: B1 }
      - { zombie: runner, count: 2, at: B1 }
      - { zombie: fatty, at: B1, alone: true }
      - { zombie: toxic-abomination, at: A1 }
      # These leave four Toxic Walkers, a Toxic Runner and a Toxic Fatty in the box.
      - { zombie: toxic-walker, count: 12, at: E2 }
      - { zombie: toxic-runner, count: 7, at: E2 }
      - { zombie: toxic-fatty, count: 3, at: E2, alone: true }
  team:
    - { survivor: derek, at: B2, cards: [pan] }

steps:
  - say: >-
      Three Walkers, two Runners and a Fatty wait at Derek's door. Most Toxic figures are in use
      next door: the box has four Walkers, one Runner and one Fatty to spare.
  - say: >-
      The Toxic Abomination joins the crowd, and the Zombies' Phase ends. All turn Toxic but one
      Runner, for which there is no figure. Nothing activates because of that.
    do: { kind: end-turn }
    expect:
      zombies:
        B1: { toxic-abomination: 1, toxic-walker: 3, toxic-fatty: 1, toxic-runner: 1, runner: 1 }
      no-events: [{ kind: extra-activation }]
