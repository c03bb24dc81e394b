format: 1
kind: example
id: outbreaks
title: Three outbreaks in a row
rule: outbreak
of: last-stand
dice: [1, 4, 5, 6, 2, 1, 2, 3, 1, 1, 2, 3]
steps:
  - say: Playing alone, you put two dice in the Q-zone and one in your graveyard. One is left in your mob.
    do: { kind: roll, dice: 4 }
    expect:
      events: [{ kind: passed, to: q-zone, dice: 2 }]
  - say: It comes up Hungry. That is an outbreak, and both dice leave the Q-zone to join it.
    do: { kind: roll, dice: 1 }
    expect:
      events: [{ kind: outbreak, from: q-zone, dice: 2 }]
  - say: All three are Hungry. The Q-zone is empty, so the Dead Zombie rises.
    do: { kind: roll, dice: 3 }
    expect:
      events: [{ kind: outbreak, from: graveyard, dice: 1 }]
  - say: All four are Hungry, and there is no die left to take. With Zombie Meat on, you are eaten.
    do: { kind: roll, dice: 4 }
    expect:
      events: [{ kind: eaten }]
      result: lost
