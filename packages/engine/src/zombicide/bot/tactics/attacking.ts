import { copiesOf, distinct } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import { attacksOf, attacksWith } from '../../core/combat/attacks.ts';
import { bystandersOf } from '../../core/combat/bystanders.ts';
import type { Attack } from '../../model/combat.ts';
import type { Actor } from '../../model/module.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId } from '../../model/table.ts';
import { hitsPerAction, spreadOfAttack } from '../odds.ts';
import { WEIGHTS as W } from '../weights.ts';
import { BURNT, DRAWN, type Move, move, UNLOADED, type Victim } from './moves.ts';
import { tender } from './purse.ts';
import { canKill, type Means, type Pack, type Skirmish } from './skirmish.ts';

const FREE = { melee: tender('melee', 'combat'), ranged: tender('ranged', 'combat') };
const MOST_DRAWN = 2;

/** The zombies of a zone in the order in which hits find them, or in which it is best to pick them. */
export function victimsOf(
  scene: Scene,
  packs: readonly Pack[],
  by: Means,
  damage: number,
  isAimed: boolean,
  splashes = false,
): Victim[] {
  const victims = packs.map((pack) => ({ pack, dies: canKill(scene, pack, by, damage) }));
  const appeal = ({ pack, dies }: Victim): number =>
    dies ? pack.bounty + (splashes && pack.breed.sprays ? 0 : W.fatalDeath) : 0;
  const rank = ({ pack }: Victim): number => (isAimed ? 0 : pack.breed.type.priority);
  return victims.sort((a, b) => rank(a) - rank(b) || appeal(b) - appeal(a));
}

interface Weapon {
  readonly attack: Attack;
  /** The bit that must be set before a weapon from the reserve can be used. */
  readonly drawn: number;
}

function outdoes(attack: Attack, held: readonly Attack[]): boolean {
  if (attack.weapon.burns) return !held.some(({ weapon }) => weapon.burns);
  return !held.some(
    (other) => other.kind === attack.kind && other.damage >= attack.damage && !other.weapon.burns,
  );
}

/** A survivor's ways to attack, from any zone. */
export class Arsenal {
  readonly #actor: Actor;
  readonly #skirmish: Skirmish;
  readonly #weapons: Weapon[];
  readonly #costOfFuel: (card: CardId) => number;
  readonly #anywhere: Move[] = [];

  constructor(actor: Actor, skirmish: Skirmish, costOfFuel: (card: CardId) => number) {
    const { scene, survivor, profile } = actor;
    this.#actor = actor;
    this.#skirmish = skirmish;
    this.#costOfFuel = costOfFuel;
    const isFuelled = ({ weapon: { 'uses-up': fuel } }: Attack): boolean =>
      fuel === undefined || cardsOf(survivor).includes(fuel);
    const held = attacksOf(scene, survivor, profile).filter(
      (attack) => !attack.choice.single && isFuelled(attack),
    );
    this.#weapons = held.map((attack) => ({ attack, drawn: 0 }));

    const stowed = distinct(survivor.reserve)
      .filter(
        (id) => !profile.inHand.includes(id) && (scene.card(id).melee ?? scene.card(id).ranged),
      )
      .flatMap((id) => attacksWith(scene, profile, scene.card(id), 1))
      .filter((attack) => isFuelled(attack) && outdoes(attack, held))
      .sort(
        (a, b) =>
          Number(b.weapon.burns ?? 0) - Number(a.weapon.burns ?? 0) ||
          hitsPerAction(b) - hitsPerAction(a),
      );
    stowed.slice(0, MOST_DRAWN).forEach((attack, index) => {
      const drawn = DRAWN << index;
      this.#weapons.push({ attack, drawn });
      const terms = { draws: attack.choice.with, sets: drawn, barredBy: DRAWN | (DRAWN << 1) };
      this.#anywhere.push(move({ kind: 'reorganize' }, { ...terms, gain: -W.tidying }));
    });

    const card = survivor.unloaded[0] ?? held.find(({ weapon }) => weapon.reload)?.choice.with;
    if (card !== undefined)
      this.#anywhere.push(move({ kind: 'reload', card }, { needs: UNLOADED, unsets: UNLOADED }));
  }

  addMoves(from: ZoneId, moves: Move[]): void {
    const { scene, survivor } = this.#actor;
    const before = moves.length;
    for (const { zone, range } of scene.sight(from, survivor)) {
      if (this.#skirmish.countIn(zone) === 0) continue;
      for (const weapon of this.#weapons) {
        const { minRange, maxRange } = weapon.attack;
        const made = range >= minRange && range <= maxRange && this.#attack(weapon, from, zone);
        if (made) moves.push(made);
      }
    }
    if (moves.length > before) moves.push(...this.#anywhere);
  }

  #attack(weapon: Weapon, from: ZoneId, zone: ZoneId): Move | undefined {
    const { scene, survivor, profile } = this.#actor;
    const attack = scene.modify('attack', weapon.attack, { survivor, zone });
    const { kind, choice, damage, aimed, powers } = attack;
    const { burns, reload, 'uses-up': fuel } = attack.weapon;
    const volley = { kind, survivor: survivor.id, zone, hits: 1, misses: 1, damage, aimed, powers };
    const endangers = burns
      ? zone === from || scene.standingIn(zone).some((other) => other !== survivor)
      : bystandersOf(scene, volley).length > 0;
    const isBanned = from === survivor.zone && scene.ban('attack', { survivor, zone, attack });
    if (endangers || isBanned || (scene.card(choice.with).ultrared && survivor.level < 3))
      return undefined;

    const packs = this.#skirmish.packsIn(zone);
    const splashes = zone === from && !profile.powers.includes('toxic-immunity');
    const victims = burns
      ? victimsOf(scene, packs, 'fire', Infinity, true)
      : victimsOf(scene, packs, kind, damage, aimed, splashes);
    const odds = burns
      ? [...copiesOf(0, this.#skirmish.countIn(zone)), 1]
      : spreadOfAttack(attack).odds;
    if (odds.length < 2 || !victims.some(({ dies }) => dies)) return undefined;
    const spends = (reload ? UNLOADED : 0) | (fuel ? BURNT : 0);
    return move(
      { kind, ...choice, at: scene.nameOf(zone) },
      {
        free: FREE[kind],
        needs: weapon.drawn,
        barredBy: spends,
        sets: spends,
        gain:
          -(fuel ? this.#costOfFuel(fuel) : 0) -
          (choice['all-out'] ? W.allOutDie * attack.fixedDice : 0),
        strike: { victims, odds, splashes },
      },
    );
  }
}
