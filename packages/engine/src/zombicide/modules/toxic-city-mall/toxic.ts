import {
  figuresLeft,
  groupsIn,
  placeSquad,
  removeSquad,
  wholeHorde,
} from '../../core/zombies/horde.ts';
import type { Opening } from '../../model/changes.ts';
import type { Feature, Module, ModuleMaker } from '../../model/module.ts';
import type { NoFields, Squad, ZoneName } from '../../model/protocol.ts';
import type { Play } from '../../model/scene.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    'convert-zombies': NoFields;
  }
  interface Events {
    'zombies-converted': { at: ZoneName; zombie: string; into: string; count: number };
  }
}

function convert(play: Play, squad: Squad, into: string): void {
  const count = Math.min(squad.count, figuresLeft(play, into));
  if (count === 0) return;
  removeSquad(play.table, { ...squad, count });
  placeSquad(play.table, { ...squad, type: into, count });
  play.emit({
    kind: 'zombies-converted',
    at: play.nameOf(squad.zone),
    zombie: squad.type,
    into,
    count,
    rule: 'toxic-abomination',
  });
}

const conversion: Module = {
  steps: [{ before: 'end-zombies-phase', frame: { kind: 'convert-zombies' } }],
  frames: {
    'convert-zombies'(_, play) {
      for (const { zone, type } of wholeHorde(play.table)) {
        const { converts } = play.zombieType(type);
        if (!converts) continue;
        for (const group of groupsIn(play.table, zone)) {
          const into = converts[group.type];
          if (into) convert(play, { ...group, zone }, into);
        }
      }
    },
  },
};

const modules: ModuleMaker = () => [conversion];

export const toxic: Feature = {
  modules,
  opens: ({ plan }) =>
    [...plan.catalog.zombies.values()]
      .flatMap(({ converts = {} }) => Object.entries(converts))
      .flatMap(([zombie, into]): Opening[] => [
        { change: { kind: 'remove-zombies', zombie, at: 'anywhere' }, help: 'zombies' },
        { change: { kind: 'spawn', zombie: into, at: 'anywhere' }, help: 'zombies' },
      ]),
};
