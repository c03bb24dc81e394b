format: 1
kind: example
id: the-culvert-bursts
title: The culvert bursts as the fourth round ends
of: the-last-ferry
seating: { survivors: [doug] }
draws: { spawn: [1, 5, 9, 13, 17, 21] } # these bring nothing at Blue
steps:
  - say: Doug waits for three rounds, and the wharf is still dry.
    do: [{ kind: end-turn }, { kind: end-turn }, { kind: end-turn }]
    expect:
      holds: [{ round: { exactly: 4 } }, { not: { flag: flooded } }, { not: { active: culvert } }]
  - say: After the fourth, it is under water and the green spawn zone is awake.
    do: { kind: end-turn }
    expect:
      holds: [{ flag: flooded }, { active: culvert }]
