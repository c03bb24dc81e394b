format: 1
kind: skills
id: capsule-skills
title: Skills
skills:
  - { id: brisk, name: Brisk, text: One more action., abilities: [{ actions: 1 }] }
  - { id: heavy, name: Heavy, text: More damage in melee., abilities: [{ attack: { kind: melee, damage: 1 } }] }
