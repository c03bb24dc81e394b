import { dangerLevels, type SkillTree } from '@shamble/schema';
import type { RuleId } from '../../../kernel/contract.ts';
import { distinct, itemAt } from '../../../kernel/piles.ts';
import { type Module, refusal } from '../../model/module.ts';
import { lookUp } from '../../model/plan.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** Raises a survivor to the level that their experience has earned, one level at a time. */
    'level-up': { survivor: string };
    'choose-skill': { survivor: string; skills: readonly string[] };
  }
}

/** The experience at which each danger level begins. */
export const LEVEL_THRESHOLDS = [0, 7, 19, 43] as const;

export function levelFor(xp: number): number {
  return LEVEL_THRESHOLDS.findLastIndex((threshold) => xp >= threshold);
}

/** The highest level among the survivors on the board, which zombie cards are read at. */
export function teamLevel({ table }: Scene): number {
  let level = 0;
  for (const survivor of table.survivors) {
    if (survivor.status === 'standing' && survivor.level > level) level = survivor.level;
  }
  return level;
}

export function skillTreeOf(scene: Scene, survivor: Survivor): SkillTree {
  return scene.modify('skillTree', lookUp(scene.plan.catalog.survivors, survivor.card), survivor);
}

export function gainSkill(play: Play, survivor: Survivor, skill: string, rule: RuleId): void {
  survivor.skills = [...survivor.skills, skill];
  play.emit({ kind: 'skill-gained', survivor: survivor.id, skill, rule });
}

export function gainXp(play: Play, survivor: Survivor, amount: number, rule: RuleId): void {
  if (amount <= 0 || survivor.companion) return;
  survivor.xp += amount;
  if (levelFor(survivor.xp) > survivor.level)
    play.schedule({ kind: 'level-up', survivor: survivor.id });
  play.emit({ kind: 'xp-gained', survivor: survivor.id, amount, rule });
}

export const experience: Module = {
  frames: {
    'level-up'(frame, play) {
      const survivor = play.survivor(frame.survivor);
      if (survivor.status !== 'standing' || survivor.level >= levelFor(survivor.xp)) return;
      survivor.level++;
      const level = itemAt(dangerLevels, survivor.level);
      const skills = skillTreeOf(play, survivor)[level];
      play.schedule({ kind: 'choose-skill', survivor: survivor.id, skills });
      play.emit({ kind: 'level-reached', survivor: survivor.id, level, rule: 'danger-levels' });
      play.schedule(frame);
    },
    'choose-skill'({ survivor, skills }, play) {
      if (skills.length === 0) return;
      play.ask({ kind: 'choose-skill', seat: play.survivor(survivor).seat, survivor, skills });
    },
  },
  questions: {
    'choose-skill': {
      otherwise: refusal('skills', 'Pick one of the skills that this level offers.'),
      options: ({ skills }) => distinct(skills).map((skill) => ({ kind: 'skill', skill })),
      resolve(answer, { survivor }, play) {
        if (answer.kind === 'skill')
          gainSkill(play, play.survivor(survivor), answer.skill, 'skills');
      },
    },
  },
};
