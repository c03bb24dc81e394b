format: 1
kind: replay
end-marked: true
title: The Last Ferry
of:
  id: the-last-ferry
  pack: high-water
  hash: e09d2ed219cedb3e
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"the-last-ferry\",\"title\":\"The Last Ferry\",\"uses\":[\"zombicide-1e\"],\"description\":\"Find the boathouse key and the diesel before the ferry gives up on you.\",\"code\":\"HW1\",\"difficulty\":\"easy\",\"survivors\":{\"min\":4,\"max\":6},\"minutes\":60,\"story\":\"It has rained for nineteen days, and last night the river went through the cemetery.\\n\\nOne ferry still crosses. Its skipper has room for us and fuel for half the trip, so the fare is\\na can of diesel. There is some in the boathouse, and the boathouse key is wherever the harbour\\nmaster dropped it when he stopped being the harbour master. She will wait until the tide turns.\\nShe was very clear about that.\\n\",\"board\":{\"tiles\":[[\"1B\",\"5B\",\"7B\"],[\"4E\",\"5C\",\"5D 180\"]],\"faces\":[],\"start\":\"A1\",\"exit\":\"L8\",\"areas\":[{\"id\":\"wharf\",\"label\":\"Wharf\",\"at\":[\"H2\",\"H4\",\"H6\",\"H8\"]}],\"doors\":[{\"tags\":[],\"at\":\"C2\",\"side\":\"east\",\"kind\":\"door\"},{\"tags\":[],\"at\":\"F2\",\"side\":\"north\",\"kind\":\"door\"},{\"tags\":[],\"at\":\"G7\",\"side\":\"south\",\"kind\":\"door\"},{\"tags\":[],\"at\":\"J2\",\"side\":\"north\",\"kind\":\"door\"},{\"id\":\"boathouse\",\"tags\":[],\"at\":\"K6\",\"side\":\"east\",\"kind\":\"door\",\"color\":\"blue\",\"key\":\"boathouse-key\"}],\"spawns\":[{\"tags\":[],\"at\":\"D8\"},{\"tags\":[],\"at\":\"L1\"},{\"id\":\"culvert\",\"tags\":[],\"at\":\"H8\",\"color\":\"green\",\"asleep\":true}],\"objectives\":[{\"id\":\"boathouse-key\",\"tags\":[],\"at\":\"F2\",\"color\":\"blue\",\"shuffle\":\"lost-property\",\"xp\":5},{\"tags\":[],\"at\":\"A2\",\"shuffle\":\"lost-property\",\"xp\":5},{\"tags\":[],\"at\":\"J2\",\"shuffle\":\"lost-property\",\"xp\":5},{\"id\":\"diesel\",\"tags\":[],\"at\":\"J8\",\"color\":\"green\",\"xp\":5}],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[\"flooded\"],\"timers\":{\"flood\":4,\"tide\":16},\"goals\":[{\"in-order\":[{\"take\":\"diesel\",\"text\":\"Take the diesel, the green objective in the boathouse.\"},{\"escape\":\"remaining\"}]}],\"special-rules\":[{\"title\":\"The river is rising\",\"when\":{\"start-of\":\"game\"},\"times\":\"once\",\"then\":[{\"start-timer\":\"flood\"},{\"start-timer\":\"tide\"}]},{\"title\":\"The culvert bursts\",\"when\":{\"timer-ended\":\"flood\"},\"times\":\"once\",\"then\":[{\"set-flag\":\"flooded\"},{\"start\":\"culvert\"}]},{\"title\":\"Wading\",\"while\":[{\"flag\":\"flooded\"}],\"rule\":{\"cost\":{\"action\":\"move\",\"in\":\"wharf\",\"add\":1}}},{\"title\":\"The tide turns\",\"when\":{\"timer-ended\":\"tide\"},\"times\":\"once\",\"then\":[{\"lose\":\"The ferry has left without you.\"}]}],\"notes\":[]}"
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
    hash: 79aca573ef36f6ee
    log: []
  - round: 1
    answers:
      - { kind: trade, with: phil }
      - { kind: take, card: pistol }
      - { kind: done }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: move, to: D1 }
      - { kind: end-turn }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: make-noise }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: make-noise }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: end-turn }
      - { kind: move, to: B1 }
      - { kind: move, to: D1 }
      - { kind: make-noise }
    hash: a24bac9658ed0118
    log: []
  - round: 2
    answers:
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: end-turn }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: open-door, door: door.1 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: ranged, with: pistol, at: A2 }
      - { kind: ranged, with: pistol, at: A2 }
    hash: dff2d0ca3b7334d4
    log: []
  - round: 3
    answers:
      - { kind: ranged, with: pistol, at: B1 }
      - { kind: ranged, with: pistol, at: B1 }
      - { kind: ranged, with: pistol, at: B1 }
      - { kind: move, to: D2 }
      - { kind: melee, with: pan, at: D2 }
      - { kind: melee, with: pan, at: D2 }
      - { kind: melee, with: fire-axe, at: D2 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: move, to: D2 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: move, to: D2 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: done }
      - { kind: ranged, with: pistol, at: A4 }
      - { kind: ranged, with: pistol, at: B4 }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: melee, with: pan, at: A2 }
      - { kind: survivor, survivor: wanda }
    hash: cb224c15fc84c952
    log: []
  - round: 4
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: D4 }
      - { kind: move, to: A2 }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: A2 }
      - { kind: melee, with: crowbar, at: A2 }
      - { kind: melee, with: crowbar, at: A2 }
      - { kind: search }
      - { kind: hold, card: baseball-bat, instead: crowbar }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: crowbar }
      - { kind: done }
      - { kind: search }
      - { kind: move, to: D2 }
      - { kind: make-noise }
      - { kind: ranged, with: pistol, at: D1 }
      - { kind: move, to: D2 }
      - { kind: make-noise }
    hash: a8b887f9c8106691
    log: []
  - round: 5
    answers:
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: melee, with: fire-axe, at: A2 }
      - { kind: zombie, zombie: fatty }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: melee, with: pan, at: A2 }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: hold, card: sub-mg, instead: flashlight }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: move, to: A2 }
      - { kind: move, to: B4 }
      - { kind: ranged, with: pistol, at: D1 }
      - { kind: ranged, with: pistol, at: D1 }
      - { kind: move, to: A2 }
      - { kind: move, to: D2 }
      - { kind: move, to: A2 }
      - { kind: take-objective, objective: objective.2 }
      - { kind: survivor, survivor: amy }
      - { kind: discard, card: goalie-mask }
    hash: c4dd38d129b775b4
    log: []
  - round: 6
    answers:
      - { kind: melee, with: pan, at: A2 }
      - { kind: move, to: A4 }
      - { kind: search }
      - { kind: hold, card: pistol, instead: rice }
      - { kind: done }
      - { kind: search }
      - { kind: combine, into: sniper-rifle }
      - { kind: discard, card: sub-mg }
      - { kind: hold, card: sniper-rifle, instead: glass-bottles }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: A2 }
      - { kind: accept }
      - { kind: zombie, zombie: runner }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: move, to: A4 }
      - { kind: move, to: A4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: B4 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: move, to: A5 }
      - { kind: search }
      - { kind: done }
    hash: a526251addd2fe34
    log: []
  - round: 7
    answers:
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: discard, card: canned-food }
      - { kind: discard, card: baseball-bat }
      - { kind: hold, card: machete, instead: flashlight }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: D2 }
      - { kind: decline }
      - { kind: move, to: A2 }
      - { kind: search }
      - { kind: hold, card: baseball-bat, instead: canned-food }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: trade, with: ned }
      - { kind: take, card: glass-bottles }
      - { kind: combine, into: molotov }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: plenty-of-shells }
      - { kind: done }
      - { kind: move, to: A2 }
      - { kind: ranged, with: shotgun, at: D2 }
      - { kind: accept }
      - { kind: search }
      - { kind: hold, card: sawed-off, instead: katana }
      - { kind: done }
      - { kind: move, to: A4 }
      - { kind: move, to: A2 }
      - { kind: move, to: A2 }
      - { kind: ranged, with: pistol, at: D2 }
      - { kind: trade, with: amy }
      - { kind: give, card: pan }
      - { kind: take, card: katana }
      - { kind: hold, card: katana, instead: rice }
      - { kind: done }
      - { kind: done }
    hash: 57da826bdaabbd98
    log: []
  - round: 8
    answers:
      - { kind: melee, with: baseball-bat, at: A2 }
      - { kind: melee, with: baseball-bat, at: A2 }
      - { kind: trade, with: phil }
      - { kind: give, card: crowbar }
      - { kind: done }
      - { kind: hold, card: crowbar, instead: molotov }
      - { kind: done }
      - { kind: ranged, with: pistol, at: D2 }
      - { kind: ranged, with: pistol, at: D2 }
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: ranged, with: shotgun, at: D4 }
      - { kind: decline }
      - { kind: move, to: D2 }
      - { kind: ranged, with: sawed-off, at: D4 }
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: ranged, with: pistol, at: D1 }
      - { kind: ranged, with: pistol, at: D1 }
      - { kind: make-noise }
      - { kind: move, to: D2 }
      - { kind: survivor, survivor: phil }
      - { kind: discard, card: pistol }
    hash: b534bf498d1c9104
    log: []
  - round: 9
    answers:
      - { kind: move, to: D2 }
      - { kind: melee, with: crowbar, at: D2 }
      - { kind: move, to: D1 }
      - { kind: end-turn }
      - { kind: move, to: D1 }
      - { kind: move, to: F1 }
      - { kind: open-door, door: door.2 }
      - { kind: make-noise }
      - { kind: move, to: D1 }
      - { kind: move, to: F1 }
      - { kind: melee, with: katana, at: F1 }
      - { kind: ranged, with: sniper-rifle, at: D6 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: D4 }
      - { kind: decline }
      - { kind: move, to: D1 }
      - { kind: ranged, with: sniper-rifle, at: D6 }
      - { kind: accept }
      - { kind: move, to: D2 }
      - { kind: move, to: F1 }
    hash: 704c497f64f422e5
    log: []
  - round: 10
    answers:
      - { kind: move, to: F1 }
      - { kind: ranged, with: shotgun, at: H1 }
      - { kind: decline }
      - { kind: ranged, with: shotgun, at: F2 }
      - { kind: decline }
      - { kind: move, to: F2 }
      - { kind: move, to: H1 }
      - { kind: ranged, with: sawed-off, at: J1 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: J1 }
      - { kind: move, to: F1 }
      - { kind: move, to: F2 }
      - { kind: take-objective, objective: objective.1 }
      - { kind: ranged, with: pistol, at: F4 }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: pistol }
      - { kind: done }
      - { kind: ranged, with: sniper-rifle, at: D6 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: D4 }
      - { kind: accept }
      - { kind: move, to: F1 }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: accept }
      - { kind: move, to: F2 }
      - { kind: trade, with: josh }
      - { kind: take, card: shotgun }
      - { kind: hold, card: shotgun, instead: rice }
      - { kind: done }
      - { kind: hold, card: pistol, instead: rice }
      - { kind: done }
      - { kind: ranged, with: shotgun, at: F4 }
      - { kind: move, to: D1 }
      - { kind: ranged, with: molotov, at: D2 }
      - { kind: move, to: F1 }
    hash: c678731fbdbc7f0d
    log: []
  - round: 11
    answers:
      - { kind: move, to: H1 }
      - { kind: melee, with: fire-axe, at: H1 }
      - { kind: melee, with: fire-axe, at: H1 }
      - { kind: melee, with: fire-axe, at: H1 }
      - { kind: ranged, with: sawed-off, at: J1 }
      - { kind: melee, with: katana, at: F2 }
      - { kind: search }
      - { kind: done }
      - { kind: trade, with: wanda }
      - { kind: give, card: plenty-of-shells }
      - { kind: done }
      - { kind: discard, card: canned-food }
      - { kind: done }
      - { kind: move, to: F1 }
      - { kind: move, to: H1 }
      - { kind: move, to: H2 }
      - { kind: ranged, with: sniper-rifle, at: H8 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: H6 }
      - { kind: accept }
      - { kind: move, to: H1 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: decline }
      - { kind: move, to: F2 }
      - { kind: search }
      - { kind: move, to: F1 }
      - { kind: move, to: H1 }
      - { kind: move, to: F1 }
      - { kind: move, to: H1 }
      - { kind: move, to: H2 }
      - { kind: end-turn }
    hash: 1d60ae60a70a836c
    log: []
  - round: 12
    answers:
      - { kind: move, to: H1 }
      - { kind: move, to: H2 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: sniper-rifle, at: H8 }
      - { kind: accept }
      - { kind: ranged, with: sniper-rifle, at: H6 }
      - { kind: decline }
      - { kind: move, to: H4 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: decline }
      - { kind: move, to: J4 }
      - { kind: move, to: H2 }
      - { kind: move, to: H4 }
      - { kind: make-noise }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
      - { kind: move, to: H2 }
      - { kind: move, to: H4 }
      - { kind: move, to: J4 }
    hash: 97fbe049dffef8d7
    log: []
  - round: 13
    answers:
      - { kind: move, to: J4 }
      - { kind: move, to: L4 }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: accept }
      - { kind: move, to: L4 }
      - { kind: ranged, with: shotgun, at: L2 }
      - { kind: decline }
      - { kind: ranged, with: shotgun, at: L2 }
      - { kind: decline }
      - { kind: move, to: J4 }
      - { kind: move, to: L4 }
      - { kind: move, to: L6 }
      - { kind: move, to: H4 }
      - { kind: ranged, with: shotgun, at: H6 }
      - { kind: decline }
      - { kind: move, to: J4 }
      - { kind: move, to: L4 }
      - { kind: move, to: L6 }
      - { kind: open-door, door: boathouse }
      - { kind: ranged, with: sawed-off, at: J6 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: J4 }
      - { kind: move, to: L4 }
      - { kind: zone, zone: J1 }
    hash: 41ac9c8dad573c54
    log: []
  - round: 14
    answers:
      - { kind: ranged, with: shotgun, at: L2 }
      - { kind: decline }
      - { kind: ranged, with: shotgun, at: L2 }
      - { kind: accept }
      - { kind: ranged, with: shotgun, at: L2 }
      - { kind: decline }
      - { kind: move, to: L6 }
      - { kind: melee, with: crowbar, at: L6 }
      - { kind: melee, with: crowbar, at: L6 }
      - { kind: melee, with: crowbar, at: L6 }
      - { kind: melee, with: crowbar, at: L6 }
      - { kind: ranged, with: shotgun, at: H4 }
      - { kind: decline }
      - { kind: move, to: L4 }
      - { kind: move, to: L6 }
      - { kind: move, to: J6 }
      - { kind: move, to: J6 }
      - { kind: move, to: J8 }
      - { kind: take-objective, objective: diesel }
      - { kind: move, to: J6 }
      - { kind: move, to: L6 }
      - { kind: ranged, with: pistol, at: L2 }
      - { kind: ranged, with: pistol, at: L2 }
      - { kind: ranged, with: pistol, at: L2 }
      - { kind: move, to: L6 }
      - { kind: ranged, with: sniper-rifle, at: L1 }
      - { kind: decline }
      - { kind: ranged, with: sniper-rifle, at: H4 }
      - { kind: decline }
      - { kind: zombie, zombie: runner }
      - { kind: move, to: L6 }
      - { kind: move, to: L8 }
      - { kind: escape }
    hash: d1b582030dd86cbd
    log: []
  - round: 15
    answers:
      - { kind: move, to: L8 }
      - { kind: escape }
      - { kind: move, to: L6 }
      - { kind: move, to: L8 }
      - { kind: escape }
      - { kind: move, to: L8 }
      - { kind: escape }
      - { kind: move, to: L8 }
      - { kind: escape }
      - { kind: move, to: L8 }
      - { kind: escape }
    hash: 15dbe6128e70e818
    log: []
end: true
