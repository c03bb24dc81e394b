import { copiesOf } from '../../../kernel/piles.ts';
import { bystandersOf } from '../../core/combat/bystanders.ts';
import type { Attack } from '../../model/combat.ts';
import { DEED as F } from '../judgement/features.ts';
import { within } from '../judgement/sheet.ts';
import { spreadOfAttack } from '../odds.ts';
import type { Pack } from '../reading/pack.ts';
import type { Reading } from '../reading/reading.ts';
import { effortFrom } from '../route/atlas.ts';
import { type Deed, drawing, type Menu, type Spot } from './menu.ts';
import { Toll } from './toll.ts';

const FREE = { melee: ['melee', 'combat'], ranged: ['ranged', 'combat'] } as const;
/** In kills: how the weapons for one target are compared. */
const COSTS = { spray: 3, allOutDie: 0.3, preparation: 0.7, noise: 0.02 };
const WORTH_OF_A_MONSTER = 6;
/** Fire is not offered for fewer zombies than this, unless one of them calls for it. */
const WORTH_BURNING = 4;

/** One weapon against one pack, from wherever it is used. */
interface Strike {
  readonly attack: Attack;
  readonly deed: Deed;
  readonly toll: Toll;
  readonly hits: number;
}

function endangersOthers({ scene, survivor }: Reading, attack: Attack, { zone }: Pack): boolean {
  if (!scene.table.survivors.some((other) => other.zone === zone && other !== survivor))
    return false;
  if (attack.weapon.burns) return scene.standingIn(zone).some((other) => other !== survivor);
  const { kind, damage, aimed, powers } = attack;
  const volley = { kind, survivor: survivor.id, zone, hits: 1, misses: 1, damage, aimed, powers };
  return bystandersOf(scene, volley).length > 0;
}

function strikeWith(reading: Reading, plain: Attack, pack: Pack, isHeld: boolean): Strike[] {
  const { scene, survivor } = reading;
  const attack = scene.modify('attack', plain, { survivor, zone: pack.zone });
  if (endangersOthers(reading, attack, pack)) return [];
  const { kind, choice, damage, aimed, weapon } = attack;
  const { odds, mean } = weapon.burns
    ? { odds: [...copiesOf(0, pack.tally.count), 1], mean: pack.tally.count }
    : spreadOfAttack(attack);
  const blow = weapon.burns
    ? ({ by: 'fire', damage: Infinity, isAimed: true, odds } as const)
    : { by: kind, damage, isAimed: aimed, odds };
  const toll = new Toll().strike(reading, pack, blow);
  const isWaste = weapon.burns && toll.count < WORTH_BURNING && toll.monsters + toll.quarry === 0;
  if (toll.count === 0 || isWaste) return [];

  const answer = { kind, ...choice, at: scene.nameOf(pack.zone) };
  const isUnloaded = survivor.unloaded.includes(choice.with);
  const deed: Deed = isHeld
    ? {
        answer,
        free: FREE[kind],
        preparation: isUnloaded ? { kind: 'reload', card: choice.with } : undefined,
      }
    : { answer, free: FREE[kind], ...drawing(choice.with) };
  return [{ attack, deed, toll, hits: mean }];
}

/** The attacks of one decision. What a weapon does to a pack is worked out once for all spots. */
export class Arsenal {
  readonly #menu: Menu;
  readonly #strikes = new Map<Pack, readonly Strike[]>();
  readonly #reach: number;

  constructor(menu: Menu) {
    const { held, stowed } = menu.reading.self.fighter;
    this.#menu = menu;
    this.#reach = Math.max(-1, ...[...held, ...stowed].map(({ maxRange }) => maxRange));
  }

  /** For each pack in sight: the best of the weapons, and fire. */
  addAttacks(spot: Spot): void {
    const { scene, survivor, packIn } = this.#menu.reading;
    for (const { zone, range } of scene.sight(spot.zone, survivor)) {
      const pack = packIn[zone];
      if (!pack || range > this.#reach) continue;
      let best: Strike | undefined;
      let toBeat = -Infinity;
      for (const strike of this.#strikesAt(pack)) {
        const { minRange, maxRange, weapon } = strike.attack;
        const actions = this.#attacksLeft(spot, strike);
        if (range < minRange || range > maxRange || actions <= 0) continue;
        if (weapon.burns) {
          if (range > 0) this.#add(spot, pack, range, strike);
          continue;
        }
        const worth = this.#worthOf(strike, range, actions);
        if (worth > toBeat) [best, toBeat] = [strike, worth];
      }
      if (best) this.#add(spot, pack, range, best);
    }
  }

  #strikesAt(pack: Pack): readonly Strike[] {
    const { reading } = this.#menu;
    const { held, stowed } = reading.self.fighter;
    let strikes = this.#strikes.get(pack);
    if (!strikes) {
      const found: Strike[] = [];
      for (const attack of held) found.push(...strikeWith(reading, attack, pack, true));
      for (const attack of stowed) found.push(...strikeWith(reading, attack, pack, false));
      strikes = found;
      this.#strikes.set(pack, strikes);
    }
    return strikes;
  }

