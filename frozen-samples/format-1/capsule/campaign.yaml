format: 1
kind: campaign
id: two-rooms
title: Two Rooms
survivors: 2
achievements: [{ id: light, name: LIGHT }]
sheet: { milestones: [3], skills: [brisk] }
chapters:
  - mission: the-cellar
    interlude:
      title: The stairs
      text: We climb out.
      unfolds: [{ with: [light], text: The lantern still burns., cxp: 1 }]
  - mission: the-yard
