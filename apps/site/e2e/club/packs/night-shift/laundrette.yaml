format: 1
kind: mission
id: laundrette
title: The </title><b>Laundrette</b>
code: L10
tags: [Night]
story: |
  Bring *clean* socks. </template><script>alert(1)</script>

  Play with [looting](rules/house.md#looting) and [trees](/rules/pariz/paris/#trees). ![The cover](cover.png)
board:
  tiles:
    - [1B, 5B 180]
  start: A1
  exit: H4
  spawns:
    - { at: E1 }
goals:
  - escape: all
special-rules:
  - title: Spin <u>cycle</u>
    text: The tumbler is <marquee>loud</marquee>.
