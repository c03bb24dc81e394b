import { builtInLibrary } from '@shamble/packs';
import { type Campaign, catalogFor, contentsOf, type Mission } from '@shamble/schema';
import type { Bot } from '../kernel/bot.ts';
import { Chance } from '../kernel/chance.ts';
import { itemAt } from '../kernel/piles.ts';
import type { ModuleMaker } from '../zombicide/model/module.ts';
import type { Answer, ZombicideTypes } from '../zombicide/model/protocol.ts';

export const pariz = catalogFor(builtInLibrary, ['pariz']);
export const catacombsOfTheUndead: Campaign = itemAt(contentsOf(pariz.packs, 'campaign'), 0);
export const parizMissions: Mission[] = contentsOf(pariz.packs, 'mission');

/** No zombie comes, and no wound lands. */
export const peace: ModuleMaker = () => [
  { interceptors: { arrival: () => null, wound: () => false } },
];

const EAGER_FOR: readonly Answer['kind'][] = [
  'take-objective',
  'open-door',
  'special',
  'escape',
  'explore',
  'card',
  'done',
];

/**
 * A player who knows nothing of the mission: it takes, opens and works whatever it comes across,
 * and otherwise walks to where it has been least. In peace that finishes any sound mission.
 */
export function wanderer(seed: string): Bot<ZombicideTypes> {
  const chance = Chance.fromSeed(seed);
  const visits = new Map<string, number>();
  return {
    choose({ view, decision, options }) {
      const wanted = EAGER_FOR.filter((kind) => kind !== 'explore' || view.exits.length === 0)
        .flatMap((kind) => options.filter((option) => option.kind === kind))
        .at(0);
      if (wanted) return wanted;
      if (decision.kind !== 'turn') return chance.pick('choice', options);
      const trail = (to: string): string => `${decision.survivor} ${view.taken.length} ${to}`;
      const [move] = chance
        .shuffled(
          'walk',
          options.filter((option) => option.kind === 'move'),
        )
        .sort((a, b) => (visits.get(trail(a.to)) ?? 0) - (visits.get(trail(b.to)) ?? 0));
      if (!move) return { kind: 'end-turn' };
      visits.set(trail(move.to), (visits.get(trail(move.to)) ?? 0) + 1);
      return move;
    },
  };
}
