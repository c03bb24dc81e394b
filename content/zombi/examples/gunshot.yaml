format: 1
kind: example
id: zombi-gunshot
title: A shot and a miss
rule: ammunition
of: standard
seating: { players: 1 }
draws:
  characters: [customs-officer]
  starting: [service-revolver, pistol-rounds]
  human-actions: [duck, ransack]
  search: [tool-chest, fuel-drum]
  zombie-actions: [wet-powder, torn-straps]
  resources: [drowned-sailor, grave-wax, rusted-mail]
steps:
  - say: Brandt begins with a loaded revolver, and nothing to shoot. A Drowned Sailor (3W) arrives.
    do:
      - { kind: pass }
      - { kind: play, card: drowned-sailor }
      - { kind: pass }
  - say: It attacks, and Brandt answers with a Combat Action.
    do:
      - { kind: attack, by: drowned-sailor, target: customs-officer }
      - { kind: play, card: duck }
      - { kind: pass }
    expect:
      events: [{ kind: missed, by: drowned-sailor }]
      no-events: [{ kind: damaged }]
  - say: He fires one shot. The revolver deals 3 and his own power 1 more. His Damage rating is not added.
    do: { kind: attack, by: customs-officer, target: drowned-sailor, weapon: service-revolver }
    expect:
      events:
        - { kind: damaged, target: drowned-sailor, amount: 4, rule: guns }
        - { kind: killed, target: drowned-sailor }
