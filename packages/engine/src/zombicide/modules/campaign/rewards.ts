import { giveFreeActions } from '../../core/actions/payment.ts';
import { currentTurn } from '../../core/actions/turns.ts';
import { gainSkill } from '../../core/survivors/experience.ts';
import { teamOf } from '../../core/survivors/team.ts';
import { type Action, type Module, refusal } from '../../model/module.ts';
import type { NoFields } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import { enter, ledgerOf, sheetOf } from './ledger.ts';
import { addCxp, claimReward, rewardsDue, rewardsOnOffer, type SheetRules } from './sheets.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** For one survivor, or else for all. */
    'claim-rewards': { survivor?: string };
  }
  interface Decisions {
    reward: { survivor: string };
  }
  interface Answers {
    /** In a turn it spends one; as a reward it earns one. */
    'bonus-action': NoFields;
  }
  interface Events {
    'bonus-action-earned': { survivor: string };
    'bonus-action-spent': { survivor: string; left: number };
  }
}

const BONUS = 'bonus-actions';
const REWARDED_LEVELS = ['orange', 'red'];

function bonusActionsLeft(scene: Scene, survivor: string): number {
  const spent = ledgerOf(scene).bonusActionsSpent[survivor] ?? 0;
  return sheetOf(scene, survivor)['bonus-actions'] - spent;
}

const spendBonusAction: Action<'bonus-action'> = {
  kind: 'bonus-action',
  otherwise: refusal(BONUS, 'The survivor has no Bonus Action left in this mission.'),
  cost: () => 0,
  candidates: ({ scene, survivor }) =>
    bonusActionsLeft(scene, survivor.id) > 0 ? [{ kind: 'bonus-action' }] : [],
  perform(_, { id }, play) {
    enter(play, 'bonusActionsSpent', id, (ledgerOf(play).bonusActionsSpent[id] ?? 0) + 1);
    giveFreeActions(currentTurn(play), 1);
    const left = bonusActionsLeft(play, id);
    play.emit({ kind: 'bonus-action-spent', survivor: id, left, rule: BONUS });
  },
};

/** Campaign experience, and what its milestones bring. */
export function rewards(rules: SheetRules): Module {
  return {
    actions: [spendBonusAction],
    modifiers: {
      skillTree(tree, { id }, scene) {
        const { skills } = sheetOf(scene, id);
        return skills.length === 0 ? tree : { ...tree, blue: [...tree.blue, ...skills] };
      },
    },
    reactions: {
      'level-reached'({ survivor, level }, play) {
        const rewarded = ledgerOf(play).rewardedLevels[survivor] ?? [];
        if (!REWARDED_LEVELS.includes(level) || rewarded.includes(level)) return;
        enter(play, 'rewardedLevels', survivor, [...rewarded, level]);
        play.emit({ kind: 'cxp-awarded', survivor, amount: 1, rule: 'cxp' });
      },
      'cxp-awarded'({ survivor, amount }, play) {
        if (play.survivor(survivor).companion) return;
        enter(play, 'sheets', survivor, addCxp(sheetOf(play, survivor), amount));
        play.schedule({ kind: 'claim-rewards', survivor });
      },
    },
    // An interlude may have carried someone past a milestone. Their new skill could bring a card.
    steps: [{ before: 'equip-team', frame: { kind: 'claim-rewards' } }],
    frames: {
      'claim-rewards'(frame, play) {
        const due = teamOf(play).find(
          ({ id }) => (frame.survivor ?? id) === id && rewardsDue(sheetOf(play, id), rules) > 0,
        );
        if (!due) return;
        play.schedule(frame);
        play.ask({ kind: 'reward', seat: due.seat, survivor: due.id });
      },
    },
    questions: {
      reward: {
        otherwise: refusal('cxp', 'Pick a Bonus Action, or a campaign skill not yet taken.'),
        options: ({ survivor }, scene) => rewardsOnOffer(sheetOf(scene, survivor), rules),
        resolve(answer, { survivor }, play) {
          if (answer.kind !== 'skill' && answer.kind !== 'bonus-action') return;
          enter(play, 'sheets', survivor, claimReward(sheetOf(play, survivor), answer, rules));
          if (answer.kind === 'skill')
            gainSkill(play, play.survivor(survivor), answer.skill, 'campaign-skills');
          else play.emit({ kind: 'bonus-action-earned', survivor, rule: BONUS });
        },
      },
    },
  };
}
