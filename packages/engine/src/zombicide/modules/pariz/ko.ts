import { NOWHERE } from '../../board/index.ts';
import { needsToBeOnFoot } from '../../core/actions/moving.ts';
import { discardCard } from '../../core/survivors/inventory.ts';
import { teamOf } from '../../core/survivors/team.ts';
import { die } from '../../core/survivors/wounds.ts';
import { nothing } from '../../model/changes.ts';
import type { Feature } from '../../model/module.ts';
import { type Action, type Module, type ModuleMaker, refusal } from '../../model/module.ts';
import { cardsOf } from '../../model/profile.ts';
import type { NoFields, ZoneName } from '../../model/protocol.ts';

declare module '../../model/table.ts' {
  interface Table {
    /** The round in which each survivor was knocked out. */
    knockedOut?: Readonly<Record<string, number>>;
  }
}

declare module '../../model/protocol.ts' {
  interface Answers {
    rescue: { survivor: string };
  }
  interface Frames {
    'bleed-out': NoFields;
  }
  interface Events {
    rescued: { survivor: string; by: string; at: ZoneName };
  }
}

const RULE = 'ko';

const rescue: Action<'rescue'> = {
  kind: 'rescue',
  otherwise: refusal(RULE, "No such teammate lies knocked out in the survivor's zone."),
  countsAs: 'take-objective',
  blocked: needsToBeOnFoot,
  candidates: ({ scene, survivor }) =>
    scene.table.survivors
      .filter(({ status, zone }) => status === 'down' && zone === survivor.zone)
      .map(({ id }) => ({ kind: 'rescue', survivor: id })),
  perform({ survivor }, { id: by, zone }, play) {
    Object.assign(play.survivor(survivor), { status: 'absent', zone: NOWHERE });
    play.emit({ kind: 'rescued', survivor, by, at: play.nameOf(zone), rule: RULE });
  },
};

const knockOuts: Module = {
  actions: [rescue],
  modifiers: {
    fate: (fate, { survivor }) => (survivor.companion ? fate : 'down'),
  },
  defeats: [
    {
      ways: [{ kind: 'all-down' }],
      cause: (scene) =>
        teamOf(scene).some(({ status }) => status === 'standing' || status === 'escaped')
          ? undefined
          : 'Every survivor was knocked out or dead',
    },
  ],
  reactions: {
    // Once the last one on their feet has left, nobody will come for those who lie there.
    escaped(_, play) {
      const team = teamOf(play);
      if (team.some(({ status }) => status === 'standing')) return;
      for (const survivor of team) if (survivor.status === 'down') die(play, survivor, 'rule');
    },
    downed({ survivor }, play) {
      play.table.knockedOut = { ...play.table.knockedOut, [survivor]: play.table.round };
      const fallen = play.survivor(survivor);
      for (const card of cardsOf(fallen)) {
        if (!play.plan.equipment.unique?.includes(card)) discardCard(play, fallen, card, RULE);
      }
    },
  },
  steps: [{ before: 'end-round', frame: { kind: 'bleed-out' } }],
  frames: {
    'bleed-out'(_, play) {
      for (const [id, round] of Object.entries(play.table.knockedOut ?? {})) {
        const survivor = play.survivor(id);
        if (survivor.status === 'down' && round < play.table.round) die(play, survivor, 'rule');
      }
    },
  },
};

const modules: ModuleMaker = ({ modes }) => (modes.has('ko') ? [knockOuts] : []);

export const ko: Feature = { modules, opens: nothing };
