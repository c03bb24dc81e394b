format: 1
kind: example
id: sorting-a-roll
title: Sorting a roll
rule: sorting
of: classic
seating: { players: 4 }
draws: { first-player: [0] }
dice: [1, 4, 5, 6]
steps:
  - say: Player 1 rolls one Hungry, two Wandering and one Dead. The Dead die goes to their graveyard.
    do: { kind: roll, dice: 4 }
    refused: { answer: { kind: pass, dice: 2, to: 0 }, rule: passing }
    expect:
      events: [{ kind: rolled, hungry: 1, wandering: 2, dead: 1 }]
  - say: They hand one Wandering die to player 2 and put the other in the Q-zone. Player 2 now has five to roll.
    do:
      - { kind: pass, dice: 1, to: 1 }
      - { kind: pass, dice: 1, to: q-zone }
    refused: { answer: { kind: roll, dice: 4 }, rule: turn }
    expect:
      events:
        - { kind: passed, to: 1, dice: 1 }
        - { kind: passed, to: q-zone, dice: 1 }
        - { kind: turn-started, player: 1 }
