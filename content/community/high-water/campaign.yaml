format: 1
kind: campaign
id: one-dry-night
title: One Dry Night
description: Two missions for the second edition, to save the people on the school roof.
uses: [zombicide-2e]
story: >-
  The ferry has gone, with everyone who could reach it. That leaves forty people on the roof of
  the school, and the six of us, who went back for them.
survivors: 6
must-survive: [keeper]
achievements:
  - { id: logbook, name: LOGBOOK }
sheet:
  milestones: [1, 2, 4]
  skills: [slippery, lucky, sprint, free-search]

chapters:
  - mission: the-lock-keeper
    interlude:
      title: Tea
      text: >-
        The canal takes the water with a noise like a long cough. Mrs Thackray watches it go, then
        produces a flask and six cups, none of which match. "That is the easy half," she says.
      unfolds:
        - with: [logbook]
          text: >-
            We show her the logbook. She reads the last page twice. "Harris was a nice boy," she
            says, and tells us where the helmet is thinnest.
          cxp: 1

  - mission: the-pump-house
    interlude:
      title: Low water
      text: >-
        By dawn the school stands in a field of mud, and forty people are climbing down a ladder
        into it. Mrs Thackray has gone to oil her sluices. It is starting to rain.
