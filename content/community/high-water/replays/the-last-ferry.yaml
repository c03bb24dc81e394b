format: 1
kind: replay
title: The Last Ferry
of:
  id: the-last-ferry
  pack: high-water
  hash: 909405ac5f0f6ede
  source: '{"format":1,"kind":"mission","id":"the-last-ferry","title":"The Last Ferry","uses":["zombicide-1e"],"description":"Find the boathouse key and the diesel before the ferry gives up on you.","code":"HW1","difficulty":"easy","survivors":{"min":4,"max":6},"minutes":60,"story":"It has rained for nineteen days, and last night the river went through the cemetery.\n\nOne ferry still crosses. Its skipper has room for us and fuel for half the trip, so the fare is\na can of diesel. There is some in the boathouse, and the boathouse key is wherever the harbour\nmaster dropped it when he stopped being the harbour master. She will wait until the tide turns.\nShe was very clear about that.\n","board":{"tiles":[["1B","5B","7B"],["4E","5C","5D 180"]],"faces":[],"start":"A1","exit":"L8","areas":[{"id":"wharf","label":"Wharf","at":["H2","H4","H6","H8"]}],"doors":[{"tags":[],"at":"C2","side":"east","kind":"door"},{"tags":[],"at":"F2","side":"north","kind":"door"},{"tags":[],"at":"G7","side":"south","kind":"door"},{"tags":[],"at":"J2","side":"north","kind":"door"},{"id":"boathouse","tags":[],"at":"K6","side":"east","kind":"door","color":"blue","key":"boathouse-key"}],"spawns":[{"tags":[],"at":"D8"},{"tags":[],"at":"L1"},{"id":"culvert","tags":[],"at":"H8","color":"green","asleep":true}],"objectives":[{"id":"boathouse-key","tags":[],"at":"F2","color":"blue","shuffle":"lost-property","xp":5},{"tags":[],"at":"A2","shuffle":"lost-property","xp":5},{"tags":[],"at":"J2","shuffle":"lost-property","xp":5},{"id":"diesel","tags":[],"at":"J8","color":"green","xp":5}],"cars":[],"zombies":[],"noise":[],"tokens":[],"caches":[],"companions":[],"switches":[],"barricades":[],"rubble":[],"crates":[],"trapdoors":[]},"team":[],"modes":[],"cards":[],"zombie-types":[],"counters":{},"flags":["flooded"],"timers":{"flood":4,"tide":16},"goals":[{"in-order":[{"take":"diesel","text":"Take the diesel, the green objective in the boathouse."},{"escape":"remaining"}]}],"special-rules":[{"title":"The river is rising","when":{"start-of":"game"},"times":"once","then":[{"start-timer":"flood"},{"start-timer":"tide"}]},{"title":"The culvert bursts","when":{"timer-ended":"flood"},"times":"once","then":[{"set-flag":"flooded"},{"start":"culvert"}]},{"title":"Wading","while":[{"flag":"flooded"}],"rule":{"cost":{"action":"move","in":"wharf","add":1}}},{"title":"The tide turns","when":{"timer-ended":"tide"},"times":"once","then":[{"lose":"The ferry has left without you."}]}],"notes":[]}'
  packs:
    - manifest: '{"format":1,"kind":"pack","id":"high-water","title":"High Water","uses":[],"description":"The river has taken the town of Marram, and what it drowned has got up again. Three Zombicide missions, a short campaign and new cards for Zombi.","modules":["campaign"],"license":"MIT"}'
      files:
        decks/boat-gear.yaml: '{"format":1,"kind":"deck","id":"boat-gear","title":"Boat Gear","uses":["zombicide-2e"],"replaces":[],"type":"equipment","cards":[{"id":"harpoon-gun","name":"Harpoon Gun","count":{"set-aside":1},"flavor":"It hung over the bar of the Anchor, and everyone assumed that it was a replica.","tags":[],"ranged":{"range":{"min":0,"max":2},"dice":1,"accuracy":3,"damage":3,"reload":true},"abilities":[]},{"id":"mooring-spike","name":"Mooring Spike","count":2,"flavor":"Holds a barge in a gale.","tags":[],"melee":{"range":{"min":0,"max":0},"dice":2,"accuracy":4,"damage":1},"opens-doors":"silently","abilities":[]}],"reprints":{}}'
        decks/flood-humans.yaml: '{"format":1,"kind":"deck","id":"flood-humans","title":"High Water: Human Cards","uses":["zombi"],"description":"Boats, boathooks and one more way out. Shuffle them into Zombi''s human piles.","replaces":[],"type":"zombi","side":"human","cards":[{"type":"character","id":"ferry-skipper","name":"Ines, Ferry Skipper","count":1,"flavor":"Exact fare only.","tags":[],"rules":[{"when":"kills","then":{"progress":{"side":"human","amount":1}}}],"wounds":7,"damage":1,"gear":["bailing-bucket","oar"]},{"type":"melee","id":"oar","name":"Oar","count":{"main":1,"starting":1},"flavor":"You will want it back afterwards.","tags":[],"rules":[],"damage":2,"hands":2},{"type":"item","id":"bailing-bucket","name":"Bailing Bucket","count":{"main":1,"starting":1},"flavor":"It is mostly a way of keeping warm.","tags":[],"rules":[{"when":"used","if":{"in-play":{"card":"flood"}},"then":{"progress":{"side":"zombie","amount":-1}}}]},{"type":"gun","id":"flare-pistol","name":"Flare Pistol","count":2,"flavor":"Somebody may even see it.","tags":[],"rules":[{"when":"kills","then":{"damage":{"to":"zombies","amount":1}}}],"damage":3,"hands":1,"ammo":"shells"},{"type":"armor","id":"cork-jacket","name":"Cork Jacket","count":2,"flavor":"Keeps your head up and their teeth out.","tags":["afloat"],"rules":[],"armor":1},{"type":"ally","id":"eel-catcher","name":"Eel Catcher","count":2,"flavor":"He has been pulling worse out of this river for years.","tags":[],"rules":[{"when":"attacks","if":{"is":{"who":"defender","card":"drowned"}},"then":{"boost":2}}],"wounds":3,"damage":1},{"type":"vehicle","id":"raft-of-doors","name":"Raft of Doors","count":2,"flavor":"One of them still has its letterbox.","tags":[],"rules":[],"goal":{"needs":["coil-of-rope"],"steps":3,"per-human":2,"helpers":2,"winners":"side"}},{"type":"shared-item","id":"coil-of-rope","name":"Coil of Rope","count":3,"flavor":"The bell will not be needing it.","tags":[],"rules":[]},{"type":"combat-action","id":"up-to-the-attic","name":"Up to the Attic","count":2,"flavor":"They have not worked out ladders.","tags":[],"rules":[{"when":"played","then":[{"cancel-attack":true},{"stun":"attacker"}]}],"if":{"you-are":"defending"},"cost":1},{"type":"action","id":"flotsam","name":"Flotsam","count":2,"flavor":"The river gives, too.","tags":[],"rules":[{"when":"played","then":{"recover":"item"}}],"free":true}]}'
        decks/flood-zombies.yaml: '{"format":1,"kind":"deck","id":"flood-zombies","title":"High Water: Zombie Cards","uses":["zombi"],"description":"The drowned, and a river that wins by itself if nobody bails. Shuffle them into Zombi''s zombie piles.","replaces":[],"type":"zombi","side":"zombie","cards":[{"type":"zombie","id":"floater","name":"Floater","count":5,"flavor":"Face down, until it is close enough.","tags":["drowned"],"rules":[{"when":"attacks","if":{"in-play":{"card":"flood"}},"then":{"boost":1}}],"wounds":2,"damage":1},{"type":"zombie","id":"weed-wife","name":"Weed Wife","count":2,"flavor":"Whatever you drop, she keeps.","tags":["drowned"],"rules":[{"when":"hits","if":{"not":{"has":{"who":"defender","card":"afloat"}}},"then":{"discard":{"from":"defender"}}}],"wounds":3,"damage":1},{"type":"zombie","id":"brass-diver","name":"The Diver","count":1,"flavor":"His air hose ends about a yard behind him.","tags":["drowned"],"rules":[],"if":{"from-round":5},"wounds":4,"damage":2,"armor":2},{"type":"enhancement","id":"waterlogged","name":"Waterlogged","count":2,"flavor":"It is like hitting a wet mattress.","tags":[],"rules":[],"wounds":3,"fits":"drowned"},{"type":"objective","id":"the-river-rises","name":"The River Rises","count":2,"flavor":"Yesterday it was at the third stair.","tags":["doom","flood"],"rules":[],"goal":{"needs":[],"steps":10,"per-human":0,"helpers":1,"winners":"side"}},{"type":"action","id":"undertow","name":"Undertow","count":2,"flavor":"That was not a current.","tags":[],"rules":[{"when":"played","choose":"person","if":{"not":{"has":{"who":"chosen","card":"afloat"}}},"then":{"damage":{"to":"chosen","amount":2,"piercing":true}}}]},{"type":"action","id":"spring-tide","name":"Spring Tide","count":2,"flavor":"It brings everybody home.","tags":[],"rules":[{"when":"played","then":{"fetch":"drowned"}}]}]}'
        tiles/pump-house.yaml: '{"format":1,"kind":"tiles","id":"high-water-tiles","title":"High Water tiles","uses":["zombicide-2e"],"faces":[{"id":"PH","title":"The pump house","grid":["abb","cdd","stu"],"zones":{"a":"room","b":"dark-room","c":"room","d":"room","s":"street","t":"street","u":"street"},"names":{"a":"switch room","b":"sump","c":"workshop","d":"engine hall"},"openings":["a-c","c-d","b-d"],"walls":[],"edge-openings":[],"doors":[],"manholes":[]}]}'
        zombies/the-drowned.yaml: '{"format":1,"kind":"zombies","id":"high-water-zombies","title":"High Water zombies","uses":["zombicide-2e"],"zombies":[{"id":"eel","name":"Eel","text":"Use a coin for its figure.","tags":[],"actions":1,"speed":2,"wounds":1,"toughness":1,"xp":1,"priority":3,"figures":8,"traits":[]},{"id":"diver","name":"Diver","text":"A brass helmet and lead boots. Use a spare Abomination for its figure.","tags":[],"actions":1,"speed":1,"wounds":2,"toughness":3,"xp":5,"priority":1,"figures":1,"traits":[]}]}'
