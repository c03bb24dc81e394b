format: 1
kind: skills
id: mall-skills
title: Additional skills
provenance: { source: rulebook }

skills:
  - id: free-melee
    name: "+1 free Melee Action"
    text: You have one more action in each turn, for a melee attack only.
    abilities: [{ free-action: melee }]
  - id: free-ranged
    name: "+1 free Ranged Action"
    text: You have one more action in each turn, for a ranged attack only.
    abilities: [{ free-action: ranged }]
  - id: extra-damage-combat
    name: "+1 Damage: Combat"
    text: Your attacks deal one more damage.
    bracketed: true
    abilities: [{ attack: { damage: 1 } }]
  - id: extra-damage-melee
    name: "+1 Damage: Melee"
    text: Your melee attacks deal one more damage.
    bracketed: true
    abilities: [{ attack: { kind: melee, damage: 1 } }]
  - id: extra-damage-ranged
    name: "+1 Damage: Ranged"
    text: Your ranged attacks deal one more damage.
    bracketed: true
    abilities: [{ attack: { kind: ranged, damage: 1 } }]
  - id: extra-damage-with-pistol
    name: "+1 Damage with Pistol"
    text: Your Pistols deal one more damage. Survivors of your own can have this for any weapon.
    bracketed: true
    abilities: [{ attack: { with: pistol, damage: 1 } }]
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
  - id: two-cocktails
    name: "2 cocktails are better than 1"
    text: Whenever you make a Molotov, you get two.
    abilities: [{ power: double-molotov }]
  - id: break-in
    name: Break-in
    text: >-
      You open doors in silence and without a tool, and have one more action in each turn for that
      alone. Keys are still needed, and barricades still take a tool.
    abilities: [{ power: break-in }, { free-action: open-door }]
