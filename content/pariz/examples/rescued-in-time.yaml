format: 1
kind: example
id: rescued-in-time
title: Rescued in time
rule: ko
provenance: { source: rulebook, note: The rule is printed; the position is ours. }
position:
  board:
    tiles: [[garden]]
    faces:
      - id: garden
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    start: A1
    zombies: [{ zombie: walker, at: A1 }]
  modes: [ko]
  team:
    [{ survivor: louise, wounds: 2, cards: [baguette] }, { survivor: fred, at: B1, cards: [saber] }]
steps:
  - say: >-
      A Walker takes Louise's last Health. She is knocked out and loses her Equipment, but the game
      goes on.
    do: [{ kind: end-turn }, { kind: end-turn }]
    expect: { survivors: { louise: { status: down, cards: [] } }, result: playing }
  - say: Fred has this round to reach her. One action takes her to safety, out of the mission.
    do: [{ kind: move, to: A1 }, { kind: rescue, survivor: louise }, { kind: end-turn }]
    expect:
      events: [{ kind: rescued, survivor: louise }, { kind: ended, moment: round }]
      no-events: [{ kind: died }]
