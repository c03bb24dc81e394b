import type { TemplateGame } from './edition.ts';
import { header, type Naming } from './naming.ts';

const EQUIPMENT = `type: equipment # shuffled into the equipment of the packs in use

cards:
  - id: garden-spade
    name: Garden Spade
    count: 2
    melee: { dice: 1, accuracy: 3, damage: 1 }
    opens-doors: noisily

  - id: nail-gun
    name: Nail Gun
    count: 1
    ranged: { range: { min: 0, max: 1 }, dice: 2, accuracy: 5, damage: 1, noisy: true }`;

const ZOMBI = `type: zombi # shuffled into the piles of its side
side: human # or zombie

cards:
  - id: garden-fork
    name: Garden Fork
    type: melee
    count: 2
    damage: 2

  - id: strong-tea
    name: Strong Tea
    type: action
    count: 2
    rules:
      - choose: person
        if: { wounded: chosen }
        then: { heal: { to: chosen, amount: 2 } }`;

const HORDE = `type: horde # the Horde's whole library

cards:
  - name: Zombie
    count: 55
    token: true
    type: Creature — Zombie
    power: 2
    toughness: 2

  - name: Graveyard Shift
    count: 5
    type: Sorcery
    effects:
      - then: { create: { name: Zombie, power: 2, toughness: 2, count: 3 } }`;

const CARDS: Record<TemplateGame, string> = {
  'zombicide-1e': EQUIPMENT,
  'zombicide-2e': EQUIPMENT,
  zombi: ZOMBI,
  'zombie-horde': HORDE,
};

export function deckTemplate(naming: Naming, game: TemplateGame): string {
  return `${header('deck', naming)}\nuses: [${game}]\n${CARDS[game]}\n`;
}
