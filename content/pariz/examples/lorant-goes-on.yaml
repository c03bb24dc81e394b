format: 1
kind: example
id: lorant-goes-on
title: Lorànt stays to the end
rule: lorant
of: m10-eiffel-tower-defense
seating:
  survivors: [fred, jacquin, louise, marianne, nadia, yanis]
  achievements: [hidden-gems, lorant-lives]
steps:
  - say: This team had HIDDEN GEMS in mission 7, so Lorànt is still there for the last. They make Nadia his Leader.
    do: { kind: survivor, survivor: nadia }
    expect:
      events: [{ kind: companion-led, companion: lorant, leader: nadia }]
      survivors: { lorant: { status: standing } }
