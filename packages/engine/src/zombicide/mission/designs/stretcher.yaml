format: 1
kind: mission
id: stretcher
title: The Stretcher
description: A key that is a card, and a patient who cannot be left.
uses: [zombicide-1e]
survivors: { min: 2, max: 4 }

board:
  tiles: [[7B]]
  start: B1
  exit: D2
  doors:
    - id: ward
      at: B2
      side: north
      if: [{ cards: { which: keycard, held-by: event.survivor } }]
  spawns: [{ at: B4 }]
  objectives: [{ id: desk, at: B1, gives: keycard }]
  tokens: [{ id: patient, label: Patient, at: B2, carry: freely }]

cards:
  - {
      id: keycard,
      name: Keycard,
      count: { set-aside: 1 },
      text: It opens the ward. Do not lose it.,
    }
flags: [found]
timers: { bleeding: 5 }

goals:
  - deliver: { tokens: patient, to: exit }

defeat:
  - all: [{ flag: found }, { survivors: { who: { in: patient }, exactly: 0 } }]

special-rules:
  - title: Hold on to it
    when: { card-lost: keycard }
    times: once
    then: [{ lose: The keycard is lost. }]
  - title: Found her
    when: { entered: { at: patient } }
    times: once
    then: [{ set-flag: found }, { start-timer: bleeding }]
  - title: Dead weight
    rule: { cost: { action: move, who: { carrying: patient }, add: 1 } }
  - title: Too late
    when: { timer-ended: bleeding }
    times: once
    then: [{ lose: The patient has bled to death. }]
