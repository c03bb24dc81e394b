format: 1
kind: skills
id: pariz-skills
title: PariZ skills
provenance: { source: rulebook }

skills:
  - id: camaraderie
    name: Camaraderie
    text: >-
      Once in each players' phase, take a free action just before or after an action of a teammate
      in your zone.
    abilities: [{ power: camaraderie }]
  - id: double-strike
    name: Double-Strike
    text: When your melee attack hits, you may follow it at once with a free ranged attack.
    abilities: [{ power: double-strike }]
  - id: hidden-stash
    name: Hidden Stash
    text: You carry two cards over to the next mission, not one.
    abilities: [{ power: hidden-stash }]
  - id: ignore-one-break
    name: Ignore 1 Break
    text: Once a round, cancel every Break of one attack that you have just rolled.
    abilities: [{ power: ignore-one-break }]
  - id: night-fighter
    name: Night Fighter
    text: At night, your ranged attacks hit on 5 or more instead of 6. Modifiers still count.
    abilities: [{ power: night-fighter }]
  - id: night-vision
    name: Night Vision
    text: Night and dark zones do not hinder you.
    abilities: [{ power: night-vision }]
  - id: parrying-blow
    name: Parrying Blow
    text: >-
      In each zombies' phase, your first wound is cancelled, and you may then kill a Walker or a
      Runner beside you.
    abilities: [{ power: parrying-blow }]
  - id: roll-6-damage-2
    name: "Roll 6: 2 Damage"
    text: If a die of the attack shows 6, it deals damage 2. Re-rolls come first.
    abilities: [{ attack: { on-six: damage-2 } }]
  - id: spare-parts
    name: Spare Parts
    text: >-
      When an attack rolls Breaks, you may cancel them by discarding another weapon of that kind,
      melee or ranged.
    abilities: [{ power: spare-parts }]
  - id: starts-with-repair-kit
    name: Starts with a Repair Kit
    text: You begin with a Repair Kit, on top of the card that you are dealt.
    bracketed: true
    abilities: [{ starts-with: repair-kit }]
    provenance:
      {
        source: secondary,
        note: A campaign skill of Washington Z.C. (piotrekDo/zombicide-waszyngton).,
      }