seating: {}
rules: 1
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 79aca573ef36f6ee
    log: []
  - round: 1
    answers:
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: move, to: D2 }
      - { kind: trade, with: phil }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: move, to: D2 }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: move, to: D2 }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: move, to: D2 }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: move, to: D2 }
      - { kind: open-door, door: door.1 }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: move, to: D2 }
    hash: 9672cce493aa78d5
    log: []
  - round: 2
    answers:
      - { kind: ranged, with: pistol, at: A2 }
      - { kind: ranged, with: pistol, at: A2 }
      - { kind: ranged, with: pistol, at: A2 }
      - { kind: ranged, with: pistol, at: A2 }
      - { kind: ranged, with: pistol, at: A2 }
      - { kind: ranged, with: pistol, at: A2 }
      - { kind: move, to: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: move, to: A2 }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: end-turn }
    hash: c755b5dd705a986a
    log: []
  - round: 3
    answers:
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: ranged, with: pistol, at: A4 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: baseball-bat, instead: rice }
      - { kind: done }
      - { kind: trade, with: phil }
      - { kind: give, card: pan }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: flashlight }
      - { kind: done }
      - { kind: ranged, with: sub-mg, at: A4 }
      - { kind: ranged, with: sub-mg, at: B4 }
      - { kind: ranged, with: sub-mg, at: A4 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: end-turn }
    hash: 413c46874bf90bf7
    log: []
  - round: 4
    answers:
      - { kind: move, to: A4 }
      - { kind: search }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: move, to: A4 }
      - { kind: search }
      - { kind: combine, into: sniper-rifle }
      - { kind: hold, card: sniper-rifle, instead: goalie-mask }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: plenty-of-bullets }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: take, card: glass-bottles }
      - { kind: combine, into: molotov }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: katana, instead: pan }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: end-turn }
    hash: 416b22c89658ade7
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: fire-axe }
      - { kind: hold, card: machete, instead: goalie-mask }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: pan }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: ranged, with: sniper-rifle, at: D2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: discard, card: baseball-bat }
      - { kind: hold, card: shotgun, instead: sub-mg }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: trade, with: josh }
      - { kind: give, card: shotgun }
      - { kind: hold, card: sub-mg, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: shotgun, instead: rice }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: ranged, with: sawed-off, at: D2 }
      - { kind: accept }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: pistol }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: ranged, with: pistol, at: D2 }
    hash: 4efdd8d94db63050
    log: []
  - round: 6
    answers:
      - { kind: melee, with: baseball-bat, at: A2 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: baseball-bat, at: A2 }
      - { kind: move, to: D2 }
      - { kind: melee, with: crowbar, at: A2 }
      - { kind: melee, with: crowbar, at: A2 }
      - { kind: end-turn }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: move, to: D2 }
      - { kind: ranged, with: sawed-off, at: D1 }
      - { kind: accept }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: ranged, with: shotgun, at: D4 }
      - { kind: decline }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: trade, with: wanda }
      - { kind: take, card: sawed-off }
      - { kind: give, card: pistol }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: sawed-off, instead: pan }
      - { kind: hold, card: fire-axe, instead: plenty-of-shells }
      - { kind: done }
      - { kind: hold, card: pistol, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: ranged, with: sniper-rifle, at: D6 }
      - { kind: ranged, with: sniper-rifle, at: D6 }
    hash: 58073be6d87b6305
    log: []
  - round: 7
    answers:
      - { kind: search }
      - { kind: discard, card: sub-mg }
      - { kind: hold, card: rifle, instead: molotov }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: move, to: D1 }
      - { kind: move, to: D1 }
      - { kind: ranged, with: pistol, at: B1 }
      - { kind: decline }
      - { kind: move, to: D1 }
      - { kind: ranged, with: shotgun, at: F1 }
      - { kind: decline }
      - { kind: move, to: D1 }
      - { kind: move, to: F1 }
      - { kind: move, to: D1 }
      - { kind: ranged, with: sniper-rifle, at: J1 }
      - { kind: move, to: F1 }
      - { kind: move, to: D1 }
      - { kind: trade, with: wanda }
      - { kind: take, card: plenty-of-shells }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: F1 }
    hash: 4000334b4f9b8eca
    log: []
  - round: 8
    answers:
      - { kind: move, to: F1 }
      - { kind: ranged, with: pistol, at: H1 }
      - { kind: decline }
      - { kind: move, to: F1 }
      - { kind: end-turn }
      - { kind: open-door, door: door.2 }
      - { kind: ranged, with: sawed-off, at: F2 }
      - { kind: decline }
      - { kind: end-turn }
      - { kind: move, to: F2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F1 }
      - { kind: end-turn }
      - { kind: move, to: F2 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: decline }
      - { kind: move, to: F1 }
      - { kind: ranged, with: rifle, at: D4 }
      - { kind: accept }
      - { kind: move, to: F1 }
    hash: 499f0e96b752d41c
    log: []
  - round: 9
    answers:
      - { kind: ranged, with: shotgun, at: F2 }
      - { kind: decline }
      - { kind: move, to: H1 }
      - { kind: move, to: H1 }
      - { kind: ranged, with: sawed-off, at: J1 }
      - { kind: decline }
      - { kind: move, to: H2 }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: move, to: H1 }
      - { kind: move, to: H2 }
      - { kind: move, to: H1 }
      - { kind: move, to: J1 }
      - { kind: ranged, with: shotgun, at: L1 }
      - { kind: accept }
      - { kind: ranged, with: shotgun, at: L1 }
      - { kind: decline }
      - { kind: ranged, with: rifle, at: L1 }
      - { kind: decline }
      - { kind: move, to: H1 }
      - { kind: move, to: J1 }
      - { kind: ranged, with: pistol, at: L1 }
      - { kind: accept }
      - { kind: move, to: H2 }
    hash: 764c67a696e353ed
    log: []
  - round: 10
    answers:
      - { kind: move, to: H4 }
      - { kind: ranged, with: sawed-off, at: H6 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: move, to: H4 }
      - { kind: ranged, with: sniper-rifle, at: H6 }
      - { kind: ranged, with: sniper-rifle, at: H6 }
      - { kind: ranged, with: sniper-rifle, at: H6 }
      - { kind: ranged, with: shotgun, at: L1 }
      - { kind: decline }
      - { kind: move, to: L1 }
      - { kind: move, to: L2 }
      - { kind: move, to: L4 }
      - { kind: move, to: H2 }
      - { kind: ranged, with: rifle, at: H8 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: move, to: J4 }
      - { kind: end-turn }
      - { kind: move, to: H2 }
      - { kind: end-turn }
    hash: 43f786a95b38fdc1
    log: []
  - round: 11
    answers:
      - { kind: ranged, with: sniper-rifle, at: H8 }
      - { kind: zombie, zombie: runner }
      - { kind: move, to: J4 }
      - { kind: move, to: L4 }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: move, to: L2 }
      - { kind: ranged, with: shotgun, at: L1 }
      - { kind: decline }
      - { kind: ranged, with: shotgun, at: L1 }
      - { kind: decline }
      - { kind: move, to: L4 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: rifle, at: H8 }
      - { kind: decline }
      - { kind: move, to: H6 }
      - { kind: ranged, with: pistol, at: H8 }
      - { kind: decline }
      - { kind: move, to: H4 }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
      - { kind: move, to: L4 }
      - { kind: move, to: L6 }
    hash: 056afdc54e2419da
    log: []
  - round: 12
    answers:
      - { kind: move, to: L2 }
      - { kind: ranged, with: shotgun, at: L1 }
      - { kind: accept }
      - { kind: ranged, with: shotgun, at: L1 }
      - { kind: decline }
      - { kind: move, to: L4 }
      - { kind: move, to: J4 }
      - { kind: move, to: L4 }
      - { kind: ranged, with: pistol, at: H6 }
      - { kind: decline }
      - { kind: move, to: L4 }
      - { kind: move, to: J4 }
      - { kind: open-door, door: boathouse }
      - { kind: ranged, with: sawed-off, at: J6 }
      - { kind: decline }
      - { kind: move, to: J6 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: L6 }
      - { kind: move, to: J6 }
      - { kind: search }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: J8 }
      - { kind: trade, with: doug }
      - { kind: give, card: machete }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: goalie-mask }
      - { kind: done }
      - { kind: hold, card: machete, instead: pan }
      - { kind: done }
    hash: aff9c1506a15cc21
    log: []
  - round: 13
    answers:
      - { kind: move, to: L6 }
      - { kind: move, to: J6 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: crowbar, at: J6 }
      - { kind: trade, with: amy }
      - { kind: give, card: crowbar }
      - { kind: take, card: fire-axe }
      - { kind: hold, card: fire-axe, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: sniper-rifle }
      - { kind: done }
      - { kind: move, to: L6 }
      - { kind: move, to: J8 }
      - { kind: take-objective, objective: diesel }
      - { kind: move, to: L6 }
      - { kind: move, to: L4 }
      - { kind: move, to: L6 }
      - { kind: search }
      - { kind: discard, card: pan }
      - { kind: discard, card: machete }
      - { kind: done }
      - { kind: move, to: L6 }
      - { kind: trade, with: wanda }
      - { kind: give, card: machete }
      - { kind: done }
      - { kind: hold, card: machete, instead: pistol }
      - { kind: done }
      - { kind: move, to: L8 }
      - { kind: escape }
      - { kind: move, to: L6 }
      - { kind: move, to: L4 }
      - { kind: ranged, with: sawed-off, at: L2 }
      - { kind: move, to: L6 }
      - { kind: move, to: L8 }
      - { kind: escape }
      - { kind: move, to: L6 }
      - { kind: move, to: L8 }
      - { kind: escape }
    hash: ff125bcd3fecaf6a
    log: []
  - round: 14
    answers:
      - { kind: ranged, with: pistol, at: L4 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: L4 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: L4 }
      - { kind: decline }
      - { kind: move, to: L8 }
      - { kind: escape }
      - { kind: ranged, with: shotgun, at: L4 }
      - { kind: decline }
      - { kind: move, to: L8 }
      - { kind: escape }
      - { kind: search }
      - { kind: discard, card: rice }
      - { kind: discard, card: fire-axe }
      - { kind: hold, card: chainsaw, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: L6 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: rifle }
      - { kind: done }
      - { kind: ranged, with: molotov, at: L4 }
      - { kind: move, to: L8 }
      - { kind: escape }
    hash: 0a54d4cccd99a3a0
    log: []
