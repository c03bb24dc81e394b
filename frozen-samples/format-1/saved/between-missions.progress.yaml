format: 1
kind: progress
title: Two Rooms
of:
  id: two-rooms
  pack: capsule
  file: ../capsule/campaign.yaml
seed: frozen
players: 2
mission: the-yard
stage: to-play
team:
  - survivor: runa
    cxp: 1
    bonus-actions: 0
    skills: []
    kept: []
    unique: []
  - survivor: tam
    cxp: 1
    bonus-actions: 0
    skills: []
    kept: []
    unique: []
dead: []
achievements:
  - light
history:
  - mission: the-cellar
    result: won
    cause: The goals were reached
