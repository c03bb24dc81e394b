format: 1
kind: example
id: rescue
title: A rescue
rule: rescue
of: zombie-meat
draws: { first-player: [0] }
dice: [1, 2, 6, 6, 1, 2, 3, 3]
steps:
  - say: Player 1 puts two zombies down.
    do: { kind: roll, dice: 4 }
  - say: Player 2 rolls nothing but Hungry, with an empty Q-zone and an empty graveyard.
    do: { kind: roll, dice: 4 }
    expect:
      events: [{ kind: cornered, player: 1 }]
  - say: Player 1 gives up a Dead Zombie. It joins the mob of player 2, who lives to roll five.
    do: { kind: rescue }
    expect:
      events: [{ kind: rescued, player: 1, by: 0 }]
      no-events: [{ kind: eaten }]
