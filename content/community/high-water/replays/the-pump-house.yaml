format: 1
kind: replay
end-marked: true
title: The Pump House
of:
  id: the-pump-house
  pack: high-water
  hash: 64a1d137c8c392a9
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"the-pump-house\",\"title\":\"The Pump House\",\"uses\":[\"zombicide-2e\"],\"description\":\"Restart the pumps, and meet the man who was sent down to clear them.\",\"code\":\"HW3\",\"difficulty\":\"hard\",\"survivors\":{\"min\":6,\"max\":6},\"minutes\":90,\"story\":\"The sluices have bought the school one night. To keep it dry we need the pumps, and the pumps\\nneed two fuses the size of rolling pins.\\n\\nMrs Thackray says that the engine will start at the first pull. She also says that something\\nhas been blocking the intake since Sunday, that it knocks on the pipes, and that we might call\\nat the Anchor on the way and borrow the thing that hangs over the bar.\\n\",\"board\":{\"tiles\":[[\"4V\",\"PH\",\"2V\"],[\"3V\",\"7R 270\",\"1V 90\"]],\"faces\":[],\"start\":\"D6\",\"areas\":[{\"id\":\"engine-hall\",\"at\":\"E2\"},{\"id\":\"sump\",\"at\":\"E1\"}],\"doors\":[{\"id\":\"main-door\",\"tags\":[],\"at\":\"E2\",\"side\":\"south\",\"kind\":\"door\"},{\"id\":\"side-door\",\"tags\":[],\"at\":\"D1\",\"side\":\"west\",\"kind\":\"door\",\"locked\":true}],\"spawns\":[{\"tags\":[],\"at\":\"C1\"},{\"tags\":[],\"at\":\"G6\"},{\"tags\":[],\"at\":\"I4\",\"color\":\"blue\",\"starts-after\":\"fuses\"}],\"objectives\":[{\"id\":\"anchor-bar\",\"tags\":[],\"at\":\"B5\",\"color\":\"green\",\"xp\":5,\"gives\":\"harpoon-gun\"},{\"tags\":[\"fuses\"],\"at\":\"A1\",\"xp\":5},{\"tags\":[\"fuses\"],\"at\":\"I1\",\"xp\":5}],\"cars\":[],\"zombies\":[{\"zombie\":\"brute\",\"at\":\"E5\",\"count\":2}],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[\"H5\",\"E6\"],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[\"pumping\"],\"timers\":{\"priming\":4},\"goals\":[{\"in-order\":[{\"take\":\"fuses\",\"text\":\"Take both fuses, the red objectives.\"},{\"fulfil\":[{\"flag\":\"pumping\"}],\"text\":\"Start the pumps.\"},{\"kill\":\"diver\",\"text\":\"Hold on until the Diver climbs out of the sump, and kill him.\"}]}],\"special-rules\":[{\"title\":\"The spare key\",\"when\":{\"start-of\":\"game\"},\"if\":[{\"achieved\":\"logbook\"}],\"times\":\"once\",\"then\":[{\"unlock\":\"side-door\"}]},{\"title\":\"Out of the drains\",\"when\":{\"objective-taken\":\"fuses\"},\"times\":\"always\",\"then\":[{\"spawn\":{\"zombie\":\"eel\",\"count\":5,\"at\":\"E3\"}}]},{\"title\":\"First pull\",\"action\":{\"label\":\"Start the pumps\",\"cost\":2,\"at\":\"engine-hall\"},\"if\":[{\"taken\":\"fuses\"}],\"times\":\"once\",\"then\":[{\"set-flag\":\"pumping\"},{\"start-timer\":\"priming\"},{\"spawn\":{\"zombie\":\"eel\",\"count\":2,\"at\":\"sump\"}}]},{\"title\":\"The intake clears\",\"when\":{\"timer-ended\":\"priming\"},\"times\":\"once\",\"then\":[{\"spawn\":{\"zombie\":\"diver\",\"at\":\"sump\"}}]},{\"title\":\"The engine roars\",\"while\":[{\"flag\":\"pumping\"}],\"rule\":{\"noisiest\":\"engine-hall\"}}],\"notes\":[]}"
  packs:
    - manifest: "{\"format\":1,\"kind\":\"pack\",\"id\":\"high-water\",\"title\":\"High Water\",\"uses\":[],\"description\":\"The river has taken the town of Marram, and what it drowned has got up again. Three Zombicide missions, a short campaign and new cards for Zombi.\",\"modules\":[\"campaign\"],\"license\":\"MIT\"}"
      files:
        decks/boat-gear.yaml: "{\"format\":1,\"kind\":\"deck\",\"id\":\"boat-gear\",\"title\":\"Boat Gear\",\"uses\":[\"zombicide-2e\"],\"replaces\":[],\"type\":\"equipment\",\"cards\":[{\"id\":\"harpoon-gun\",\"name\":\"Harpoon Gun\",\"count\":{\"set-aside\":1},\"flavor\":\"It hung over the bar of the Anchor, and everyone assumed that it was a replica.\",\"tags\":[],\"ranged\":{\"range\":{\"min\":0,\"max\":2},\"dice\":1,\"accuracy\":3,\"damage\":3,\"reload\":true},\"abilities\":[]},{\"id\":\"mooring-spike\",\"name\":\"Mooring Spike\",\"count\":2,\"flavor\":\"Holds a barge in a gale.\",\"tags\":[],\"melee\":{\"range\":{\"min\":0,\"max\":0},\"dice\":2,\"accuracy\":4,\"damage\":1},\"opens-doors\":\"silently\",\"abilities\":[]}],\"reprints\":{}}"
        decks/flood-humans.yaml: "{\"format\":1,\"kind\":\"deck\",\"id\":\"flood-humans\",\"title\":\"High Water: Human Cards\",\"uses\":[\"zombi\"],\"description\":\"Boats, boathooks and one more way out. Shuffle them into Zombi's human piles.\",\"replaces\":[],\"type\":\"zombi\",\"side\":\"human\",\"cards\":[{\"type\":\"character\",\"id\":\"ferry-skipper\",\"name\":\"Ines, Ferry Skipper\",\"count\":1,\"flavor\":\"Exact fare only.\",\"tags\":[],\"rules\":[{\"when\":\"kills\",\"then\":{\"progress\":{\"side\":\"human\",\"amount\":1}}}],\"wounds\":7,\"damage\":1,\"gear\":[\"bailing-bucket\",\"oar\"]},{\"type\":\"melee\",\"id\":\"oar\",\"name\":\"Oar\",\"count\":{\"main\":1,\"starting\":1},\"flavor\":\"You will want it back afterwards.\",\"tags\":[],\"rules\":[],\"damage\":2,\"hands\":2},{\"type\":\"item\",\"id\":\"bailing-bucket\",\"name\":\"Bailing Bucket\",\"count\":{\"main\":1,\"starting\":1},\"flavor\":\"It is mostly a way of keeping warm.\",\"tags\":[],\"rules\":[{\"when\":\"used\",\"if\":{\"in-play\":{\"card\":\"flood\"}},\"then\":{\"progress\":{\"side\":\"zombie\",\"amount\":-1}}}]},{\"type\":\"gun\",\"id\":\"flare-pistol\",\"name\":\"Flare Pistol\",\"count\":2,\"flavor\":\"Somebody may even see it.\",\"tags\":[],\"rules\":[{\"when\":\"kills\",\"then\":{\"damage\":{\"to\":\"zombies\",\"amount\":1}}}],\"damage\":3,\"hands\":1,\"ammo\":\"shells\"},{\"type\":\"armor\",\"id\":\"cork-jacket\",\"name\":\"Cork Jacket\",\"count\":2,\"flavor\":\"Keeps your head up and their teeth out.\",\"tags\":[\"afloat\"],\"rules\":[],\"armor\":1},{\"type\":\"ally\",\"id\":\"eel-catcher\",\"name\":\"Eel Catcher\",\"count\":2,\"flavor\":\"He has been pulling worse out of this river for years.\",\"tags\":[],\"rules\":[{\"when\":\"attacks\",\"if\":{\"is\":{\"who\":\"defender\",\"card\":\"drowned\"}},\"then\":{\"boost\":2}}],\"wounds\":3,\"damage\":1},{\"type\":\"vehicle\",\"id\":\"raft-of-doors\",\"name\":\"Raft of Doors\",\"count\":2,\"flavor\":\"One of them still has its letterbox.\",\"tags\":[],\"rules\":[],\"goal\":{\"needs\":[\"coil-of-rope\"],\"steps\":3,\"per-human\":2,\"helpers\":2,\"winners\":\"side\"}},{\"type\":\"shared-item\",\"id\":\"coil-of-rope\",\"name\":\"Coil of Rope\",\"count\":3,\"flavor\":\"The bell will not be needing it.\",\"tags\":[],\"rules\":[]},{\"type\":\"combat-action\",\"id\":\"up-to-the-attic\",\"name\":\"Up to the Attic\",\"count\":2,\"flavor\":\"They have not worked out ladders.\",\"tags\":[],\"rules\":[{\"when\":\"played\",\"then\":[{\"cancel-attack\":true},{\"stun\":\"attacker\"}]}],\"if\":{\"you-are\":\"defending\"},\"cost\":1},{\"type\":\"action\",\"id\":\"flotsam\",\"name\":\"Flotsam\",\"count\":2,\"flavor\":\"The river gives, too.\",\"tags\":[],\"rules\":[{\"when\":\"played\",\"then\":{\"recover\":\"item\"}}],\"free\":true}]}"
        decks/flood-zombies.yaml: "{\"format\":1,\"kind\":\"deck\",\"id\":\"flood-zombies\",\"title\":\"High Water: Zombie Cards\",\"uses\":[\"zombi\"],\"description\":\"The drowned, and a river that wins by itself if nobody bails. Shuffle them into Zombi's zombie piles.\",\"replaces\":[],\"type\":\"zombi\",\"side\":\"zombie\",\"cards\":[{\"type\":\"zombie\",\"id\":\"floater\",\"name\":\"Floater\",\"count\":5,\"flavor\":\"Face down, until it is close enough.\",\"tags\":[\"drowned\"],\"rules\":[{\"when\":\"attacks\",\"if\":{\"in-play\":{\"card\":\"flood\"}},\"then\":{\"boost\":1}}],\"wounds\":2,\"damage\":1},{\"type\":\"zombie\",\"id\":\"weed-wife\",\"name\":\"Weed Wife\",\"count\":2,\"flavor\":\"Whatever you drop, she keeps.\",\"tags\":[\"drowned\"],\"rules\":[{\"when\":\"hits\",\"if\":{\"not\":{\"has\":{\"who\":\"defender\",\"card\":\"afloat\"}}},\"then\":{\"discard\":{\"from\":\"defender\"}}}],\"wounds\":3,\"damage\":1},{\"type\":\"zombie\",\"id\":\"brass-diver\",\"name\":\"The Diver\",\"count\":1,\"flavor\":\"His air hose ends about a yard behind him.\",\"tags\":[\"drowned\"],\"rules\":[],\"if\":{\"from-round\":5},\"wounds\":4,\"damage\":2,\"armor\":2},{\"type\":\"enhancement\",\"id\":\"waterlogged\",\"name\":\"Waterlogged\",\"count\":2,\"flavor\":\"It is like hitting a wet mattress.\",\"tags\":[],\"rules\":[],\"wounds\":3,\"fits\":\"drowned\"},{\"type\":\"objective\",\"id\":\"the-river-rises\",\"name\":\"The River Rises\",\"count\":2,\"flavor\":\"Yesterday it was at the third stair.\",\"tags\":[\"doom\",\"flood\"],\"rules\":[],\"goal\":{\"needs\":[],\"steps\":10,\"per-human\":0,\"helpers\":1,\"winners\":\"side\"}},{\"type\":\"action\",\"id\":\"undertow\",\"name\":\"Undertow\",\"count\":2,\"flavor\":\"That was not a current.\",\"tags\":[],\"rules\":[{\"when\":\"played\",\"choose\":\"person\",\"if\":{\"not\":{\"has\":{\"who\":\"chosen\",\"card\":\"afloat\"}}},\"then\":{\"damage\":{\"to\":\"chosen\",\"amount\":2,\"piercing\":true}}}]},{\"type\":\"action\",\"id\":\"spring-tide\",\"name\":\"Spring Tide\",\"count\":2,\"flavor\":\"It brings everybody home.\",\"tags\":[],\"rules\":[{\"when\":\"played\",\"then\":{\"fetch\":\"drowned\"}}]}]}"
        tiles/pump-house.yaml: "{\"format\":1,\"kind\":\"tiles\",\"id\":\"high-water-tiles\",\"title\":\"High Water tiles\",\"uses\":[\"zombicide-2e\"],\"faces\":[{\"id\":\"PH\",\"title\":\"The pump house\",\"grid\":[\"abb\",\"cdd\",\"stu\"],\"zones\":{\"a\":\"room\",\"b\":\"dark-room\",\"c\":\"room\",\"d\":\"room\",\"s\":\"street\",\"t\":\"street\",\"u\":\"street\"},\"names\":{\"a\":\"switch room\",\"b\":\"sump\",\"c\":\"workshop\",\"d\":\"engine hall\"},\"openings\":[\"a-c\",\"c-d\",\"b-d\"],\"walls\":[],\"edge-openings\":[],\"doors\":[],\"manholes\":[]}]}"
        zombies/the-drowned.yaml: "{\"format\":1,\"kind\":\"zombies\",\"id\":\"high-water-zombies\",\"title\":\"High Water zombies\",\"uses\":[\"zombicide-2e\"],\"zombies\":[{\"id\":\"eel\",\"name\":\"Eel\",\"text\":\"Use a coin for its figure.\",\"tags\":[],\"actions\":1,\"speed\":2,\"wounds\":1,\"toughness\":1,\"xp\":1,\"priority\":3,\"figures\":8,\"traits\":[]},{\"id\":\"diver\",\"name\":\"Diver\",\"text\":\"A brass helmet and lead boots. Use a spare Abomination for its figure.\",\"tags\":[],\"actions\":1,\"speed\":1,\"wounds\":2,\"toughness\":3,\"xp\":5,\"priority\":1,\"figures\":1,\"traits\":[]}]}"
