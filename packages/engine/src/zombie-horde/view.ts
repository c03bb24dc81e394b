import type { HordeSetup } from '@shamble/schema';
import type { Viewer } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import { nameOf } from './cards.ts';
import { bandagesLeft } from './survivors.ts';
import type { HordeGroup, HordePlan, HordeView, HordeWorld, Permanent } from './types.ts';
import { hordeWaves } from './waves.ts';

interface Size {
  power: number;
  toughness: number;
}

const NO_BOOST: Size = { power: 0, toughness: 0 };

/** Gives the size of any creature as the battlefield now stands. */
export function sizer({ cards }: HordePlan, world: HordeWorld): (creature: Permanent) => Size {
  const boostOf = ({ card }: Permanent): Size => itemAt(cards, card).printed.boost ?? NO_BOOST;
  const total = { ...NO_BOOST };
  for (const { power, toughness } of world.battlefield.map(boostOf)) {
    total.power += power;
    total.toughness += toughness;
  }
  return (creature) => {
    if (!creature.isCreature) return NO_BOOST;
    const own = boostOf(creature);
    return {
      power: creature.power + creature.frenzy + total.power - own.power,
      toughness: creature.toughness + total.toughness - own.toughness,
    };
  };
}

export function groupsOf(table: HordePlan, world: HordeWorld): HordeGroup[] {
  const sizeOf = sizer(table, world);
  const groups = new Map<string, HordeGroup>();
  for (const permanent of world.battlefield) {
    const { id, card, isCreature, damage, isTapped, isReady, combat, frenzy } = permanent;
    const { printed, isByHand } = itemAt(table.cards, card);
    const { name } = printed;
    const { power, toughness } = sizeOf(permanent);
    const key = `${name} ${isByHand} ${power} ${toughness} ${frenzy} ${damage} ${isTapped} ${isReady} ${combat}`;
    const like = groups.get(key);
    groups.set(
      key,
      like
        ? { ...like, count: like.count + 1 }
        : {
            id,
            name,
            count: 1,
            isByHand,
            isCreature,
            power,
            toughness,
            damage,
            isTapped,
            isReady,
            combat,
          },
    );
  }
  return [...groups.values()];
}

export function unblockedPower(table: HordePlan, world: HordeWorld): number {
  const sizeOf = sizer(table, world);
  return world.battlefield
    .filter(({ combat }) => combat === 'attacking')
    .reduce((sum, attacker) => sum + sizeOf(attacker).power, 0);
}

export function isSetupRound(setup: HordeSetup, round: number): boolean {
  return round <= setup['setup-turns'];
}

export function revealsIn(setup: HordeSetup, round: number): number {
  if (isSetupRound(setup, round)) return 0;
  return hordeWaves(setup).findLast(({ from }) => from <= round)?.cards ?? 0;
}

export function viewOf(table: HordePlan, world: HordeWorld, viewer: Viewer): HordeView {
  const { setup } = table;
  const { round, turn, active, defender } = world;
  const name = (card: number): string => nameOf(table, card);
  const ownPhase = isSetupRound(setup, round) ? 'setup' : 'survivor';
  return {
    round,
    turn,
    active,
    phase: world.isHordeTurn ? 'horde' : ownPhase,
    reveals: revealsIn(setup, round),
    defender,
    incoming: unblockedPower(table, world),
    survivors: world.survivors.map((survivor, seat) => ({
      ...survivor,
      role: seat === viewer || !survivor.isAlive ? survivor.role : null,
      bandagesLeft: bandagesLeft(setup, world, seat),
    })),
    library: world.library.length,
    battlefield: groupsOf(table, world),
    spells: world.spells.map(({ card }) => name(card)),
    hand: world.hand.map(name),
    graveyard: world.graveyard.map(name),
    exile: world.exile.map(name),
  };
}
