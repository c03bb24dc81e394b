format: 1
kind: pack
id: capsule
title: Time Capsule
game: zombicide
modules: [second-edition, companions, campaign]
box:
  figures: { shuffler: 12 }