seating: {}
rules: 2
content-version: 2
generator: xoshiro128**
seed: win-1
result: won
cause: The goals were reached
rounds:
  - round: 0
    answers: []
    hash: 528ef08740070e0d
    log: []
  - round: 1
    answers:
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
      - { kind: move, to: C5 }
      - { kind: move, to: C3 }
      - { kind: move, to: B3 }
    hash: ee8d449a11268327
    log: []
  - round: 2
    answers:
      - { kind: move, to: A3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: A3 }
      - { kind: open-door, door: door.3 }
      - { kind: zone, zone: B1 }
      - { kind: move, to: A2 }
      - { kind: use-skill, power: sprint, to: A2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: A3 }
      - { kind: move, to: A2 }
      - { kind: melee, with: baseball-bat, at: A2 }
      - { kind: move, to: A3 }
      - { kind: move, to: A2 }
      - { kind: make-noise }
      - { kind: move, to: A3 }
      - { kind: move, to: A2 }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: survivor, survivor: ned }
      - { kind: survivor, survivor: wanda }
    hash: 35c1e7e50b941e27
    log: []
  - round: 3
    answers:
      - { kind: melee, with: crowbar, at: A2 }
      - { kind: melee, with: crowbar, at: A2 }
      - { kind: melee, with: crowbar, at: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: canned-food, for: xp }
      - { kind: search }
      - { kind: ranged, with: pistol, at: A1 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: B2 }
      - { kind: decline }
      - { kind: search }
      - { kind: use, card: rice, for: xp }
      - { kind: move, to: A1 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: trade, with: wanda }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: trade, with: ostara }
      - { kind: take, card: mooring-spike }
      - { kind: done }
      - { kind: hold, card: crowbar, instead: molotov }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: sniper-rifle, instead: pistol }
      - { kind: done }
    hash: 09adab55d9e82adf
    log: []
  - round: 4
    answers:
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: move, to: A2 }
      - { kind: trade, with: josh }
      - { kind: give, card: baseball-bat }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: hold, card: baseball-bat, instead: mooring-spike }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: trade, with: ned }
      - { kind: give, card: sawed-off }
      - { kind: hold, card: pistol, instead: molotov }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: water, for: xp }
      - { kind: search }
      - { kind: use, card: canned-food, for: xp }
      - { kind: move, to: B2 }
      - { kind: open-door, door: door.4 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: ostara }
      - { kind: give, card: sub-mg }
      - { kind: give, card: baseball-bat }
      - { kind: done }
      - { kind: hold, card: sub-mg, instead: crowbar }
      - { kind: hold, card: baseball-bat, instead: pistol }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: A1 }
      - { kind: make-noise }
    hash: 654f0fb052be3dcb
    log: []
  - round: 5
    answers:
      - { kind: search }
      - { kind: hold, card: kukri, instead: machete }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: trade, with: ned }
      - { kind: give, card: machete }
      - { kind: done }
      - { kind: hold, card: machete, instead: crowbar }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: crowbar }
      - { kind: hold, card: chainsaw, instead: baseball-bat }
      - { kind: done }
      - { kind: move, to: A1 }
      - { kind: trade, with: josh }
      - { kind: give, card: baseball-bat }
      - { kind: done }
      - { kind: hold, card: baseball-bat, instead: mooring-spike }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: move, to: A1 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: take-objective, objective: objective.2 }
      - { kind: make-noise }
      - { kind: search }
      - { kind: discard, card: machete }
      - { kind: hold, card: shotgun, instead: sawed-off }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: shotgun }
      - { kind: take, card: sub-mg }
      - { kind: hold, card: sub-mg, instead: flashlight }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: use-skill, power: sprint, to: A3 }
      - { kind: end-turn }
      - { kind: zone, zone: B1 }
    hash: 42b6398ca9b66891
    log: []
  - round: 6
    answers:
      - { kind: move, to: A2 }
      - { kind: ranged, with: sub-mg, at: B2 }
      - { kind: ranged, with: sub-mg, at: B2 }
      - { kind: move, to: A2 }
      - { kind: ranged, with: shotgun, at: B2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: ranged, with: sniper-rifle, at: E3 }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: ranged, with: sub-mg, at: B3 }
      - { kind: ranged, with: pistol, at: B3 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: B3 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: B3 }
      - { kind: accept }
      - { kind: move, to: A2 }
      - { kind: move, to: A3 }
      - { kind: ranged, with: pistol, at: B3 }
      - { kind: zone, zone: A1 }
      - { kind: zone, zone: C3 }
    hash: d6e44074c5bb9de4
    log: []
  - round: 7
    answers:
      - { kind: move, to: A3 }
      - { kind: move, to: B3 }
      - { kind: ranged, with: shotgun, at: C3 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: melee, with: machete, at: A3 }
      - { kind: melee, with: machete, at: A3 }
      - { kind: move, to: B3 }
      - { kind: make-noise }
      - { kind: move, to: B3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: B3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: A3 }
      - { kind: move, to: B3 }
      - { kind: make-noise }
    hash: 69e9323d9a6299a4
    log: []
  - round: 8
    answers:
      - { kind: ranged, with: sniper-rifle, at: B3 }
      - { kind: ranged, with: sniper-rifle, at: B3 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: zombie, zombie: runner }
      - { kind: ranged, with: sub-mg, at: C3 }
      - { kind: ranged, with: sub-mg, at: C3 }
      - { kind: ranged, with: sub-mg, at: C3 }
      - { kind: move, to: C3 }
      - { kind: use-skill, power: sprint, to: E3 }
      - { kind: ranged, with: pistol, at: F3 }
      - { kind: accept }
      - { kind: move, to: F3 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: pistol, at: C2 }
      - { kind: ranged, with: pistol, at: C2 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: sub-mg, at: C2 }
      - { kind: ranged, with: sub-mg, at: C2 }
      - { kind: ranged, with: sub-mg, at: C2 }
      - { kind: move, to: C3 }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
    hash: 9cc1e28017b4f005
    log: []
  - round: 9
    answers:
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: melee, with: machete, at: F3 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: pistol, at: F5 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: F5 }
      - { kind: decline }
      - { kind: use-skill, power: sprint, to: G1 }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: pistol, at: F5 }
      - { kind: move, to: E3 }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sub-mg, at: F5 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: shotgun, at: H3 }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: move, to: E3 }
      - { kind: move, to: B3 }
      - { kind: move, to: C3 }
      - { kind: ranged, with: sniper-rifle, at: H3 }
      - { kind: ranged, with: sniper-rifle, at: H3 }
    hash: 0a44fc9e4e5d3fc4
    log: []
  - round: 10
    answers:
      - { kind: move, to: G2 }
      - { kind: ranged, with: pistol, at: F3 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: F3 }
      - { kind: decline }
      - { kind: move, to: G1 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: melee, with: chainsaw, at: E3 }
      - { kind: ranged, with: sub-mg, at: F3 }
      - { kind: move, to: F3 }
      - { kind: melee, with: chainsaw, at: F3 }
      - { kind: move, to: F3 }
      - { kind: melee, with: mooring-spike, at: F3 }
      - { kind: move, to: H3 }
      - { kind: make-noise }
      - { kind: ranged, with: sniper-rifle, at: C1 }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sniper-rifle, at: F6 }
      - { kind: move, to: F3 }
      - { kind: move, to: F5 }
      - { kind: ranged, with: sub-mg, at: F6 }
      - { kind: move, to: F3 }
    hash: 5cb066041064deb7
    log: []
  - round: 11
    answers:
      - { kind: move, to: F3 }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: ranged, with: sub-mg, at: G2 }
      - { kind: move, to: H3 }
      - { kind: ranged, with: sub-mg, at: I3 }
      - { kind: ranged, with: sub-mg, at: I3 }
      - { kind: ranged, with: shotgun, at: I3 }
      - { kind: ranged, with: shotgun, at: I3 }
      - { kind: ranged, with: shotgun, at: I3 }
      - { kind: ranged, with: shotgun, at: I3 }
      - { kind: ranged, with: sniper-rifle, at: F6 }
      - { kind: ranged, with: sniper-rifle, at: F6 }
      - { kind: ranged, with: sniper-rifle, at: I3 }
      - { kind: ranged, with: sniper-rifle, at: I3 }
      - { kind: move, to: H3 }
      - { kind: ranged, with: sub-mg, at: I3 }
      - { kind: ranged, with: sub-mg, at: I3 }
      - { kind: ranged, with: sub-mg, at: I3 }
      - { kind: move, to: G2 }
      - { kind: move, to: F3 }
      - { kind: move, to: H3 }
      - { kind: ranged, with: pistol, at: I3 }
      - { kind: accept }
    hash: a0fdd01c22caa1d8
    log: []
  - round: 12
    answers:
      - { kind: move, to: F3 }
      - { kind: melee, with: chainsaw, at: F3 }
      - { kind: move, to: H3 }
      - { kind: open-door, door: door.6 }
      - { kind: zone, zone: H1 }
      - { kind: move, to: H2 }
      - { kind: ranged, with: shotgun, at: H2 }
      - { kind: ranged, with: shotgun, at: H2 }
      - { kind: ranged, with: shotgun, at: H2 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: ranged, with: sniper-rifle, at: C3 }
      - { kind: move, to: H3 }
      - { kind: move, to: H2 }
      - { kind: move, to: I1 }
      - { kind: take-objective, objective: objective.3 }
      - { kind: move, to: H2 }
      - { kind: search }
      - { kind: discard, card: plenty-of-shells }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: move, to: F3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: fire-axe }
      - { kind: done }
      - { kind: ranged, with: molotov, at: E3 }
      - { kind: skill, skill: slippery }
      - { kind: make-noise }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: ranged, with: pistol, at: C3 }
    hash: 58e5bb3e62df903a
    log: []
  - round: 13
    answers:
      - { kind: move, to: H3 }
      - { kind: melee, with: mooring-spike, at: H3 }
      - { kind: melee, with: mooring-spike, at: H3 }
      - { kind: melee, with: mooring-spike, at: H3 }
      - { kind: melee, with: baseball-bat, at: H3 }
      - { kind: melee, with: baseball-bat, at: H3 }
      - { kind: melee, with: baseball-bat, at: H3 }
      - { kind: skill, skill: extra-die-melee }
      - { kind: melee, with: baseball-bat, at: H3 }
      - { kind: melee, with: machete, at: H2 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: H3 }
      - { kind: melee, with: machete, at: H3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: decline }
      - { kind: move, to: E3 }
      - { kind: reorganize }
      - { kind: hold, card: fire-axe, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: open-door, door: main-door }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: ranged, with: pistol, at: F6 }
      - { kind: move, to: F3 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: sub-mg, at: E2 }
      - { kind: ranged, with: sub-mg, at: E2 }
    hash: 85187ff5344adc09
    log: []
  - round: 14
    answers:
      - { kind: move, to: F3 }
      - { kind: move, to: E3 }
      - { kind: melee, with: baseball-bat, at: E3 }
      - { kind: melee, with: baseball-bat, at: E3 }
      - { kind: ranged, with: sub-mg, at: F5 }
      - { kind: accept }
      - { kind: ranged, with: sub-mg, at: F5 }
      - { kind: accept }
      - { kind: move, to: E3 }
      - { kind: ranged, with: sub-mg, at: C3 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: decline }
      - { kind: move, to: E3 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sub-mg, at: F5 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: E3 }
      - { kind: move, to: E2 }
      - { kind: ranged, with: shotgun, at: I3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: skill, skill: free-move }
      - { kind: move, to: E3 }
      - { kind: end-turn }
    hash: 5c20c195573d724f
    log: []
  - round: 15
    answers:
      - { kind: ranged, with: sub-mg, at: C3 }
      - { kind: accept }
      - { kind: ranged, with: sub-mg, at: C3 }
      - { kind: accept }
      - { kind: ranged, with: sub-mg, at: C3 }
      - { kind: decline }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: decline }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: accept }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: decline }
      - { kind: move, to: E2 }
      - { kind: move, to: E2 }
      - { kind: melee, with: kukri, at: E2 }
      - { kind: melee, with: kukri, at: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: special, rule: rule.3 }
      - { kind: ranged, with: sub-mg, at: E1 }
      - { kind: ranged, with: sub-mg, at: E1 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: ranged, with: shotgun, at: C1 }
      - { kind: ranged, with: shotgun, at: C1 }
      - { kind: ranged, with: shotgun, at: C3 }
      - { kind: ranged, with: sniper-rifle, at: H3 }
      - { kind: ranged, with: sniper-rifle, at: H3 }
      - { kind: move, to: E2 }
      - { kind: ranged, with: sniper-rifle, at: E1 }
    hash: e2663954bff33c1e
    log: []
  - round: 16
    answers:
      - { kind: melee, with: fire-axe, at: E2 }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: pistol }
      - { kind: done }
      - { kind: trade, with: josh }
      - { kind: give, card: plenty-of-bullets }
      - { kind: done }
      - { kind: done }
      - { kind: move, to: D2 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: water, for: xp }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: move, to: E3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: sub-mg }
      - { kind: done }
      - { kind: ranged, with: molotov, at: F3 }
      - { kind: move, to: E2 }
      - { kind: ranged, with: shotgun, at: C1 }
      - { kind: ranged, with: shotgun, at: C1 }
      - { kind: ranged, with: shotgun, at: C1 }
      - { kind: move, to: C3 }
      - { kind: end-turn }
      - { kind: search }
      - { kind: discard, card: fire-axe }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: ranged, with: sniper-rifle, at: H3 }
      - { kind: accept }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: melee, with: machete, at: E2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: cad13ec4f311e289
    log: []
  - round: 17
    answers:
      - { kind: move, to: E2 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: pistol, at: F3 }
      - { kind: ranged, with: pistol, at: F3 }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: ranged, with: sub-mg, at: F3 }
      - { kind: decline }
      - { kind: ranged, with: sub-mg, at: F3 }
      - { kind: accept }
      - { kind: ranged, with: shotgun, at: C2 }
      - { kind: ranged, with: shotgun, at: C2 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: shotgun, at: F3 }
      - { kind: ranged, with: shotgun, at: F3 }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: melee, with: baseball-bat, at: F3 }
      - { kind: melee, with: baseball-bat, at: F3 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: sub-mg, at: E2 }
      - { kind: decline }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: C3 }
      - { kind: ranged, with: sawed-off, at: C2 }
      - { kind: accept }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: C2 }
      - { kind: decline }
    hash: 3a483c145ec9f970
    log: []
  - round: 18
    answers:
      - { kind: move, to: F3 }
      - { kind: ranged, with: sub-mg, at: H3 }
      - { kind: decline }
      - { kind: move, to: E3 }
      - { kind: move, to: E2 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: ranged, with: shotgun, at: F5 }
      - { kind: melee, with: baseball-bat, at: F3 }
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: I3 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: F5 }
      - { kind: decline }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: ranged, with: sub-mg, at: H3 }
      - { kind: decline }
      - { kind: ranged, with: sub-mg, at: H3 }
      - { kind: accept }
      - { kind: use-skill, power: sprint, to: F5 }
      - { kind: ranged, with: sawed-off, at: F6 }
      - { kind: decline }
      - { kind: move, to: F3 }
      - { kind: make-noise }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
    hash: 79f6e36dee1219f0
    log: []
  - round: 19
    answers:
      - { kind: move, to: E3 }
      - { kind: ranged, with: shotgun, at: C3 }
      - { kind: ranged, with: shotgun, at: C3 }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: ranged, with: sniper-rifle, at: F3 }
      - { kind: accept }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: discard, card: machete }
      - { kind: discard, card: sub-mg }
      - { kind: hold, card: sniper-rifle, instead: crowbar }
      - { kind: done }
      - { kind: end-turn }
      - { kind: use-skill, power: sprint, to: E2 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: kukri }
      - { kind: give, card: plenty-of-shells }
      - { kind: hold, card: kukri, instead: fire-axe }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: kukri }
      - { kind: done }
      - { kind: end-turn }
      - { kind: search }
      - { kind: done }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: pistol }
      - { kind: done }
      - { kind: ranged, with: molotov, at: E1 }
    hash: 35cdcab5212a2aac
    log: []
end: true
