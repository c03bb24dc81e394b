format: 1
kind: skills
id: season-1-skills
title: Season 1 skills
provenance:
  source: secondary
  note: Public lists of the skills (manoamaro/zombicide_api and a fan compilation).

skills:
  # Actions and movement
  - id: extra-action
    name: "+1 Action"
    text: You have one more action in each turn.
    abilities: [{ actions: 1 }]
  - id: free-combat
    name: "+1 free Combat Action"
    text: You have one more action in each turn, for a melee or ranged attack only.
    abilities: [{ free-action: combat }]
  - id: free-move
    name: "+1 free Move Action"
    text: You have one more action in each turn, for a move only.
    abilities: [{ free-action: move }]
  - id: free-search
    name: "+1 free Search Action"
    text: Your one search of the turn costs no action.
    abilities: [{ free-action: search }]
  - id: two-zones-per-move
    name: "2 Zones per Move Action"
    text: One move takes you one or two zones. Zombies on the way stop you.
    abilities: [{ move-zones: 1 }]
  - id: extra-zone-per-move
    name: "+1 Zone per Move"
    text: One move can take you a zone farther, on top of any other such skill.
    abilities: [{ move-zones: 1 }]
  - id: slippery
    name: Slippery
    text: Zombies cost you no extra actions when you move out of their zone or through it.
    abilities: [{ power: slippery }]

  # Combat
  - id: extra-die-combat
    name: "+1 die: Combat"
    text: Each weapon rolls one more die in your attacks, so a dual pair gains two.
    abilities: [{ attack: { dice: 1 } }]
  - id: extra-die-melee
    name: "+1 die: Melee"
    text: Each weapon rolls one more die in your melee attacks, so a dual pair gains two.
    abilities: [{ attack: { kind: melee, dice: 1 } }]
  - id: extra-die-ranged
    name: "+1 die: Ranged"
    text: Each weapon rolls one more die in your ranged attacks, so a dual pair gains two.
    abilities: [{ attack: { kind: ranged, dice: 1 } }]
  - id: extra-roll-combat
    name: "+1 to dice roll: Combat"
    text: Every die of your attacks counts as 1 higher, up to 6.
    abilities: [{ attack: { roll: 1 } }]
  - id: extra-roll-melee
    name: "+1 to dice roll: Melee"
    text: Every die of your melee attacks counts as 1 higher, up to 6.
    abilities: [{ attack: { kind: melee, roll: 1 } }]
  - id: extra-roll-ranged
    name: "+1 to dice roll: Ranged"
    text: Every die of your ranged attacks counts as 1 higher, up to 6.
    abilities: [{ attack: { kind: ranged, roll: 1 } }]
  - id: extra-range
    name: "+1 max Range"
    text: Your ranged weapons reach one zone farther.
    abilities: [{ attack: { kind: ranged, range: 1 } }]
  - id: ambidextrous
    name: Ambidextrous
    text: Any two identical weapons are a dual pair in your hands.
    abilities: [{ attack: { dual: true } }]
  - id: gunslinger
    name: Gunslinger
    text: Any two identical ranged weapons are a dual pair in your hands.
    abilities: [{ attack: { kind: ranged, dual: true } }]
  - id: swordmaster
    name: Swordmaster
    text: Any two identical melee weapons are a dual pair in your hands.
    abilities: [{ attack: { kind: melee, dual: true } }]
  - id: lucky
    name: Lucky
    text: You may roll all the dice of each attack again, once, on top of any other re-roll.
    abilities: [{ attack: { re-rolls: 1 } }]
  - id: sniper
    name: Sniper
    text: You pick the targets of your ranged attacks, and need never hit a teammate.
    abilities: [{ attack: { kind: ranged, sniper: true } }]
  - id: re-roll
    name: "1 re-roll per turn"
    text: Once a turn, you may roll all the dice of one action again, on top of any other re-roll.
    abilities: [{ power: re-roll-once-a-turn }]
  - id: trick-shot
    name: Trick shot
    text: Your dual ranged weapons may fire at two different zones in one action.
    abilities: [{ power: trick-shot }]

  # Equipment
  - id: destiny
    name: Destiny
    text: Once a turn, you may discard an equipment card that you draw and draw another.
    abilities: [{ power: destiny }]
  - id: hoard
    name: Hoard
    text: Your reserve holds one more card.
    abilities: [{ slots: 1 }]
  - id: hold-your-nose
    name: Hold your nose
    text: >-
      Once a turn, after you kill a zombie, you may search its zone for free, even outdoors. That is
      your search for the turn.
    abilities: [{ power: hold-your-nose }]
  - id: matching-set
    name: Matching set
    text: When your search finds a dual weapon, take its twin from the deck too, then shuffle.
    abilities: [{ power: matching-set }]
  - id: starts-with-pistol
    name: Starts with a Pistol
    text: You begin with a Pistol, on top of the card that you are dealt.
    bracketed: true
    abilities: [{ starts-with: pistol }]

  # Staying alive
  - id: born-leader
    name: Born leader
    text: In your turn, give another survivor a free action, to use in their next turn or lose.
    abilities: [{ power: born-leader }]
  - id: is-that-all-youve-got
    name: Is that all you've got?
    text: When wounds are coming your way, each equipment card that you discard cancels one.
    abilities: [{ power: is-that-all-youve-got }]
  - id: lock-it-down
    name: Lock it down
    text: For one action, you close an open door. Opening it again spawns nothing.
    abilities: [{ power: lock-it-down }]
  - id: loud
    name: Loud
    text: >-
      Once a turn, make your zone the noisiest on the board until your next turn. The latest use of
      this skill wins.
    abilities: [{ power: loud }]
  - id: medic
    name: Medic
    text: Once a turn, for free, remove one wound from yourself or a survivor in your zone.
    abilities: [{ power: medic }]
  - id: ninja
    name: Ninja
    text: Neither your figure nor your equipment makes noise, unless you want it to.
    abilities: [{ power: ninja }]
  - id: tough
    name: Tough
    text: In each zombies' phase, you ignore the first attack that a single zombie makes on you.
    abilities: [{ power: tough }]
