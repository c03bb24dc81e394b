format: 1
kind: survivors
id: capsule-survivors
title: Survivors
survivors:
  - { id: runa, name: Runa, blue: [brisk], yellow: [heavy], orange: [], red: [] }
  - { id: tam, name: Tam, health: 4, blue: [heavy], yellow: [brisk], orange: [], red: [] }
