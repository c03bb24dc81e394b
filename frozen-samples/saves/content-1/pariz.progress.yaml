format: 1
kind: progress
title: Catacombs of the Undead
of:
  id: catacombs-of-the-undead
  pack: pariz
seed: frozen
mission: m01-liberte-egalite-fraternite
stage: to-play
team:
  - survivor: fred
    cxp: 0
    bonus-actions: 0
    skills: []
    kept: []
    unique: []
  - survivor: jacquin
    cxp: 0
    bonus-actions: 0
    skills: []
    kept: []
    unique: []
  - survivor: louise
    cxp: 0
    bonus-actions: 0
    skills: []
    kept: []
    unique: []
  - survivor: marianne
    cxp: 0
    bonus-actions: 0
    skills: []
    kept: []
    unique: []
  - survivor: nadia
    cxp: 0
    bonus-actions: 0
    skills: []
    kept: []
    unique: []
  - survivor: yanis
    cxp: 0
    bonus-actions: 0
    skills: []
    kept: []
    unique: []
dead: []
achievements: []
history: []
game:
  rules: 1
  generator: xoshiro128**
  seed: frozen/1
  rounds:
    - round: 0
      answers: []
      hash: 8326bb24e9f0a3a8
      log:
        - Fred gets Corkscrew.
        - Jacquin gets MAS-56.
        - Louise gets Pistol R51.
        - Marianne gets Fire Axe.
        - Nadia gets Revolver MR73.
        - Yanis gets Flagpole.
        - Round 1 begins.
        - It is Marianne's turn.
    - round: 1
      answers:
        - { kind: move, to: B6 }
        - { kind: open-door, door: door.7 }
        - { kind: make-noise }
        - { kind: move, to: B6 }
        - { kind: ranged, with: revolver-mr73, all-out: true, at: B5 }
        - { kind: accept }
        - { kind: move, to: B5 }
        - { kind: move, to: B6 }
        - { kind: move, to: B5 }
        - { kind: search }
        - { kind: end-turn }
        - { kind: move, to: B6 }
        - { kind: move, to: B5 }
        - { kind: search }
        - { kind: end-turn }
        - { kind: move, to: B6 }
        - { kind: move, to: B5 }
        - { kind: search }
        - { kind: end-turn }
        - { kind: move, to: B6 }
        - { kind: move, to: B5 }
        - { kind: trade, with: yanis }
        - { kind: take, card: baguette }
        - { kind: done }
        - { kind: end-turn }
        - { kind: survivor, survivor: yanis }
      hash: e00a5b0996397d8a
      log:
        - Marianne moves from C6 to B6.
        - B6 gets 1 noise token.
        - Marianne opens the door south of B5.
        - "Zombie card #6 for A5, read at Blue: 2 Walkers, rushing."
        - 2 Walkers appear at A5.
        - 2 Walkers move from A5 to B5.
        - B6 gets 1 noise token.
        - It is Nadia's turn.
        - Nadia moves from C6 to B6.
        - Nadia aims at B5 with Revolver MR73.
        - B6 gets 1 noise token.
        - Nadia rolls again.
        - "Nadia rolls 6, 6, 5, 2, 5: 4 hits."
        - Nadia kills 2 Walkers at B5.
        - Nadia earns 2 AP.
        - Nadia moves from B6 to B5.
        - It is Yanis's turn.
        - Yanis moves from C6 to B6.
        - Yanis moves from B6 to B5.
        - Yanis searches at B5.
        - Yanis gets Baguette.
        - It is Fred's turn.
        - Fred moves from C6 to B6.
        - Fred moves from B6 to B5.
        - Fred searches at B5.
        - Fred gets Mandarina.
        - It is Jacquin's turn.
        - Jacquin moves from C6 to B6.
        - Jacquin moves from B6 to B5.
        - Jacquin searches at B5.
        - Jacquin turns up Aaahh!!, which is discarded.
        - A Walker appears at B5.
        - It is Louise's turn.
        - Louise moves from C6 to B6.
        - Louise moves from B6 to B5.
        - Baguette passes from Yanis to Louise.
        - It is the zombies' turn.
        - The zombies at B5 deal 1 wound.
        - Yanis is wounded by a zombie.
        - "Zombie card #37 for A1, read at Blue: nothing."
        - "Zombie card #1 for F1, read at Blue: a Walker."
        - A Walker appears at F1.
        - "Zombie card #30 for H6, read at Blue: 2 Brutes, rushing."
        - 2 Brutes appear at H6.
        - 2 Brutes move from H6 to G6.
        - "The clock shows 08:00: it is day."
        - Round 2 begins.
        - It is Nadia's turn.
    - round: 2
      answers:
        - { kind: move, to: A5 }
        - { kind: take-objective, objective: madame-bearn }
        - { kind: option, option: Ask for the rifle and go }
        - { kind: melee, with: flagpole, at: B5 }
        - { kind: search }
        - { kind: trade, with: jacquin }
        - { kind: give, card: flagpole }
        - { kind: take, card: mas-56 }
        - { kind: done }
      hash: 9a03c9fcecccf421
      log:
        - Nadia moves from B5 to A5.
        - Nadia takes a red objective at A5.
        - 'Madame Béarn: “An old woman sits behind a wall of furniture, with a rifle on her knees and a bandage on her wrist. "You are looking for my Lorànt. I have three sons, you know. Have you time to hear about them?" Something is scratching at the shutters.”'
        - "The rifle: “She hands it over without a word, and turns her chair to the window.”"
        - Nadia gets Hunting Rifle.
        - It is Yanis's turn.
        - Yanis strikes at B5 with Flagpole.
        - "Yanis rolls 6, 2: 1 hit."
        - Yanis kills a Walker at B5.
        - Yanis earns 1 AP.
        - Yanis searches at B5.
        - Yanis gets Bayoneta.
        - Flagpole passes from Yanis to Jacquin.
        - MAS-56 passes from Jacquin to Yanis.
        - It is Fred's turn.
