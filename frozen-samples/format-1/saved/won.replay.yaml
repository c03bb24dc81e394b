format: 1
kind: replay
title: The Cellar
of:
  id: the-cellar
  pack: capsule
  hash: 15059576cd9ac110
  source: '{"format":1,"kind":"mission","id":"the-cellar","title":"The Cellar","uses":[],"survivors":{"min":1,"max":2},"board":{"tiles":[["T1"]],"faces":[],"start":"A3","exit":"C3","areas":[],"doors":[{"tags":[],"at":"B2","side":"south","kind":"door","color":"blue","key":"key"}],"spawns":[{"tags":[],"at":"A1"}],"objectives":[{"id":"key","tags":[],"at":"A3","color":"blue","xp":5},{"id":"chest","tags":[],"at":"B1","gives":"lantern","then":[{"achieve":"light"}]}],"cars":[],"zombies":[],"noise":[],"tokens":[],"caches":[],"companions":[],"switches":[],"barricades":[],"rubble":[],"crates":[],"trapdoors":[]},"team":[],"modes":[],"cards":[],"zombie-types":[],"counters":{},"flags":[],"timers":{},"goals":[{"in-order":[{"take":"chest"},{"escape":"all"}]}],"special-rules":[],"notes":[]}'
  packs:
    - manifest: '{"format":1,"kind":"pack","id":"capsule","title":"Time Capsule","uses":[],"game":"zombicide","modules":["second-edition","companions","campaign"],"box":{"figures":{"shuffler":12},"replaces":[],"tokens":{},"other":[]}}'
      files:
        equipment.yaml: '{"format":1,"kind":"deck","id":"capsule-equipment","title":"Equipment","uses":[],"waive":[{"code":"too-few-starting-cards","reason":"There are two survivors."}],"replaces":[],"type":"equipment","cards":[{"id":"club","name":"Club","count":{"starting":2},"tags":[],"melee":{"range":{"min":0,"max":0},"dice":1,"accuracy":4,"damage":1},"opens-doors":"noisily","abilities":[]},{"id":"sling","name":"Sling","count":3,"tags":[],"ranged":{"range":{"min":1,"max":2},"dice":2,"accuracy":5,"damage":1},"abilities":[]},{"id":"lantern","name":"Lantern","count":{"set-aside":1},"tags":[],"abilities":[]}],"reprints":{}}'
        skills.yaml: '{"format":1,"kind":"skills","id":"capsule-skills","title":"Skills","uses":[],"skills":[{"id":"brisk","name":"Brisk","text":"One more action.","abilities":[{"actions":1}]},{"id":"heavy","name":"Heavy","text":"More damage in melee.","abilities":[{"attack":{"kind":"melee","damage":1}}]}]}'
        spawns.yaml: '{"format":1,"kind":"deck","id":"capsule-spawns","title":"Zombie cards","uses":[],"replaces":[],"type":"spawn","cards":[{"number":1,"count":3,"blue":"nothing","yellow":{"shuffler":1},"orange":{"shuffler":2},"red":{"hulk":1}},{"number":2,"count":3,"blue":{"shuffler":1},"yellow":{"shuffler":2},"orange":{"hulk":1},"red":{"hulk":2}}]}'
        survivors.yaml: '{"format":1,"kind":"survivors","id":"capsule-survivors","title":"Survivors","uses":[],"survivors":[{"id":"runa","name":"Runa","blue":["brisk"],"yellow":["heavy"],"orange":[],"red":[]},{"id":"tam","name":"Tam","health":4,"blue":["heavy"],"yellow":["brisk"],"orange":[],"red":[]}]}'
        tiles.yaml: '{"format":1,"kind":"tiles","id":"capsule-tiles","title":"Tiles","uses":[],"faces":[{"id":"T1","grid":["sab","tab","uvw"],"zones":{"a":"room","b":"room","s":"street","t":"street","u":"street","v":"street","w":"street"},"openings":["a-b"],"walls":[],"edge-openings":[],"doors":[{"at":"B2","side":"south"}],"manholes":[]}]}'
        zombies.yaml: '{"format":1,"kind":"zombies","id":"capsule-zombies","title":"Zombies","uses":[],"zombies":[{"id":"shuffler","name":"Shuffler","tags":[],"actions":1,"speed":1,"wounds":1,"toughness":1,"xp":1,"priority":2,"traits":[]},{"id":"hulk","name":"Hulk","tags":[],"actions":1,"speed":2,"wounds":2,"toughness":2,"xp":3,"priority":1,"traits":[]}]}'
seating:
  players: 2
  survivors:
    - runa
    - tam
rules: 1
generator: xoshiro128**
seed: frozen
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 7266a5a3c67c3a28
    log:
      - Runa gets Club.
      - Tam gets Club.
      - Round 1 begins.
      - It is Runa's turn.
  - round: 1
    answers:
      - { objective: key, kind: take-objective }
      - { to: B3, kind: move }
      - { kind: open-door, door: door.1 }
      - { to: B1, kind: move }
      - { to: B3, kind: move }
      - { to: B1, kind: move }
      - { objective: chest, kind: take-objective }
    hash: c2e8e4cc24b584bc
    log:
      - Runa takes a blue objective at A3.
      - Runa earns 5 AP.
      - Runa moves from A3 to B3.
      - B3 gets 1 noise token.
      - Runa opens the blue door south of B2.
      - Runa moves from B3 to B1.
      - It is Tam's turn.
      - Tam moves from A3 to B3.
      - Tam moves from B3 to B1.
      - Tam takes a red objective at B1.
      - Tam gets Lantern.
      - The team earns the “light” achievement.
      - "Goal reached: Take the objective at B1."
      - It is the zombies' turn.
      - "Zombie card #2 for A1, read at Blue: a Shuffler."
      - A Shuffler appears at A1.
      - Round 2 begins.
      - It is Tam's turn.
  - round: 2
    answers:
      - { to: B3, kind: move }
      - { to: C3, kind: move }
      - { kind: escape }
      - { to: B3, kind: move }
      - { to: C3, kind: move }
      - { kind: escape }
    hash: 288c15245f559e3d
    log:
      - Tam moves from B1 to B3.
      - Tam moves from B3 to C3.
      - Tam escapes from C3.
      - It is Runa's turn.
      - Runa moves from B1 to B3.
      - Runa moves from B3 to C3.
      - Runa escapes from C3.
      - "Goal reached: Get every survivor out through the exit. A survivor there may leave as their turn ends, if the zone is free of zombies."
