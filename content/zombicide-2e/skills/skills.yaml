format: 1
kind: skills
id: core-skills
title: Skills
provenance:
  source: secondary
  note: Public transcriptions of the rulebook (saresq/endead and Jand-S/zombicide-ficha).

skills:
  # Actions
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
  - id: free-melee
    name: "+1 free Melee Action"
    text: You have one more action in each turn, for a melee attack only.
    abilities: [{ free-action: melee }]
  - id: free-ranged
    name: "+1 free Ranged Action"
    text: You have one more action in each turn, for a ranged attack only.
    abilities: [{ free-action: ranged }]
  - id: born-leader
    name: Born leader
    text: In your turn, give another survivor a free action, which they use at once.
    abilities: [{ power: born-leader-at-once }]
  - id: tactician
    name: Tactician
    text: You may take your turn before or after any other survivor's.
    abilities: [{ power: tactician }]
  - id: zombie-link
    name: Zombie link
    text: >-
      Whenever an extra activation card is drawn, you take an extra turn before the zombies do. Rush
      cards do not count.
    abilities: [{ power: zombie-link }]

  # Movement
  - id: extra-zone-per-move
    name: "+1 Zone per Move"
    text: One move can take you a zone farther. Zombies on the way stop you.
    abilities: [{ move-zones: 1 }]
  - id: blitz
    name: Blitz
    text: >-
      Once a turn, for one action, move up to two zones to bring zombies within range of your gun,
      then make a free ranged attack.
    abilities: [{ power: blitz-and-fire }]
  - id: bloodlust-combat
    name: "Bloodlust: Combat"
    text: >-
      Once a turn, for one action, move up to two zones into a zone with zombies, then make an
      attack for free.
    abilities: [{ power: bloodlust-combat }]
  - id: bloodlust-melee
    name: "Bloodlust: Melee"
    text: >-
      Once a turn, for one action, move up to two zones into a zone with zombies, then make a melee
      attack for free.
    abilities: [{ power: bloodlust-melee }]
  - id: bloodlust-ranged
    name: "Bloodlust: Ranged"
    text: >-
      Once a turn, for one action, move up to two zones into a zone with zombies, then make a ranged
      attack for free.
    abilities: [{ power: bloodlust-ranged }]
  - id: charge
    name: Charge
    text: Once a turn, for free, move up to two zones into a zone with zombies.
    abilities: [{ power: charge }]
  - id: hit-and-run
    name: Hit & run
    text: >-
      After an attack of yours kills, you may make a free move, which zombies in your zone make no
      dearer.
    abilities: [{ power: hit-and-run }]
  - id: jump
    name: Jump
    text: >-
      Once a turn, for one action, move two zones, ignoring all in the middle one but walls and
      closed doors. Leaving zombies costs extra as usual.
    abilities: [{ power: jump }]
  - id: sidestep
    name: Sidestep
    text: >-
      When a card spawns zombies within one zone of you, make a free move before any Rush. Zombies
      in your zone make it no dearer.
    abilities: [{ power: sidestep }]
  - id: slippery
    name: Slippery
    text: Zombies neither make your moves dearer nor cut them short.
    abilities: [{ power: slippery }]
  - id: sprint
    name: Sprint
    text: Once a turn, one move takes you two or three zones. Zombies on the way stop you.
    abilities: [{ power: sprint }]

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
  - id: extra-damage-combat
    name: "+1 Damage: Combat"
    text: Your attacks deal one more damage.
    abilities: [{ attack: { damage: 1 } }]
  - id: extra-damage-melee
    name: "+1 Damage: Melee"
    text: Your melee attacks deal one more damage.
    abilities: [{ attack: { kind: melee, damage: 1 } }]
  - id: extra-damage-ranged
    name: "+1 Damage: Ranged"
    text: Your ranged attacks deal one more damage.
    abilities: [{ attack: { kind: ranged, damage: 1 } }]
  - id: damage-2-combat
    name: "Combat: Damage 2"
    text: Weapons of damage 1 deal damage 2 in your attacks.
    abilities: [{ attack: { min-damage: 2 } }]
  - id: damage-2-melee
    name: "Melee: Damage 2"
    text: Weapons of damage 1 deal damage 2 in your melee attacks.
    abilities: [{ attack: { kind: melee, min-damage: 2 } }]
  - id: damage-2-ranged
    name: "Ranged: Damage 2"
    text: Weapons of damage 1 deal damage 2 in your ranged attacks.
    abilities: [{ attack: { kind: ranged, min-damage: 2 } }]
  - id: roll-6-die-combat
    name: "Roll 6: +1 die Combat"
    text: Each 6 in your attacks earns another die, and so on. Re-rolls come first.
    abilities: [{ attack: { on-six: extra-die } }]
  - id: roll-6-die-melee
    name: "Roll 6: +1 die Melee"
    text: Each 6 in your melee attacks earns another die, and so on. Re-rolls come first.
    abilities: [{ attack: { kind: melee, on-six: extra-die } }]
  - id: roll-6-die-ranged
    name: "Roll 6: +1 die Ranged"
    text: Each 6 in your ranged attacks earns another die, and so on. Re-rolls come first.
    abilities: [{ attack: { kind: ranged, on-six: extra-die } }]
  - id: roll-6-damage-combat
    name: "Roll 6: +1 Damage Combat"
    text: Each 6 in your attacks adds one damage. Re-rolls come first.
    abilities: [{ attack: { on-six: extra-damage } }]
  - id: roll-6-damage-melee
    name: "Roll 6: +1 Damage Melee"
    text: Each 6 in your melee attacks adds one damage. Re-rolls come first.
    abilities: [{ attack: { kind: melee, on-six: extra-damage } }]
  - id: roll-6-damage-ranged
    name: "Roll 6: +1 Damage Ranged"
    text: Each 6 in your ranged attacks adds one damage. Re-rolls come first.
    abilities: [{ attack: { kind: ranged, on-six: extra-damage } }]
  - id: super-strength
    name: Super strength
    text: Your melee weapons deal damage 3.
    abilities: [{ attack: { kind: melee, min-damage: 3 } }]
  - id: barbarian
    name: Barbarian
    text: In melee, you may roll a die for each zombie in the zone instead of the weapon's dice.
    abilities: [{ power: barbarian }]
  - id: full-auto
    name: Full auto
    text: >-
      At range, you may roll a die for each zombie in the target zone instead of the weapon's dice.
    abilities: [{ power: full-auto }]
  - id: combat-reflexes
    name: Combat reflexes
    text: >-
      When a card spawns zombies within one zone of you, make a free attack on them before any Rush.
    abilities: [{ power: combat-reflexes }]
  - id: dual-expert
    name: Dual expert
    text: You have one more action in each turn, for an attack with a dual pair only.
    abilities: [{ power: dual-expert }]
  - id: escalation-combat
    name: "Escalation: Combat"
    text: >-
      When you make attacks one after another, each rolls a die more than the last. Any other
      action, or the end of your turn, breaks the run.
    abilities: [{ power: escalation-combat }]
  - id: escalation-melee
    name: "Escalation: Melee"
    text: >-
      When you make melee attacks one after another, each rolls a die more than the last. Any other
      action, or the end of your turn, breaks the run.
    abilities: [{ power: escalation-melee }]
  - id: escalation-ranged
    name: "Escalation: Ranged"
    text: >-
      When you make ranged attacks one after another, each rolls a die more than the last. Any other
      action, or the end of your turn, breaks the run.
    abilities: [{ power: escalation-ranged }]
  - id: free-reload
    name: Free reload
    text: Reloading costs you no action.
    abilities: [{ power: free-reload }]
  - id: home-defender
    name: Home defender
    text: You see through any number of rooms in a line, not just one.
    abilities: [{ power: home-defender }]
  - id: improvised-melee
    name: "Improvised weapon: Melee"
    text: Once a turn, make a free melee attack with 2 dice, accuracy 4+ and damage 1.
    abilities: [{ power: improvised-melee }]
  - id: improvised-ranged
    name: "Improvised weapon: Ranged"
    text: >-
      Once a turn, make a free ranged attack on the next zone with 2 dice, accuracy 4+ and damage 1.
    abilities: [{ power: improvised-ranged }]
  - id: point-blank
    name: Point-blank
    text: You may fire any gun into your own zone. There you pick the targets, and teammates are safe.
    abilities: [{ power: point-blank }]
  - id: reaper-combat
    name: "Reaper: Combat"
    text: >-
      Once in each of your attacks, a hit also kills a second zombie of the same type in that zone.
    abilities: [{ power: reaper-melee }, { power: reaper-ranged }]
  - id: reaper-melee
    name: "Reaper: Melee"
    text: >-
      Once in each of your melee attacks, a hit also kills a second zombie of the same type in that
      zone.
    abilities: [{ power: reaper-melee }]
  - id: reaper-ranged
    name: "Reaper: Ranged"
    text: >-
      Once in each of your ranged attacks, a hit also kills a second zombie of the same type in that
      zone.
    abilities: [{ power: reaper-ranged }]
  - id: steady-hand
    name: Steady hand
    text: Your ranged misses spare any teammates you choose.
    abilities: [{ power: steady-hand }]

  # Equipment
  - id: two-cocktails
    name: "2 cocktails are better than 1"
    text: >-
      After you throw a Molotov, roll a die that nothing modifies. On 4 or more, the card goes to
      your backpack.
    abilities: [{ power: molotov-returns }]
  - id: break-in
    name: Break-in
    text: >-
      You open doors in silence and without a tool, and have one more action in each turn for that
      alone. Keys are still needed.
    abilities: [{ power: break-in }, { free-action: open-door }]
  - id: search-often
    name: Can Search more than once
    text: You may search any number of times in a turn, paying for each.
    abilities: [{ power: search-often }]
  - id: destiny
    name: Destiny
    text: Once a turn, you may discard an equipment card that you draw and draw another.
    abilities: [{ power: destiny }]
  - id: hoard
    name: Hoard
    text: Your backpack holds two more cards.
    abilities: [{ slots: 2 }]
  - id: hold-your-nose
    name: Hold your nose
    text: Whenever the last zombie in your zone dies, draw an equipment card. This is not a search.
    abilities: [{ power: hold-your-nose-draw }]
  - id: matching-set
    name: Matching set
    text: When your search finds a dual weapon, take its twin from the deck too, then shuffle.
    abilities: [{ power: matching-set }]
  - id: scavenger
    name: Scavenger
    text: You may search streets as well as rooms.
    abilities: [{ power: search-anywhere }]
  - id: search-two-cards
    name: "Search: 2 cards"
    text: Your searches draw two cards. Having this twice adds nothing.
    abilities: [{ power: search-two-cards }]
  - id: webbing
    name: Webbing
    text: Every card that you carry counts as being in your hand.
    abilities: [{ power: hold-everything }]
  - id: starts-with-pistol
    name: Starts with a Pistol
    text: You begin with a Pistol, on top of the card that you are dealt.
    bracketed: true
    abilities: [{ starts-with: pistol }]
  - id: starts-with-bullets
    name: Starts with Plenty of Bullets
    text: You begin with Plenty of Bullets, on top of the card that you are dealt.
    bracketed: true
    abilities: [{ starts-with: plenty-of-bullets }]
  - id: starts-with-shells
    name: Starts with Plenty of Shells
    text: You begin with Plenty of Shells, on top of the card that you are dealt.
    bracketed: true
    abilities: [{ starts-with: plenty-of-shells }]
  - id: starts-with-2-ap
    name: Starts with 2 AP
    text: You begin each mission with 2 adrenaline points.
    bracketed: true
    abilities: [{ starts-with-xp: 2 }]

  # Staying alive
  - id: brother-in-arms-die-melee
    name: "Brother in arms: +1 die Melee"
    text: While another survivor shares your zone, all survivors there have +1 die in melee.
    bracketed: true
    abilities: [{ power: brother-in-arms-die-melee }]
  - id: brother-in-arms-die-ranged
    name: "Brother in arms: +1 die Ranged"
    text: While another survivor shares your zone, all survivors there have +1 die at range.
    bracketed: true
    abilities: [{ power: brother-in-arms-die-ranged }]
  - id: brother-in-arms-slippery
    name: "Brother in arms: Slippery"
    text: While another survivor shares your zone, all survivors there are Slippery.
    bracketed: true
    abilities: [{ power: brother-in-arms-slippery }]
  - id: distributor
    name: Distributor
    text: In the spawn step, draw a card for every spawn zone first, then choose which goes where.
    abilities: [{ power: distributor }]
  - id: dreadnought-walkers
    name: "Dreadnought: Walker"
    text: Walkers cannot wound you.
    bracketed: true
    abilities: [{ power: dreadnought-walkers }]
  - id: dreadnought-brutes
    name: "Dreadnought: Brute"
    text: Brutes cannot wound you.
    bracketed: true
    abilities: [{ power: dreadnought-brutes }]
  - id: dreadnought-runners
    name: "Dreadnought: Runner"
    text: Runners cannot wound you.
    bracketed: true
    abilities: [{ power: dreadnought-runners }]
  - id: dreadnought-abominations
    name: "Dreadnought: Abomination"
    text: Abominations cannot wound you.
    bracketed: true
    abilities: [{ power: dreadnought-abominations }]
  - id: field-medic
    name: Field medic
    text: >-
      Once a turn, for one action, move up to two zones to another survivor and heal one wound
      there.
    abilities: [{ power: field-medic }]
  - id: is-that-all-youve-got
    name: Is that all you've got?
    text: When wounds are coming your way, each equipment card that you discard cancels one.
    abilities: [{ power: is-that-all-youve-got }]
  - id: lifesaver
    name: Lifesaver
    text: >-
      Once a turn, for free, pull willing survivors to you out of a neighbouring zone with zombies.
      You need sight of it and a clear way.
    abilities: [{ power: lifesaver }]
  - id: low-profile
    name: Low profile
    text: Your teammates' shots never hit you. Fire still does.
    abilities: [{ power: low-profile }]
  - id: medic
    name: Medic
    text: >-
      In each end phase, every survivor in your zone heals one wound, and you earn an adrenaline
      point for each.
    abilities: [{ power: medic-end-phase }]
  - id: regeneration
    name: Regeneration
    text: If you are alive at the end of a round, all your wounds heal.
    abilities: [{ power: regeneration }]
  - id: shove
    name: Shove
    text: Once a turn, for free, push all the zombies in your zone into an open neighbouring zone.
    abilities: [{ power: shove }]
  - id: taunt
    name: Taunt
    text: >-
      Once a turn, for free, pick a zone up to two away by a clear path. Its zombies activate and
      come for you, ignoring everyone else.
    abilities: [{ power: taunt }]
  - id: tough
    name: Tough
    text: >-
      You ignore the first wound of each step of zombie attacks, and the first of any friendly fire.
    abilities: [{ power: tough-each-step }]
