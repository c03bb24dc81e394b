format: 1
kind: collection
title: The Canal <b>Club</b>
description: Missions from the canal.
home: We meet on **Tuesdays**. Read [our rules](packs/night-shift/rules/house.md#looting) first.
logo: logo.svg
accent: "#0a7d6c"
address: https://club.example/club/shamble/
contribute: https://club.example/send
games: [pariz]
policy:
  required: [code]
  ignore: [drafts/]
