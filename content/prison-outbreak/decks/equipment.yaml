format: 1
kind: deck
type: equipment
id: prison-equipment
title: Prison Outbreak equipment
replaces: [season-1-equipment]
provenance:
  source: secondary
  note: >-
    The copies of each card come from two fan lists that agree (Landraille/Zomb, and a public
    database). How they divide among the starting cards, the cards set aside and the deck is a
    stand-in. The figures come from fan re-creations (patrickgalbraith/zombicide-card-database).

reprints:
  fire-axe: { main: 1, starting: 1 }
  pistol: { main: 5, starting: 1 }
  molotov: { set-aside: 2 }
  baseball-bat: 2
  katana: 2
  chainsaw: 2
  rifle: 2
  sawed-off: 4
  shotgun: 2
  sub-mg: 2
  gasoline: 2
  glass-bottles: 2
  scope: 2
  flashlight: 2
  plenty-of-bullets: 3
  plenty-of-shells: 3
  rice: 3
  canned-food: 3
  water: 3
  aaahh: 4

cards:
  - id: night-stick
    name: Night Stick
    count: { spare: 3 }
    text: While it is in your hand, you may discard it instead of taking a wound.
    melee: { dice: 1, accuracy: 4 }
    cancels: wound
    works: in-hand
  - id: claw-hammer
    name: Claw Hammer
    count: { main: 3, starting: 1 }
    melee: { dice: 3, accuracy: 5 }
    dual: true
    opens-doors: silently
  - id: concrete-saw
    name: Concrete Saw
    count: 1
    melee: { dice: 3, accuracy: 5, damage: 3, noisy: true }
    opens-doors: noisily
  - id: hatchet
    name: Hatchet
    count: 4
    melee: { dice: 1, accuracy: 3 }
    dual: true
  - id: kukri
    name: Kukri
    count: 4
    melee: { dice: 1, accuracy: 4 }
    dual: true
  - id: meat-cleaver
    name: Meat Cleaver
    count: 2
    melee: { dice: 1, accuracy: 3, damage: 2 }
  - id: wakizachi
    name: Wakizachi
    count: 2
    text: While it is in your hand, your Katana rolls two more dice.
    melee: { dice: 1, accuracy: 4 }
    dual: true
    works: in-hand
    abilities: [{ attack: { with: katana, dice: 2 } }]
  - id: nailbat
    name: Nailbat
    count: { set-aside: 2 }
    made-from: [baseball-bat, nails]
    melee: { dice: 2, accuracy: 3, damage: 2 }
  - id: automatic-shotgun
    name: Automatic Shotgun
    count: 2
    ranged: { range: { min: 0, max: 1 }, dice: 3, accuracy: 4, damage: 2, noisy: true }
  - id: gunblade
    name: Gunblade
    count: { pimpmobile: 2 }
    melee: { dice: 2, accuracy: 4, damage: 2 }
    ranged: { range: { min: 0, max: 1 }, dice: 1, accuracy: 4, damage: 2, noisy: true }
    dual: true
  - id: nails
    name: Nails
    count: 2
    text: With a Baseball Bat, they make a Nailbat.
  - id: riot-shield
    name: Riot Shield
    count: 2
    text: While it is in your hand you are Tough, and you may discard it instead of taking a wound.
    cancels: wound
    works: in-hand
    abilities: [{ skill: tough }]
