import type { Plan } from '@shamble/engine';
import { offeredBy } from '@shamble/engine';
import type { Catalog, DangerLevel, Power, SpawnCard } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { counted, list, spellOut, withArticle } from '../../sentences/english.ts';
import { type Names, zombieNoun } from '../../sentences/names.ts';
import { namesIn } from '../../sentences/names-in.ts';
import { tokenNamer } from './token-names.ts';

/** What the people and things of one game are called. */
export interface GameNames {
  readonly plan: Plan;
  readonly names: Names;
  /** `XP`, or in the second edition `AP`. */
  readonly points: string;
  who(survivor: string): string;
  card(id: string): string;
  token(id: string): string;
  /** A survivor, or a token that holds cards. */
  holder(id: string): string;
  /** "a Walker", "3 Walkers". */
  zombies(type: string, count: number): string;
  /** The skill or card that gives a power. */
  power(power: Power): string;
  /** What a zombie card shows at a level. */
  spawnLine(card: SpawnCard, level: DangerLevel): string;
}

/** The short name of the points that a kill earns. */
export function pointsName(catalog: Catalog): string {
  return offeredBy(catalog).points === 'adrenaline' ? 'AP' : 'XP';
}

export function gameNamesOf(plan: Plan): GameNames {
  const { catalog, scenario } = plan;
  const names = namesIn(catalog, scenario);
  const token = tokenNamer(plan);
  const { cars } = scenario.board;
  const isHolder = (id: string): boolean =>
    /^(car|cache)\./.test(id) || cars.some((each) => each.id === id);
  const zombies = (type: string, count: number): string =>
    count === 1 ? withArticle(zombieNoun(type, names)) : counted(count, zombieNoun(type, names));
  // When the team outnumbers the cards, `amy.2` is the second Amy.
  const who = (id: string): string =>
    id.replace(/^[^.]+/, names.survivor).replace(/\.(\d+)$/, ' $1');
  return {
    plan,
    names,
    points: pointsName(catalog),
    who,
    card: names.card,
    token,
    holder: (id) => (isHolder(id) ? token(id) : who(id)),
    zombies,
    power: (power) =>
      [...catalog.skills.values(), ...catalog.cards.values()].find(({ abilities }) =>
        abilities.some((ability) => 'power' in ability && ability.power === power),
      )?.name ?? capitalise(spellOut(power)),
    spawnLine(card, level) {
      if (card.activates) {
        const extra = `an extra activation for ${names.zombie(card.activates, 2)}`;
        return level === 'blue' ? 'nothing' : extra;
      }
      const line = card[level];
      const groups = Object.entries(typeof line === 'object' ? line : {});
      const shown = list(groups.map(([type, count]) => count > 0 && zombies(type, count)));
      if (!shown) return 'nothing';
      return `${shown}${card.manhole ? ' at each manhole' : ''}${card.rush ? ', rushing' : ''}`;
    },
  };
}
