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
game:
  rules: 1
  generator: xoshiro128**
  seed: frozen/2
  rounds:
    - round: 0
      answers: []
      hash: 2128dd6fd6b9f490
      log:
        - Runa gets Club.
        - Tam gets Club.
        - A Hulk appears at A3.
        - "Special rule: Lantern light."
        - Runa earns 2 AP.
        - Tam earns 2 AP.
        - "Special rule: Dusk."
        - The “dusk” timer has 2 rounds left.
        - Round 1 begins.
        - It is Runa's turn.
    - round: 1
      answers:
        - { rule: whistle, kind: special }
        - { to: B1, kind: move }
      hash: 3c4206331fe74702
      log:
        - "Special rule: Whistle."
        - C1 gets 2 noise tokens.
        - Runa moves from C1 to B1.
