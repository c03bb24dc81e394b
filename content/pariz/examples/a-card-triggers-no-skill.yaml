format: 1
kind: example
id: a-card-triggers-no-skill
title: An Objective card triggers no Skill
rule: objective-cards
provenance: { source: rulebook, note: The card is ours. }
position:
  board:
    tiles: [[9R]]
    start: A1
    objectives:
      - id: locker
        at: A1
        title: A locker
        text: Draw an Equipment card, and place a Walker in this Zone.
        then:
          - draw-card: { to: event.survivor }
          - spawn: { zombie: walker, at: event.zone }
  team:
    - survivor: louise
      cards: []
      skills: [destiny, search-two-cards, sidestep, combat-reflexes]
draws: { equipment: [saber, chainsaw] }
steps:
  - say: >-
      The card gives Louise one Equipment card. She can neither draw a second nor use Destiny. It
      also brings a Walker, against which she gets no Sidestep and no Combat Reflexes.
    do: { kind: take-objective, objective: locker }
    expect:
      survivors: { louise: { cards: [saber], actions: 2 } }
      zombies: { A1: { walker: 1 } }
      no-events: [{ kind: skill-used }]
