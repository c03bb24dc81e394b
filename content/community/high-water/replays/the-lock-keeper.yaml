format: 1
kind: replay
title: The Lock-Keeper
of:
  id: the-lock-keeper
  pack: high-water
  hash: 6aa26c7abb1afbf0
  source: '{"format":1,"kind":"mission","id":"the-lock-keeper","title":"The Lock-Keeper","uses":["zombicide-2e"],"description":"Walk a stubborn old woman to both ends of her lock, and get her out alive.","code":"HW2","difficulty":"medium","survivors":{"min":6,"max":6},"minutes":75,"story":"Forty people are living on the roof of the school, and the water is two floors below them.\n\nThe old canal could carry it off, if the sluices were open. They were built in 1840 and have a\nknack to them, which only Mrs Thackray knows. She is eighty-one, she has nailed herself into\nher cottage, and every night she signals the same thing with her bedside lamp: TAKE YOUR TIME.\nWe think that it is sarcasm.\n","board":{"tiles":[["4V","9R","2V"],["3V","7R 270","1V 90"]],"faces":[],"start":"A3","exit":"I4","areas":[{"id":"top-sluice","label":"Top sluice","at":"E1"},{"id":"tail-sluice","label":"Tail sluice","at":"C6"},{"id":"cottage","at":["H1","I1","H2"]}],"doors":[],"spawns":[{"tags":[],"at":"C1"},{"tags":[],"at":"F6"},{"id":"lock-chamber","tags":[],"at":"E1","color":"blue","asleep":true}],"objectives":[{"id":"logbook","tags":[],"at":"B1","color":"green","xp":5,"title":"The pump house logbook","text":"The last entry is in pencil. \"Sent Harris down in the suit to clear the intake. He has been under three days and is still tugging on the line. Spare key is behind the gauge.\"","then":[{"achieve":"logbook"}]},{"tags":[],"at":"B6","xp":5}],"cars":[],"zombies":[],"noise":[],"tokens":[],"caches":[],"companions":[{"id":"keeper","name":"Mrs Thackray","at":"I1","skills":[]}],"switches":[],"barricades":[],"rubble":[],"crates":["H2","H5"],"trapdoors":[]},"team":[],"modes":[],"cards":[],"zombie-types":[],"counters":{},"flags":["top-open","tail-open"],"timers":{},"goals":[{"in-order":[{"fulfil":[{"flag":"top-open"},{"flag":"tail-open"}],"text":"Fetch Mrs Thackray from her cottage, and open both sluices."},{"escape":{"who":"all","with":"keeper"}}]}],"special-rules":[{"title":"Nailed shut","text":"Nothing has got into the cottage. Draw no zombie cards for it when its door is opened.","rule":{"no-spawns":"cottage"}},{"title":"The top sluice","action":{"label":"Open the top sluice","cost":1,"at":"top-sluice","who":{"leading":"keeper"}},"times":"once","then":[{"set-flag":"top-open"},{"start":"lock-chamber"}]},{"title":"The tail sluice","action":{"label":"Open the tail sluice","cost":1,"at":"tail-sluice","who":{"leading":"keeper"}},"times":"once","then":[{"set-flag":"tail-open"},{"add-noise":{"at":"event.zone","amount":3}}]}],"notes":[]}'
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
    hash: 655eb8c759ce8b53
    log: []
  - round: 1
    answers:
      - { kind: open-door, door: door.1 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: use, card: canned-food, for: xp }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: end-turn }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: use, card: rice, for: xp }
      - { kind: move, to: A2 }
      - { kind: melee, with: baseball-bat, at: A3 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: ranged, with: pistol, at: A3 }
    hash: c4264c839df4c663
    log: []
  - round: 2
    answers:
      - { kind: trade, with: lili }
      - { kind: take, card: baseball-bat }
      - { kind: hold, card: baseball-bat, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: melee, with: baseball-bat, at: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: trade, with: ostara }
      - { kind: give, card: crowbar }
      - { kind: done }
      - { kind: hold, card: crowbar, instead: molotov }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: take, card: baseball-bat }
      - { kind: give, card: sniper-rifle }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: hold, card: crowbar, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: search }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: machete, instead: crowbar }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: trade, with: lili }
      - { kind: give, card: pistol }
      - { kind: done }
      - { kind: hold, card: pistol, instead: molotov }
      - { kind: done }
      - { kind: end-turn }
    hash: 59d633bf6ce45a50
    log: []
  - round: 3
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: use, card: water, for: xp }
      - { kind: move, to: A3 }
      - { kind: move, to: B3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: canned-food, for: xp }
      - { kind: use-skill, power: sprint, to: B3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: pistol }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: move, to: B3 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: move, to: B3 }
      - { kind: search }
      - { kind: hold, card: kukri, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: move, to: B3 }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: crowbar }
      - { kind: done }
      - { kind: move, to: A3 }
      - { kind: move, to: B3 }
    hash: df96a79b7082b26f
    log: []
  - round: 4
    answers:
      - { kind: move, to: C3 }
      - { kind: melee, with: baseball-bat, at: C3 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: baseball-bat, at: C3 }
      - { kind: zombie, zombie: runner }
      - { kind: move, to: C3 }
      - { kind: melee, with: mooring-spike, at: C3 }
      - { kind: move, to: "E3" }
      - { kind: move, to: C3 }
      - { kind: ranged, with: molotov, at: C2 }
      - { kind: move, to: "E3" }
      - { kind: move, to: C3 }
      - { kind: melee, with: kukri, at: C3 }
      - { kind: move, to: "E3" }
      - { kind: move, to: C3 }
      - { kind: trade, with: wanda }
      - { kind: give, card: chainsaw }
      - { kind: take, card: baseball-bat }
      - { kind: hold, card: baseball-bat, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: "E3" }
      - { kind: move, to: C3 }
      - { kind: move, to: "E3" }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: kukri }
      - { kind: hold, card: kukri, instead: mooring-spike }
      - { kind: done }
    hash: 2791245d14c98dce
    log: []
  - round: 5
    answers:
      - { kind: move, to: F3 }
      - { kind: move, to: F2 }
      - { kind: move, to: F1 }
      - { kind: move, to: F3 }
      - { kind: move, to: F2 }
      - { kind: move, to: F1 }
      - { kind: move, to: F3 }
      - { kind: move, to: F2 }
      - { kind: move, to: F1 }
      - { kind: move, to: F3 }
      - { kind: move, to: F2 }
      - { kind: move, to: F1 }
      - { kind: move, to: F3 }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: move, to: F2 }
      - { kind: move, to: F1 }
      - { kind: use-skill, power: sprint, to: F2 }
      - { kind: move, to: F1 }
      - { kind: open-door, door: door.5 }
    hash: 8e89def075a349aa
    log: []
  - round: 6
    answers:
      - { kind: melee, with: machete, at: F1 }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: move, to: I1 }
      - { kind: rally, companion: keeper }
      - { kind: melee, with: baseball-bat, at: F1 }
      - { kind: ranged, with: sniper-rifle, at: "E1" }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: "E1" }
      - { kind: accept }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H2 }
      - { kind: take-crate }
      - { kind: hold, card: nailbat, instead: kukri }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: pistol }
      - { kind: done }
      - { kind: move, to: F1 }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: sub-mg }
      - { kind: take, card: nailbat }
      - { kind: hold, card: sawed-off, instead: mooring-spike }
      - { kind: hold, card: nailbat, instead: molotov }
      - { kind: done }
      - { kind: hold, card: kukri, instead: pistol }
      - { kind: hold, card: sub-mg, instead: mooring-spike }
      - { kind: done }
    hash: 322b967b6ce91847
    log: []
  - round: 7
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: move, to: F1 }
      - { kind: ranged, with: sniper-rifle, at: F3 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: decline }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: move, to: F1 }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: kukri }
      - { kind: done }
      - { kind: hold, card: kukri, instead: fire-axe }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: mooring-spike }
      - { kind: take, card: chainsaw }
      - { kind: hold, card: chainsaw, instead: machete }
      - { kind: done }
      - { kind: hold, card: mooring-spike, instead: pistol }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F1 }
      - { kind: move, to: F1 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: sawed-off }
      - { kind: done }
      - { kind: ranged, with: molotov, at: C1 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: sub-mg, at: H1 }
      - { kind: move, to: F1 }
    hash: 02b4044868b7bab5
    log: []
  - round: 8
    answers:
      - { kind: melee, with: baseball-bat, at: F1 }
      - { kind: melee, with: baseball-bat, at: F1 }
      - { kind: ranged, with: sniper-rifle, at: F3 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: C1 }
      - { kind: decline }
      - { kind: trade, with: lili }
      - { kind: done }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: move, to: F1 }
      - { kind: trade, with: ostara }
      - { kind: give, card: chainsaw }
      - { kind: take, card: crowbar }
      - { kind: hold, card: machete, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: machete }
      - { kind: done }
      - { kind: move, to: F2 }
      - { kind: ranged, with: shotgun, at: F3 }
      - { kind: decline }
      - { kind: ranged, with: shotgun, at: F3 }
      - { kind: decline }
      - { kind: move, to: F1 }
      - { kind: ranged, with: sawed-off, at: C1 }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: F1 }
      - { kind: move, to: H1 }
      - { kind: search }
      - { kind: discard, card: fire-axe }
      - { kind: discard, card: water }
      - { kind: done }
      - { kind: move, to: F1 }
      - { kind: move, to: "E1" }
      - { kind: special, rule: rule.2 }
      - { kind: move, to: F1 }
    hash: 0586465a6328a0f2
    log: []
  - round: 9
    answers:
      - { kind: move, to: F2 }
      - { kind: ranged, with: sub-mg, at: F3 }
      - { kind: decline }
      - { kind: ranged, with: sub-mg, at: F3 }
      - { kind: decline }
      - { kind: move, to: F1 }
      - { kind: ranged, with: shotgun, at: "E1" }
      - { kind: decline }
      - { kind: ranged, with: shotgun, at: "E1" }
      - { kind: decline }
      - { kind: use-skill, power: sprint, to: "E3" }
      - { kind: end-turn }
      - { kind: ranged, with: sawed-off, at: "E1" }
      - { kind: accept }
      - { kind: move, to: F2 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E3" }
      - { kind: move, to: F2 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E3" }
      - { kind: ranged, with: sawed-off, at: "E1" }
      - { kind: move, to: F2 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sniper-rifle, at: "E1" }
      - { kind: decline }
      - { kind: move, to: F2 }
      - { kind: move, to: F3 }
      - { kind: move, to: "E3" }
    hash: d101b6f50794d32d
    log: []
  - round: 10
    answers:
      - { kind: move, to: F3 }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: accept }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: accept }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: decline }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sawed-off, at: F5 }
      - { kind: accept }
      - { kind: move, to: "E3" }
      - { kind: move, to: C3 }
      - { kind: move, to: C3 }
      - { kind: move, to: C5 }
      - { kind: end-turn }
      - { kind: ranged, with: sawed-off, at: F5 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: F5 }
      - { kind: move, to: "E3" }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: decline }
      - { kind: move, to: "E3" }
      - { kind: move, to: F2 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sub-mg, at: F5 }
      - { kind: decline }
      - { kind: move, to: "E3" }
    hash: cf23afa56aedd8c7
    log: []
  - round: 11
    answers:
      - { kind: move, to: "E3" }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sawed-off, at: F6 }
      - { kind: accept }
      - { kind: move, to: "E3" }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: sawed-off }
      - { kind: done }
      - { kind: ranged, with: molotov, at: C2 }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: sniper-rifle, at: C1 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: F3 }
      - { kind: decline }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: C5 }
      - { kind: end-turn }
      - { kind: ranged, with: shotgun, at: F2 }
      - { kind: decline }
      - { kind: use-skill, power: sprint, to: C5 }
      - { kind: end-turn }
    hash: 92043955da82f7c0
    log: []
  - round: 12
    answers:
      - { kind: move, to: C3 }
      - { kind: ranged, with: sub-mg, at: C2 }
      - { kind: ranged, with: sub-mg, at: C2 }
      - { kind: move, to: C5 }
      - { kind: move, to: C6 }
      - { kind: special, rule: rule.3 }
      - { kind: move, to: C5 }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: ranged, with: sniper-rifle, at: F3 }
      - { kind: decline }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sniper-rifle, at: C2 }
      - { kind: accept }
      - { kind: end-turn }
      - { kind: move, to: C3 }
      - { kind: ranged, with: sub-mg, at: C2 }
      - { kind: decline }
      - { kind: ranged, with: sub-mg, at: C2 }
      - { kind: decline }
      - { kind: ranged, with: sub-mg, at: C2 }
      - { kind: accept }
      - { kind: use-skill, power: sprint, to: "E3" }
      - { kind: ranged, with: shotgun, at: F3 }
      - { kind: decline }
      - { kind: move, to: C3 }
      - { kind: ranged, with: shotgun, at: C2 }
      - { kind: decline }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sawed-off, at: F6 }
      - { kind: decline }
      - { kind: melee, with: nailbat, at: F3 }
      - { kind: move, to: "E3" }
    hash: 05110abe6a6a0b7f
    log: []
  - round: 13
    answers:
      - { kind: move, to: C3 }
      - { kind: move, to: "E3" }
      - { kind: move, to: F3 }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: move, to: "E3" }
      - { kind: move, to: F3 }
      - { kind: melee, with: baseball-bat, at: F3 }
      - { kind: skill, skill: extra-die-melee }
      - { kind: melee, with: baseball-bat, at: F3 }
      - { kind: move, to: "E3" }
      - { kind: melee, with: machete, at: "E3" }
      - { kind: move, to: F3 }
      - { kind: move, to: "E3" }
      - { kind: melee, with: mooring-spike, at: "E3" }
      - { kind: move, to: F3 }
      - { kind: melee, with: mooring-spike, at: F3 }
      - { kind: move, to: F3 }
      - { kind: melee, with: nailbat, at: F3 }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
      - { kind: move, to: C3 }
      - { kind: move, to: "E3" }
      - { kind: move, to: F3 }
      - { kind: move, to: H3 }
      - { kind: zone, zone: C2 }
    hash: efe161bcfab86e55
    log: []
  - round: 14
    answers:
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: accept }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: decline }
      - { kind: skill, skill: extra-roll-melee }
      - { kind: use-skill, power: sprint, to: I3 }
      - { kind: escape }
      - { kind: move, to: I3 }
      - { kind: escape }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
    hash: 9509444ddcfd40c1
    log: []
