format: 1
kind: example
id: a-flashlight-put-away
title: A Flashlight in the Backpack
rule: light-sources
position:
  board:
    tiles: [[lawn]]
    faces:
      - id: lawn
        grid: [abc, def, ghi]
        zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: park }
    zombies: [{ zombie: walker, at: B1 }]
  clock: 23
  team: [{ survivor: yanis, at: A1, cards: [flashlight, pistol-r51] }]
dice: [6]
steps:
  - say: In Yanis's hand, the Flashlight would come on with any close shot. He spends an Action to put it in his empty Backpack.
    do: [{ kind: reorganize }, { kind: stow, card: flashlight }, { kind: done }]
    expect: { survivors: { yanis: { actions: 2 } } }
  - say: Now he shoots in the dark. He needs a 6, but draws no Zombie with a light.
    do: { kind: ranged, with: pistol-r51, at: B1 }
    expect: { zombies: { B1: {} }, no-events: [{ kind: light-changed }] }
