format: 1
kind: pack
id: twelve-bad-days
title: Twelve Bad Days
description: >-
  Twelve Zombicide missions that stand alone, six for each edition, and no two alike: a siege, a
  race, a convoy, a heist, a hunt and a house that falls down.
license: MIT
# The pack holds both editions, so each mission says under `uses` which boxes it needs.
