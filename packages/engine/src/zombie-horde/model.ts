import type { HordeDeck, HordeSetup } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { Bot, Situation } from '../kernel/bot.ts';
import { Chance } from '../kernel/chance.ts';
import type { Seat } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import { unidentifiedIn } from './cards.ts';
import { MAX_AMOUNT, MAX_SIZE } from './options.ts';
import { BLAST_DAMAGE } from './reports.ts';
import type { HordeAnswer, HordeGroup, HordeTypes, HordeView } from './types.ts';

/** Explosives are kept for a creature at least this strong. */
const WORTH_EXPLOSIVES = 4;

/** What a report of simulated games must say about who played them. */
export function hordeModelNote({ model }: HordeSetup, deck: HordeDeck): string {
  const [unknown, size] = [unidentifiedIn(deck).length, unknownSize(model)];
  return [
    'No Magic is played: the survivors are a simple model, which `model` in the set-up adjusts.',
    `From round ${model['first-attack']}, each deals ${model.damage} damage to the Horde per turn, and ${model.growth} more with every round.`,
    `Each turn has a ${model.removal}% chance to destroy its strongest creature.`,
    `The defender blocks up to ${model.blockers} of the attackers, for ${model['blocker-power']} damage each.`,
    `Each survivor has ${model['spare-mana']} mana a round for starting gear.`,
    ...(unknown > 0
      ? [
          `The deck does not give the type or the size of ${counted(unknown, 'card name')}: those cards were played as ${size}/${size} creatures, and their text did nothing.`,
        ]
      : []),
  ].join(' ');
}

function unknownSize(model: HordeSetup['model']): number {
  return Math.min(model['unknown-size'], MAX_SIZE);
}

function strongest(groups: readonly HordeGroup[]): HordeGroup | undefined {
  return groups.filter(({ isCreature }) => isCreature).sort((a, b) => b.power - a.power)[0];
}

function weakest({ survivors }: HordeView, except?: Seat): Seat | undefined {
  const lifeOf = (seat: Seat): number => itemAt(survivors, seat).life;
  return [...survivors.keys()]
    .filter((seat) => seat !== except && itemAt(survivors, seat).isAlive)
    .sort((a, b) => lifeOf(a) - lifeOf(b))[0];
}

/** Stands in for people who play Magic: it reports what average turns of theirs would do. */
export class SurvivorModel implements Bot<HordeTypes> {
  readonly #setup: HordeSetup;
  readonly #chance: Chance;
  /** How often each thing has been done, by turn or round. */
  readonly #spent = new Map<string, number>();

  constructor(setup: HordeSetup, seed: string) {
    this.#setup = setup;
    this.#chance = Chance.fromSeed(seed);
  }

  choose({ decision, view, options }: Situation<HordeTypes>): HordeAnswer {
    const { model } = this.#setup;
    switch (decision.kind) {
      case 'turn':
        return this.#takeTurn(view, options) ?? { kind: 'done' };
      case 'defend':
        return this.#defend(view, decision.seat) ?? { kind: 'done' };
      case 'amount': {
        const attack = model.damage + model.growth * (view.round - model['first-attack']);
        const amount =
          decision.report.kind === 'damage' ? model['blocker-power'] : Math.min(attack, MAX_AMOUNT);
        return amount > 0 ? { kind: 'amount', amount } : { kind: 'cancel' };
      }
      case 'identify': {
        const size = unknownSize(model);
        return { kind: 'creature', power: size, toughness: size };
      }
      case 'target':
      case 'card':
        return { kind: 'random' };
      default:
        return { kind: 'done' };
    }
  }

  /** Takes from an allowance, if enough of it is left. */
  #spend(allowance: string, limit = 1, cost = 1): boolean {
    const spent = (this.#spent.get(allowance) ?? 0) + cost;
    if (spent <= limit) this.#spent.set(allowance, spent);
    return spent <= limit;
  }

  #pay(view: HordeView, seat: Seat, cost: number): boolean {
    return this.#spend(`mana ${view.round} ${seat}`, this.#setup.model['spare-mana'], cost);
  }

  #takeTurn(view: HordeView, options: readonly HordeAnswer[]): HordeAnswer | undefined {
    const { model, life } = this.#setup;
    const { active: by, turn } = view;
    const { role, bandagesLeft } = itemAt(view.survivors, by);
    const threat = strongest(view.battlefield);
    if (
      this.#spend(`removal ${turn}`) &&
      threat &&
      this.#chance.below('model', 100) < model.removal
    ) {
      return { kind: 'destroy', id: threat.id };
    }
    if (view.round >= model['first-attack'] && this.#spend(`attack ${turn}`)) {
      const victim = role === 'lich' ? weakest(view, by) : undefined;
      const attack = options.find((option) =>
        victim === undefined
          ? option.kind === 'damage-horde'
          : option.kind === 'attack-player' && option.player === victim,
      );
      if (attack) return attack;
    }
    const player = role === 'lich' ? by : (weakest(view) ?? by);
    const isNeeded = itemAt(view.survivors, player).life < life && bandagesLeft > 0;
    if (!isNeeded || !this.#pay(view, by, this.#setup['bandage-cost'])) return undefined;
    return { kind: 'bandage', by, player };
  }

  #defend(view: HordeView, by: Seat): HordeAnswer | undefined {
    const { blasts, hasExplosives } = itemAt(view.survivors, by);
    const blocked = view.battlefield.find(({ combat, damage }) => combat === 'blocked' && !damage);
    if (blocked && this.#spend(`strike ${view.turn} ${blocked.id}`)) {
      return { kind: 'damage', id: blocked.id };
    }
    const unblocked = view.battlefield.filter(({ combat }) => combat === 'attacking');
    const threat = strongest(unblocked);
    if (!threat) return undefined;
    const isWorthIt = hasExplosives && threat.power >= WORTH_EXPLOSIVES;
    if (isWorthIt && this.#pay(view, by, this.#setup['explosives-cost'])) {
      return { kind: 'explosives', by, id: threat.id };
    }
    if (this.#spend(`block ${view.turn}`, this.#setup.model.blockers)) {
      return { kind: 'block', id: threat.id };
    }
    const frail = strongest(unblocked.filter((one) => one.toughness - one.damage <= BLAST_DAMAGE));
    return frail && blasts > 0 ? { kind: 'blast', by, id: frail.id } : undefined;
  }
}
