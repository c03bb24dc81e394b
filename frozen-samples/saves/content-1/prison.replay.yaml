format: 1
kind: replay
title: Administration
of:
  id: m07-administration
  pack: toxic-city-mall
  hash: 2d7e12cf0b9f58c5
seating: {}
rules: 1
generator: xoshiro128**
seed: frozen
rounds:
  - round: 0
    answers: []
    hash: d3bb809fc2ecaa7b
    log:
      - Amy gets Claw Hammer.
      - Elsa gets Pistol.
      - Raoul gets Pan.
      - Neema gets Fire Axe.
      - Wanda gets Pan.
      - Doug gets Pan.
      - Round 1 begins.
      - It is Amy's turn.
  - round: 1
    answers:
      - { kind: open-door, door: door.14 }
      - { kind: move, to: F11 }
      - { kind: melee, with: claw-hammer, at: F11 }
      - { kind: search }
      - { kind: move, to: F11 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: F11 }
      - { kind: melee, with: pan, at: F11 }
      - { kind: melee, with: pan, at: F11 }
      - { kind: use-skill, power: born-leader, survivor: wanda }
      - { kind: move, to: F11 }
      - { kind: melee, with: fire-axe, at: F11 }
      - { kind: melee, with: fire-axe, at: F11 }
      - { kind: move, to: F11 }
      - { kind: search }
      - { kind: trade, with: elsa }
      - { kind: give, card: pan }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: F11 }
      - { kind: search }
      - { kind: end-turn }
    hash: a6af95d997d4a309
    log:
      - Amy opens the mall door east of G12.
      - "Zombie card #74 for F11, read at Blue: a Toxic Runner."
      - A Toxic Runner appears at F11.
      - Amy moves from H11 to F11.
      - Amy strikes at F11 with Claw Hammer.
      - "Amy rolls 2, 6, 5: 2 hits."
      - Amy kills a Toxic Runner at F11.
      - Amy earns 1 XP.
      - Amy is wounded by toxic blood.
      - Amy discards Claw Hammer.
      - Amy searches at F11.
      - Amy gets Claw Hammer.
      - It is Elsa's turn.
      - Elsa moves from H11 to F11.
      - Elsa searches at F11.
      - Elsa turns up Aaahh!, which is discarded.
      - A Walker appears at F11.
      - It is Raoul's turn.
      - Raoul moves from H11 to F11.
      - Raoul strikes at F11 with Pan.
      - "Raoul rolls 2: no hit."
      - Raoul strikes at F11 with Pan.
      - "Raoul rolls 1: no hit."
      - It is Neema's turn.
      - Neema uses Born leader.
      - Neema moves from H11 to F11.
      - Neema strikes at F11 with Fire Axe.
      - "Neema rolls 1: no hit."
      - Neema strikes at F11 with Fire Axe.
      - "Neema rolls 5: 1 hit."
      - Neema kills a Walker at F11.
      - Neema earns 1 XP.
      - It is Wanda's turn.
      - Wanda moves from H11 to F11.
      - Wanda searches at F11.
      - Wanda gets Baseball Bat.
      - Pan passes from Wanda to Elsa.
      - It is Doug's turn.
      - Doug moves from H11 to F11.
      - Doug searches at F11.
      - Doug gets Spare Change.
      - It is the zombies' turn.
      - "Zombie card #105 for D1, read at Blue: a Walker."
      - A Walker appears at D1.
      - "Zombie card #110 for H11, read at Blue: an Abomination."
      - An Abomination appears at H11.
      - "Zombie card #119 for D12, read at Blue: a Walker at each manhole."
      - A Walker appears at D10.
      - Round 2 begins.
      - It is Elsa's turn.
  - round: 2
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: end-turn }
      - { kind: use-skill, power: born-leader, survivor: doug }
      - { kind: search }
    hash: dd5a2ea53b2169fa
    log:
      - Elsa searches at F11.
      - Elsa gets Gasoline.
      - It is Raoul's turn.
      - Raoul searches at F11.
      - Raoul gets Assault Rifle.
      - It is Neema's turn.
      - Neema uses Born leader.
      - Neema searches at F11.
      - Neema turns up Aaahh!, which is discarded.
      - A Walker appears at F11.
