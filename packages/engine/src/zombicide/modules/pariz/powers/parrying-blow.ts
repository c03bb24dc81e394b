import { without } from '../../../../kernel/piles.ts';
import { kill } from '../../../core/combat/hits.ts';
import { groupsIn, isZombieNamed } from '../../../core/zombies/horde.ts';
import { type Module, refusal } from '../../../model/module.ts';
import { hasPower } from '../../../model/profile.ts';
import type { Answer, Squad } from '../../../model/protocol.ts';
import type { Scene } from '../../../model/scene.ts';

declare module '../../../model/table.ts' {
  interface Table {
    /** In the zombies' phase, those who have yet to be wounded in it. */
    unscathed?: readonly string[];
  }
}

declare module '../../../model/protocol.ts' {
  interface Frames {
    riposte: { survivor: string };
  }
  interface Decisions {
    riposte: { survivor: string };
  }
}

const RULE = 'pariz-skills';
const FRAIL = ['walker', 'runner'];

function victimsOf(scene: Scene, survivor: string): Squad[] {
  const { zone } = scene.survivor(survivor);
  return groupsIn(scene.table, zone)
    .map(({ type, figure }) => ({ zone, type, figure, count: 1 }))
    .filter((squad) => FRAIL.some((name) => isZombieNamed(scene, squad, name)))
    .filter(({ type, figure }) => !scene.ban('kill', { type, figure, by: 'melee' }));
}

const nameOf = ({ figure, type }: Squad): string => figure ?? type;

export const parryingBlow: Module = {
  reactions: {
    began({ moment }, { table }) {
      if (moment === 'zombies-phase') table.unscathed = table.survivors.map(({ id }) => id);
    },
    ended({ moment }, { table }) {
      if (moment === 'zombies-phase') table.unscathed = [];
    },
  },
  interceptors: {
    wound(lands, { survivor }, play) {
      const { unscathed = [] } = play.table;
      if (!lands || !unscathed.includes(survivor.id)) return lands;
      play.table.unscathed = without(unscathed, survivor.id);
      if (!hasPower(play, survivor, 'parrying-blow')) return true;
      play.emit({ kind: 'wound-ignored', survivor: survivor.id, rule: RULE });
      play.schedule({ kind: 'riposte', survivor: survivor.id });
      return false;
    },
  },
  frames: {
    riposte: (frame, play) => play.ask({ ...frame, seat: play.survivor(frame.survivor).seat }),
  },
  questions: {
    riposte: {
      otherwise: refusal(
        RULE,
        "A parry kills one Walker or Runner in the survivor's zone, or none.",
      ),
      options: ({ survivor }, scene) => [
        ...victimsOf(scene, survivor).map(
          (squad): Answer => ({ kind: 'zombie', zombie: nameOf(squad) }),
        ),
        { kind: 'decline' },
      ],
      resolve(answer, { survivor }, play) {
        if (answer.kind !== 'zombie') return;
        const victim = victimsOf(play, survivor).find((squad) => nameOf(squad) === answer.zombie);
        if (victim) kill(play, victim, play.survivor(survivor), 'melee');
      },
    },
  },
};
