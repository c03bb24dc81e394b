format: 1
kind: skills
id: mall-card-skills
title: Skills from later lists
provenance:
  source: secondary
  note: The rulebook leaves these out. They come from a fan compilation, which sometimes follows later wording.

skills:
  - id: blitz
    name: Blitz
    text: When you kill the last zombie in a zone, you get a free move to use at once.
    abilities: [{ power: blitz }]
  - id: collector-walkers
    name: "Collector: Walker"
    text: You earn twice the experience for Walkers of any family.
    bracketed: true
    abilities: [{ power: collector-walkers }]
  - id: collector-fatties
    name: "Collector: Fatty"
    text: You earn twice the experience for Fatties of any family.
    bracketed: true
    abilities: [{ power: collector-fatties }]
  - id: collector-runners
    name: "Collector: Runner"
    text: You earn twice the experience for Runners of any family.
    bracketed: true
    abilities: [{ power: collector-runners }]
  - id: collector-abominations
    name: "Collector: Abomination"
    text: You earn twice the experience for Abominations of any family.
    bracketed: true
    abilities: [{ power: collector-abominations }]
  - id: death-grasp
    name: Death grasp
    text: A wound costs you no equipment while you have a free slot for it.
    abilities: [{ power: death-grasp }]
  - id: frenzy-combat
    name: "Frenzy: Combat"
    text: For each wound that you carry, each weapon rolls one more die in your attacks.
    abilities: [{ power: frenzy-melee }, { power: frenzy-ranged }]
  - id: frenzy-melee
    name: "Frenzy: Melee"
    text: For each wound that you carry, each weapon rolls one more die in your melee attacks.
    abilities: [{ power: frenzy-melee }]
  - id: frenzy-ranged
    name: "Frenzy: Ranged"
    text: For each wound that you carry, each weapon rolls one more die in your ranged attacks.
    abilities: [{ power: frenzy-ranged }]
  - id: low-profile
    name: Low profile
    text: Your teammates' shots never hit you. Fire still does.
    abilities: [{ power: low-profile }]
  - id: regeneration
    name: Regeneration
    text: If you are alive at the end of a round, all your wounds heal.
    abilities: [{ power: regeneration }]
  - id: rotten
    name: Rotten
    text: >-
      End a turn without fighting, driving or making noise, and zombies ignore you and hear nothing
      of you until you fight or make noise. Leaving their zone still costs extra actions.
    abilities: [{ power: rotten }]
  - id: super-strength
    name: Super strength
    text: Your melee weapons deal damage 3.
    abilities: [{ attack: { kind: melee, min-damage: 3 } }]
  - id: toxic-immunity
    name: Toxic immunity
    text: Toxic blood spray does not wound you.
    abilities: [{ power: toxic-immunity }]
  - id: webbing
    name: Webbing
    text: Every card that you carry counts as being in your hand.
    abilities: [{ power: hold-everything }]
  - id: zombie-link
    name: Zombie link
    text: Whenever an extra activation card is drawn, you take an extra turn before the zombies do.
    abilities: [{ power: zombie-link }]
