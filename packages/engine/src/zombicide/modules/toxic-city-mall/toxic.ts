import { wounds } from '../../core/survivors/wounds.ts';
import {
  figuresLeft,
  groupsIn,
  placeSquad,
  removeSquad,
  wholeHorde,
} from '../../core/zombies/horde.ts';
import type { Module, ModuleMaker } from '../../model/module.ts';
import { hasPower } from '../../model/profile.ts';
import type { NoFields, Squad, ZoneName } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    'convert-zombies': NoFields;
  }
  interface Events {
    'zombies-converted': { at: ZoneName; zombie: string; into: string; count: number };
  }
}

const sprays = (scene: Scene, type: string): boolean =>
  scene.zombieType(type).traits.includes('blood-spray');

const bloodSpray: Module = {
  modifiers: {
    woundsToKiller: (wounds, { type, killer }, scene) =>
      sprays(scene, type) && !(killer && hasPower(scene, killer, 'toxic-immunity'))
        ? wounds + 1
        : wounds,
  },
  reactions: {
    'zombies-killed'({ zombie, count, survivor: id, attack, at }, play) {
      if (id === null || attack === 'car' || !sprays(play, zombie)) return;
      const killer = play.survivor(id);
      if (killer.status !== 'standing' || killer.zone !== play.zoneAt(at)) return;
      const each = play.modify('woundsToKiller', 0, { type: zombie, killer });
      if (each > 0) play.schedule(...wounds(id, each * count, 'blood-spray'));
      else play.emit({ kind: 'wound-ignored', survivor: id, rule: 'toxic-blood-spray' });
    },
  },
};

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

export const toxic: ModuleMaker = () => [bloodSpray, conversion];
