format: 1
kind: example
id: resurrection
title: Elsa and Raoul get up again
rule: resurrection
provenance: { source: rulebook }

position:
  modes: [resurrection]
  board:
    tiles: [[7B]]
    doors: [{ at: B3, side: south }]
    zombies: [{ zombie: walker, count: 4, at: B1 }]
  team:
    - { survivor: neema, at: B4, cards: [crowbar] }
    - { survivor: elsa, at: B1, cards: [chainsaw, sub-mg], xp: 21 }
    - { survivor: raoul, at: B1, cards: [katana, rifle, hollow-points, cookies], xp: 27, wounds: 1 }
draws: { spawn: [37] }

steps:
  - say: Four Walkers share a Zone with Elsa, who is unhurt, and Raoul, who has one Wound. Neema hands Elsa an Action.
    do: { kind: use-skill, power: born-leader, survivor: elsa }
  - say: Neema opens a building and draws an extra activation for Walkers. That is four Wounds to share.
    do: { kind: open-door, door: door.1 }
    expect: { events: [{ kind: zombies-attacked, at: B1, wounds: 4 }] }
  - say: Elsa takes two, which cost her both her weapons. Her figure is laid down.
    do:
      - { kind: survivor, survivor: elsa }
      - { kind: discard, card: chainsaw }
      - { kind: survivor, survivor: elsa }
    expect: { survivors: { elsa: { status: down, cards: [] } } }
  - say: The third is Raoul's second. He gives up his Cookies and falls too. The fourth finds nobody.
    do: { kind: discard, card: cookies }
    expect:
      survivors:
        elsa: { wounds: 2 }
        raoul: { status: down, wounds: 2, cards: [katana, rifle, hollow-points] }
  - say: The Walkers ignore the fallen, and set off after Neema.
    do: { kind: end-turn }
    expect: { zombies: { B1: {}, A1: { walker: 2 }, D1: { walker: 2 } } }
  - say: As the next Players' Phase begins, Elsa rises with her 21 XP, no cards and a new Orange Skill.
    do: [{ kind: accept }, { kind: skill, skill: rotten }]
    expect:
      survivors:
        { elsa: { status: standing, zombivor: true, at: B1, wounds: 0, xp: 21, cards: [] } }
  - say: Raoul rises with his 27 XP and his three cards, and picks an Orange Skill too.
    do: [{ kind: accept }, { kind: skill, skill: hoard }, { kind: done }]
    expect:
      survivors:
        raoul:
          {
            status: standing,
            zombivor: true,
            wounds: 0,
            xp: 27,
            cards: [katana, rifle, hollow-points],
          }
  - say: The Action that Neema gave died with the old Elsa. The new one has just three.
    expect: { survivors: { elsa: { actions: 3 } } }