  #attacksLeft({ actions }: Spot, { deed }: Strike): number {
    if (deed.preparation && actions === 0) return 0;
    return actions - (deed.preparation ? 1 : 0) + this.#menu.freeActions(deed.free);
  }

  #sprayOf({ toll }: Strike, range: number): number {
    return range === 0 && !this.#menu.reading.self.fighter.shrugsOffSpray ? toll.toxic : 0;
  }

  #worthOf(strike: Strike, range: number, actions: number): number {
    const { attack, deed, toll, hits } = strike;
    return (
      toll.count +
      Math.min(toll.exposed, hits * actions) / 2 +
      WORTH_OF_A_MONSTER * (toll.monsters + toll.quarry) -
      COSTS.spray * this.#sprayOf(strike, range) -
      (attack.choice['all-out'] ? COSTS.allOutDie * attack.fixedDice : 0) -
      (deed.preparation ? COSTS.preparation : 0) -
      (attack.weapon.noisy ? COSTS.noise : 0)
    );
  }

  #add(spot: Spot, pack: Pack, range: number, strike: Strike): void {
    const menu = this.#menu;
    const { reading, sheet } = menu;
    const { attack, deed, toll, hits } = strike;
    if (!menu.add(spot, deed, range === 0 ? toll.count : 0)) return;
    const { burns, noisy, 'uses-up': fuel } = attack.weapon;
    const spray = this.#sprayOf(strike, range);
    const inTurn = Math.min(toll.exposed, hits * this.#attacksLeft(spot, strike));
    sheet.flag(burns ? F.burn : F[attack.kind], true);
    sheet.flag(F.burnsNeededFuel, fuel !== undefined && isNeeded(reading, fuel, attack));
    sheet.flag(F.allOut, attack.choice['all-out'] !== undefined);
    sheet.flag(F.isNoisy, Boolean(noisy));
    sheet.put(F.targetRange, Math.min(3, range) / 2);
    sheet.count(F.targetSize, pack.tally.count / 3);
    sheet.count(F.killsInTurn, inTurn / 2);
    sheet.put(F.clearsTarget, (inTurn + toll.count) / 2 / pack.tally.count);
    sheet.count(F.spray, spray);
    sheet.count(F.sprayKills, spray > 0 ? spray - reading.self.fighter.spare : 0);
    const { bites } = pack.threatAt(reading.walking.distance(pack.zone, spot.zone));
    sheet.count(F.bitesLeft, bites * (1 - inTurn / pack.tally.count));
    toll.describe(sheet);
    menu.describeXp(toll.xp);
    describeRelief(menu, spot, pack, toll.count / pack.tally.count);
  }
}

function isNeeded({ itinerary }: Reading, fuel: string, { choice }: Attack): boolean {
  const { wanted } = itinerary.checklist;
  return wanted.has(fuel) || wanted.has(choice.with);
}

/** Describes what killing a share of a pack spares the team. */
export function describeRelief(menu: Menu, spot: Spot, pack: Pack, share: number): void {
  const { reading, sheet } = menu;
  const { mates, walking, bearings } = reading;
  const own = pack.threatAt(walking.distance(pack.zone, spot.zone));
  let [settled, waiting, arrivals, stuck, mortal] = [0, 0, 0, 0, 0];
  let nearest = walking.distance(pack.zone, spot.zone);
  for (const { zone, isWaiting, fighter } of mates) {
    const distance = walking.distance(pack.zone, zone);
    const { bites, likelyExtraBites, arrivals: coming } = pack.threatAt(distance);
    if (isWaiting) waiting = Math.max(waiting, bites);
    else {
      settled = Math.max(settled, bites + likelyExtraBites);
      arrivals = Math.max(arrivals, coming);
      mortal = Math.max(mortal, Math.min(1, bites + likelyExtraBites - fighter.spare / 2));
    }
    if (isWaiting && distance === 0) stuck++;
    nearest = Math.min(nearest, distance);
  }
  sheet.count(F.savesSelf, share * (own.bites + own.likelyExtraBites));
  sheet.count(F.savesSettled, share * settled);
  sheet.count(F.savesWaiting, share * waiting);
  sheet.put(F.savesLife, 2 * share * mortal);
  sheet.count(F.keepsOffSelf, share * own.arrivals);
  sheet.count(F.keepsOffMates, share * arrivals);
  sheet.count(F.freesMates, (share * pack.tally.count * stuck) / 2);
  sheet.put(F.targetNearTeam, 1 / (1 + nearest));
  const { next } = bearings;
  if (next)
    sheet.put(
      F.targetOnTheWay,
      within(1, effortFrom(next, spot.zone) - effortFrom(next, pack.zone)),
    );
}
