import { type DangerLevel, dangerLevels, MAIN_PILE } from '@shamble/schema';
import { itemAt, without } from '../../../kernel/piles.ts';
import { LEVEL_THRESHOLDS, skillTreeOf } from '../../core/survivors/experience.ts';
import type { Feature } from '../../model/module.ts';
import { type Module, type ModuleMaker, refusal } from '../../model/module.ts';
import type { Plan } from '../../model/plan.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** A survivor's tracker has come round to this level again. */
    'pass-level': { survivor: string; level: DangerLevel };
  }
}

const RED = dangerLevels.indexOf('red');
const LAP = itemAt(LEVEL_THRESHOLDS, RED);

const TOO_GREEN = refusal('ultrared-weapons', 'Only a survivor at Red can use an Ultrared weapon.');

function mayUse(scene: Scene, survivor: Survivor, card: CardId): boolean {
  return survivor.level === RED || !scene.card(card).ultrared;
}

const weapons: Module = {
  modifiers: {
    usable: (cards, survivor, scene) => cards.filter((card) => mayUse(scene, survivor, card)),
  },
  bans: {
    attack: ({ survivor, attack }, scene) =>
      mayUse(scene, survivor, attack.choice.with) ? undefined : TOO_GREEN,
  },
};

/** Experience is kept as a total, so the tracker shows what is left after whole laps. */
function passLevels(play: Play, survivor: Survivor, from: number): void {
  for (let xp = Math.max(from, LAP) + 1; xp <= survivor.xp; xp++) {
    const mark = xp % LAP || LAP;
    const level = dangerLevels.find((_, index) => LEVEL_THRESHOLDS[index] === mark);
    if (level) play.schedule({ kind: 'pass-level', survivor: survivor.id, level });
  }
}

/** A skill that a card prints at two levels can be picked at both. */
function unpickedSkills(scene: Scene, survivor: Survivor): Map<DangerLevel, string[]> {
  const tree = skillTreeOf(scene, survivor);
  const unpicked = new Map<DangerLevel, string[]>();
  let owned = survivor.skills;
  for (const level of dangerLevels) {
    const left = owned.reduce(without, [...tree[level]]);
    if (left.length > 0) unpicked.set(level, left);
    owned = tree[level].reduce(without, [...owned]);
  }
  return unpicked;
}

function skillsOnOffer(scene: Scene, survivor: Survivor, level: DangerLevel): string[] {
  const unpicked = unpickedSkills(scene, survivor);
  if (unpicked.size > 0 || level === 'yellow') return unpicked.get(level) ?? [];
  return [...scene.plan.catalog.skills.values()].flatMap(({ id, bracketed }) =>
    bracketed ? [] : id,
  );
}

function mode({ equipment: { ultrared: cards = [] } }: Plan): Module {
  return {
    setUp({ table, secrets }, chance) {
      const deck = [...(secrets.piles[MAIN_PILE] ?? []), ...cards];
      table.aside = cards.reduce(without, [...table.aside]);
      secrets.piles = { ...secrets.piles, [MAIN_PILE]: chance.shuffled(MAIN_PILE, deck) };
    },
    reactions: {
      'xp-gained'({ survivor: id, amount }, play) {
        const survivor = play.survivor(id);
        passLevels(play, survivor, survivor.xp - amount);
      },
      resurrected: ({ survivor }, play) => passLevels(play, play.survivor(survivor), 0),
    },
    frames: {
      'pass-level'({ survivor: id, level }, play) {
        const survivor = play.survivor(id);
        if (survivor.status !== 'standing') return;
        const skills = skillsOnOffer(play, survivor, level);
        play.schedule({ kind: 'choose-skill', survivor: id, skills });
      },
    },
  };
}

const modules: ModuleMaker = (plan) => [
  ...([...plan.catalog.cards.values()].some((card) => card.ultrared) ? [weapons] : []),
  ...(plan.modes.has('ultrared') ? [mode(plan)] : []),
];

export const ultrared: Feature = {
  modules,
  opens({ plan: { modes, catalog, equipment } }) {
    if (!modes.has('ultrared')) return [];
    const abilities = [...catalog.skills.keys()].map((skill) => ({ skill }));
    return [
      { change: { kind: 'take', cards: equipment.ultrared ?? [] }, help: 'luck' },
      { change: { kind: 'abilities', abilities }, help: 'luck' },
    ];
  },
};
