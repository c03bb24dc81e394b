format: 1
kind: pack
id: high-water
title: High Water
description: >-
  The river has taken the town of Marram, and what it drowned has got up again. Three Zombicide
  missions, a short campaign and new cards for Zombi.
license: MIT
# The pack holds several games, so each file says under `uses` which one it is for.
modules: [campaign]
