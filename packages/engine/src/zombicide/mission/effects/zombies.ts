import { copiesOf } from '../../../kernel/piles.ts';
import { addNoise } from '../../core/noise.ts';
import { extraActivation } from '../../core/zombies/activation.ts';
import { removeSquad } from '../../core/zombies/horde.ts';
import { arrive } from '../../core/zombies/spawning.ts';
import { countOf } from '../../model/amounts.ts';
import type { Squad, ZoneName } from '../../model/protocol.ts';
import type { Errand } from '../errand.ts';
import { isAmongZombies, squadsOf } from '../selection/zombies.ts';
import { type EffectTable, SPECIAL } from './table.ts';

declare module '../../model/protocol.ts' {
  interface Events {
    'zombies-removed': { at: ZoneName; zombie: string; count: number };
  }
}

function withSquads(
  errand: Errand,
  which: Parameters<typeof squadsOf>[1],
  body: (squads: Squad[]) => void,
): void {
  errand.withZones(which.in ?? 'anywhere', (zones) => {
    body(
      squadsOf(errand.play, { zombie: which.zombie }).filter(({ zone }) => zones.includes(zone)),
    );
  });
}

export const zombieEffects: EffectTable<
  'spawn' | 'draw-spawn' | 'activate' | 'remove-zombies' | 'burn' | 'add-noise'
> = {
  spawn: ({ zombie: type, count, at, id: figure }, errand) =>
    errand.forEachZone(at, (zone) => {
      errand.play.schedule(
        arrive({ type, count: countOf(errand.play, count), zone, figure }, SPECIAL),
      );
    }),
  'draw-spawn': ({ at, count }, errand) =>
    errand.forEachZone(at, (zone) => {
      const frame = { kind: 'draw-spawn', zone, token: null, rule: SPECIAL } as const;
      errand.play.schedule(...copiesOf(frame, countOf(errand.play, count)));
    }),
  activate: (which, errand) =>
    withSquads(errand, which, (squads) => {
      const { play } = errand;
      const cohort = squads.filter(
        (squad) => !which.except || !isAmongZombies(play, squad, which.except),
      );
      if (cohort.length === 0) return;
      play.emit({ kind: 'extra-activation', zombie: null, rule: SPECIAL });
      play.schedule(extraActivation(cohort));
    }),
  'remove-zombies': (which, errand) =>
    withSquads(errand, which, (squads) => {
      const { play } = errand;
      for (const squad of squads) {
        removeSquad(play.table, squad);
        play.emit({
          kind: 'zombies-removed',
          at: play.nameOf(squad.zone),
          zombie: squad.type,
          count: squad.count,
          rule: SPECIAL,
        });
      }
    }),
  burn: (place, errand) =>
    errand.forEachZone(place, (zone) =>
      errand.play.schedule({ kind: 'burn', zone, survivor: null }),
    ),
  'add-noise': ({ at, amount, lasting }, errand) =>
    errand.forEachZone(at, (zone) =>
      addNoise(errand.play, zone, countOf(errand.play, amount), SPECIAL, lasting),
    ),
};
