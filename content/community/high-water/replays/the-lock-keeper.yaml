format: 1
kind: replay
end-marked: true
title: The Lock-Keeper
of:
  id: the-lock-keeper
  pack: high-water
  hash: dbb5cb7a9adeab55
  source: "{\"format\":1,\"kind\":\"mission\",\"id\":\"the-lock-keeper\",\"title\":\"The Lock-Keeper\",\"uses\":[\"zombicide-2e\"],\"description\":\"Walk a stubborn old woman to both ends of her lock, and get her out alive.\",\"code\":\"HW2\",\"difficulty\":\"medium\",\"survivors\":{\"min\":6,\"max\":6},\"minutes\":75,\"story\":\"Forty people are living on the roof of the school, and the water is two floors below them.\\n\\nThe old canal could carry it off, if the sluices were open. They were built in 1840 and have a\\nknack to them, which only Mrs Thackray knows. She is eighty-one, she has nailed herself into\\nher cottage, and every night she signals the same thing with her bedside lamp: TAKE YOUR TIME.\\nWe think that it is sarcasm.\\n\",\"board\":{\"tiles\":[[\"4V\",\"9R\",\"2V\"],[\"3V\",\"7R 270\",\"1V 90\"]],\"faces\":[],\"start\":\"A3\",\"exit\":\"I4\",\"areas\":[{\"id\":\"top-sluice\",\"label\":\"Top sluice\",\"at\":\"E1\"},{\"id\":\"tail-sluice\",\"label\":\"Tail sluice\",\"at\":\"C6\"},{\"id\":\"cottage\",\"at\":[\"H1\",\"I1\",\"H2\"]}],\"doors\":[],\"spawns\":[{\"tags\":[],\"at\":\"C1\"},{\"tags\":[],\"at\":\"F6\"},{\"id\":\"lock-chamber\",\"tags\":[],\"at\":\"E1\",\"color\":\"blue\",\"asleep\":true}],\"objectives\":[{\"id\":\"logbook\",\"tags\":[],\"at\":\"B1\",\"color\":\"green\",\"xp\":5,\"title\":\"The pump house logbook\",\"text\":\"The last entry is in pencil. \\\"Sent Harris down in the suit to clear the intake. He has been under three days and is still tugging on the line. Spare key is behind the gauge.\\\"\",\"then\":[{\"achieve\":\"logbook\"}]},{\"tags\":[],\"at\":\"B6\",\"xp\":5}],\"cars\":[],\"zombies\":[],\"noise\":[],\"tokens\":[],\"caches\":[],\"companions\":[{\"id\":\"keeper\",\"name\":\"Mrs Thackray\",\"at\":\"I1\",\"skills\":[]}],\"switches\":[],\"barricades\":[],\"rubble\":[],\"crates\":[\"H2\",\"H5\"],\"trapdoors\":[]},\"team\":[],\"modes\":[],\"piles\":[],\"cards\":[],\"zombie-types\":[],\"counters\":{},\"flags\":[\"top-open\",\"tail-open\"],\"timers\":{},\"goals\":[{\"in-order\":[{\"fulfil\":[{\"flag\":\"top-open\"},{\"flag\":\"tail-open\"}],\"text\":\"Fetch Mrs Thackray from her cottage, and open both sluices.\"},{\"escape\":{\"who\":\"all\",\"with\":\"keeper\"}}]}],\"special-rules\":[{\"title\":\"Nailed shut\",\"text\":\"Nothing has got into the cottage. Draw no zombie cards for it when its door is opened.\",\"rule\":{\"no-spawns\":\"cottage\"}},{\"title\":\"The top sluice\",\"action\":{\"label\":\"Open the top sluice\",\"cost\":1,\"at\":\"top-sluice\",\"who\":{\"leading\":\"keeper\"}},\"times\":\"once\",\"then\":[{\"set-flag\":\"top-open\"},{\"start\":\"lock-chamber\"}]},{\"title\":\"The tail sluice\",\"action\":{\"label\":\"Open the tail sluice\",\"cost\":1,\"at\":\"tail-sluice\",\"who\":{\"leading\":\"keeper\"}},\"times\":\"once\",\"then\":[{\"set-flag\":\"tail-open\"},{\"add-noise\":{\"at\":\"event.zone\",\"amount\":3}}]}],\"notes\":[]}"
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
    hash: 655eb8c759ce8b53
    log: []
  - round: 1
    answers:
      - { kind: move, to: B3 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: move, to: B3 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: move, to: B3 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: move, to: B3 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: move, to: B3 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
      - { kind: move, to: B3 }
      - { kind: move, to: C3 }
      - { kind: move, to: C2 }
    hash: fae6d0fa678cba0f
    log: []
  - round: 2
    answers:
      - { kind: move, to: C1 }
      - { kind: move, to: E1 }
      - { kind: make-noise }
      - { kind: open-door, door: door.3 }
      - { kind: move, to: E2 }
      - { kind: open-door, door: door.4 }
      - { kind: use-skill, power: sprint, to: F1 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: E2 }
      - { kind: melee, with: baseball-bat, at: E2 }
      - { kind: melee, with: baseball-bat, at: E2 }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: use, card: canned-food, for: xp }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: use, card: rice, for: xp }
      - { kind: make-noise }
    hash: a9fef36940392b8f
    log: []
  - round: 3
    answers:
      - { kind: move, to: F2 }
      - { kind: move, to: F1 }
      - { kind: open-door, door: door.5 }
      - { kind: move, to: H1 }
      - { kind: move, to: I1 }
      - { kind: rally, companion: keeper }
      - { kind: search }
      - { kind: trade, with: ostara }
      - { kind: give, card: baseball-bat }
      - { kind: done }
      - { kind: hold, card: baseball-bat, instead: plenty-of-bullets }
      - { kind: discard, card: plenty-of-bullets }
      - { kind: move, to: F2 }
      - { kind: move, to: C2 }
      - { kind: ranged, with: pistol, at: C1 }
      - { kind: ranged, with: pistol, at: C1 }
      - { kind: search }
      - { kind: move, to: C2 }
      - { kind: make-noise }
      - { kind: ranged, with: pistol, at: C1 }
      - { kind: ranged, with: pistol, at: C1 }
      - { kind: make-noise }
    hash: 369a1804e8d1c3f7
    log: []
  - round: 4
    answers:
      - { kind: use-skill, power: sprint, to: E1 }
      - { kind: special, rule: rule.2 }
      - { kind: make-noise }
      - { kind: melee, with: mooring-spike, at: F2 }
      - { kind: melee, with: mooring-spike, at: F2 }
      - { kind: melee, with: mooring-spike, at: F2 }
      - { kind: move, to: C3 }
      - { kind: move, to: C5 }
      - { kind: move, to: C6 }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C2 }
      - { kind: move, to: C1 }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: move, to: F2 }
      - { kind: move, to: E2 }
      - { kind: search }
      - { kind: move, to: C2 }
    hash: 8216163b18744e87
    log: []
  - round: 5
    answers:
      - { kind: move, to: E2 }
      - { kind: move, to: C2 }
      - { kind: move, to: C3 }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: C3 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: molotov, at: F3 }
      - { kind: move, to: C3 }
      - { kind: trade, with: tiger-sam }
      - { kind: take, card: fire-axe }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: make-noise }
      - { kind: move, to: C3 }
      - { kind: move, to: C5 }
      - { kind: move, to: C6 }
      - { kind: use-skill, power: sprint, to: C3 }
    hash: 110cd0f70e3c32ac
    log: []
  - round: 6
    answers:
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: move, to: C5 }
      - { kind: move, to: C6 }
      - { kind: open-door, door: door.9 }
      - { kind: melee, with: crowbar, at: C6 }
      - { kind: move, to: C6 }
      - { kind: melee, with: fire-axe, at: C6 }
      - { kind: melee, with: fire-axe, at: C6 }
      - { kind: melee, with: mooring-spike, at: C6 }
      - { kind: melee, with: mooring-spike, at: C6 }
      - { kind: move, to: E6 }
      - { kind: search }
      - { kind: hold, card: sniper-rifle, instead: crowbar }
      - { kind: done }
      - { kind: move, to: C5 }
      - { kind: move, to: C6 }
      - { kind: special, rule: rule.3 }
      - { kind: move, to: C5 }
      - { kind: move, to: C6 }
      - { kind: end-turn }
    hash: bc5fa78faf1f4023
    log: []
  - round: 7
    answers:
      - { kind: move, to: E6 }
      - { kind: move, to: E5 }
      - { kind: open-door, door: door.10 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E6 }
      - { kind: search }
      - { kind: hold, card: machete, instead: fire-axe }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: discard, card: sniper-rifle }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: C6 }
      - { kind: trade, with: wanda }
      - { kind: give, card: mooring-spike }
      - { kind: done }
      - { kind: move, to: E6 }
      - { kind: use-skill, power: sprint, to: E3 }
      - { kind: ranged, with: pistol, at: F3 }
      - { kind: move, to: E5 }
      - { kind: move, to: E6 }
      - { kind: search }
      - { kind: use, card: water, for: xp }
      - { kind: move, to: E5 }
      - { kind: trade, with: josh }
      - { kind: take, card: machete }
      - { kind: done }
      - { kind: move, to: E6 }
      - { kind: move, to: E5 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: canned-food, for: xp }
      - { kind: search }
      - { kind: hold, card: sub-mg, instead: pistol }
      - { kind: done }
    hash: 3f4acf661a6ca2c3
    log: []
  - round: 8
    answers:
      - { kind: melee, with: fire-axe, at: E5 }
      - { kind: melee, with: fire-axe, at: E5 }
      - { kind: melee, with: fire-axe, at: E5 }
      - { kind: search }
      - { kind: done }
      - { kind: move, to: E5 }
      - { kind: melee, with: crowbar, at: E5 }
      - { kind: melee, with: crowbar, at: E5 }
      - { kind: melee, with: mooring-spike, at: E5 }
      - { kind: melee, with: mooring-spike, at: E5 }
      - { kind: melee, with: mooring-spike, at: E5 }
      - { kind: melee, with: mooring-spike, at: E5 }
      - { kind: search }
      - { kind: hold, card: kukri, instead: machete }
      - { kind: done }
      - { kind: trade, with: ostara }
      - { kind: give, card: kukri }
      - { kind: take, card: sub-mg }
      - { kind: hold, card: sub-mg, instead: mooring-spike }
      - { kind: done }
      - { kind: hold, card: kukri, instead: baseball-bat }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: sub-mg }
      - { kind: done }
      - { kind: hold, card: sub-mg, instead: molotov }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: move, to: E5 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: sub-mg, at: F3 }
      - { kind: ranged, with: sub-mg, at: F3 }
      - { kind: move, to: E5 }
    hash: b4ad88181c36308c
    log: []
  - round: 9
    answers:
      - { kind: search }
      - { kind: hold, card: chainsaw, instead: sawed-off }
      - { kind: hold, card: sub-mg, instead: crowbar }
      - { kind: done }
      - { kind: trade, with: ostara }
      - { kind: give, card: chainsaw }
      - { kind: take, card: kukri }
      - { kind: give, card: sub-mg }
      - { kind: hold, card: kukri, instead: flashlight }
      - { kind: done }
      - { kind: hold, card: chainsaw, instead: pistol }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: fire-axe, instead: mooring-spike }
      - { kind: done }
      - { kind: trade, with: tiger-sam }
      - { kind: give, card: fire-axe }
      - { kind: done }
      - { kind: hold, card: fire-axe, instead: crowbar }
      - { kind: done }
      - { kind: trade, with: ostara }
      - { kind: give, card: mooring-spike }
      - { kind: take, card: chainsaw }
      - { kind: done }
      - { kind: done }
      - { kind: trade, with: ostara }
      - { kind: take, card: sub-mg }
      - { kind: hold, card: sub-mg, instead: mooring-spike }
      - { kind: done }
      - { kind: done }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: end-turn }
      - { kind: search }
      - { kind: hold, card: shotgun, instead: pistol }
      - { kind: done }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: search }
      - { kind: done }
      - { kind: search }
      - { kind: discard, card: pistol }
      - { kind: done }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: fire-axe }
      - { kind: done }
      - { kind: ranged, with: molotov, at: E3 }
      - { kind: search }
      - { kind: hold, card: fire-axe, instead: plenty-of-bullets }
      - { kind: done }
      - { kind: end-turn }
      - { kind: move, to: E3 }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: move, to: E5 }
      - { kind: zone, zone: C1 }
    hash: c6ad5b6e183c3415
    log: []
  - round: 10
    answers:
      - { kind: melee, with: chainsaw, at: E5 }
      - { kind: melee, with: chainsaw, at: E5 }
      - { kind: melee, with: chainsaw, at: E5 }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: ranged, with: sub-mg, at: E3 }
      - { kind: ranged, with: sub-mg, at: E3 }
      - { kind: ranged, with: sub-mg, at: E3 }
      - { kind: ranged, with: sub-mg, at: E3 }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: ranged, with: sub-mg, at: E3 }
      - { kind: accept }
      - { kind: search }
      - { kind: done }
      - { kind: make-noise }
      - { kind: make-noise }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: ranged, with: sawed-off, at: E3 }
      - { kind: reload, card: sawed-off }
      - { kind: ranged, with: sawed-off, at: E3 }
      - { kind: search }
      - { kind: done }
      - { kind: survivor, survivor: josh }
    hash: 790d1d8f2e519b69
    log: []
  - round: 11
    answers:
      - { kind: melee, with: machete, at: E5 }
      - { kind: melee, with: machete, at: E5 }
      - { kind: search }
      - { kind: done }
      - { kind: use, card: rice, for: xp }
      - { kind: end-turn }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: search }
      - { kind: discard, card: sawed-off }
      - { kind: done }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: ranged, with: pistol, at: E3 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: sawed-off, at: E3 }
      - { kind: melee, with: kukri, at: E3 }
      - { kind: move, to: E3 }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: ranged, with: pistol, at: C3 }
      - { kind: use-skill, power: sprint, to: I3 }
      - { kind: escape }
      - { kind: zone, zone: C1 }
    hash: 4244c84d0019a251
    log: []
  - round: 12
    answers:
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: reorganize }
      - { kind: hold, card: molotov, instead: baseball-bat }
      - { kind: done }
      - { kind: ranged, with: molotov, at: F5 }
      - { kind: skill, skill: extra-die-ranged }
      - { kind: move, to: E3 }
      - { kind: melee, with: fire-axe, at: E3 }
      - { kind: melee, with: fire-axe, at: E3 }
      - { kind: move, to: F3 }
      - { kind: move, to: F3 }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: move, to: E3 }
      - { kind: move, to: F3 }
      - { kind: melee, with: machete, at: F3 }
      - { kind: melee, with: machete, at: F3 }
      - { kind: survivor, survivor: josh }
      - { kind: zone, zone: C2 }
      - { kind: zone, zone: C2 }
    hash: 6ffbda294afae121
    log: []
  - round: 13
    answers:
      - { kind: melee, with: fire-axe, at: F3 }
      - { kind: melee, with: fire-axe, at: F3 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: fire-axe, at: F3 }
      - { kind: melee, with: fire-axe, at: F3 }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: melee, with: kukri, at: F3 }
      - { kind: zombie, zombie: runner }
      - { kind: melee, with: machete, at: F3 }
      - { kind: melee, with: machete, at: F3 }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: accept }
      - { kind: ranged, with: shotgun, at: E3 }
      - { kind: accept }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
    hash: 64881195ef2a1052
    log: []
  - round: 14
    answers:
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
      - { kind: ranged, with: sawed-off, at: F3 }
      - { kind: move, to: H3 }
      - { kind: move, to: I3 }
      - { kind: escape }
    hash: bbbfb21f26f82a8a
    log: []
end: true
