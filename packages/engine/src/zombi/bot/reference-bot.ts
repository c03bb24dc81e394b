import type { Bot } from '../../kernel/bot.ts';
import { Chance } from '../../kernel/chance.ts';
import type { Seat } from '../../kernel/contract.ts';
import { itemAt } from '../../kernel/piles.ts';
import { cardOf, type Kit } from '../cards.ts';
import { sourceOf } from '../conditions.ts';
import { helpersWanted } from '../goals.ts';
import { type Asked, takesAction } from '../playable.ts';
import { ZombiScene } from '../scene.ts';
import type { Answer, Of, ZombiTypes } from '../types.ts';
import type { Thing } from '../world.ts';
import { ruleWorth, thenWorth } from './effect-worth.ts';
import { keepingWorth, playWorth } from './play-worth.ts';
import { ACTION, harm, heldWorth, stake } from './worth.ts';

const WINNING = 1000;
const SHOT = 0.3;
/** Puts a worthwhile free move before the action, which it may improve. */
const FREE_FIRST = 100;

function attackWorth({ scene, decision }: Asked, answer: Of<Answer, 'attack'>): number {
  const target = scene.get(answer.target);
  if (stake(decision.seat, target) > 0) return -1;
  const weapon = scene.find(answer.weapon);
  const blow = (by: Thing, using?: Thing): number =>
    harm(scene, target, scene.afterArmor(target, scene.strength(by, using)));
  const worth = blow(scene.get(answer.by), weapon) - (weapon && scene.ammoIn(weapon) ? SHOT : 0);
  if (decision.kind !== 'act') return worth;
  const support = scene
    .alliesOf(decision.seat)
    .map((ally) => (ally.spent ? 0 : blow(ally, scene.readyWeaponsOf(ally)[0])));
  return worth + Math.max(0, ...support) / 2;
}

/** Work counts for more as the goal comes within the reach of the humans who are left. */
function workWorth(scene: ZombiScene, seat: Seat, goal: Thing): number {
  const isNewHelper = !goal.helpers.includes(seat);
  const stepsLeft = scene.stepsOf(goal) - goal.progress;
  const helpersLeft = helpersWanted(scene, goal);
  if (helpersLeft > 0 && stepsLeft <= helpersLeft && !isNewHelper) return 0;
  const actionsLeft = Math.max(1, stepsLeft, helpersLeft);
  if (scene.card(goal).goal?.winners === 'nobody') return ACTION + 1 / actionsLeft;
  const stillToAct = scene.living().filter((other) => other >= seat).length;
  if (actionsLeft <= stillToAct) return WINNING;
  return ACTION + (6 * scene.living().length) / actionsLeft;
}

function useWorth({ scene, decision }: Asked, { card, power = 1 }: Of<Answer, 'use'>): number {
  const thing = scene.get(card);
  const rule = itemAt(scene.card(thing).rules, power - 1);
  const worth = ruleWorth(rule, { scene, source: sourceOf(scene, thing, decision.seat) });
  return rule.when === 'used-freely' && worth > 0 ? FREE_FIRST + worth : worth;
}

function worthOf(asked: Asked, answer: Answer): number {
  const { scene, decision } = asked;
  switch (answer.kind) {
    case 'play': {
      const worth = playWorth(asked, answer);
      const isFree = decision.kind === 'act' && !takesAction(cardOf(scene.kit, answer.card));
      return isFree && worth > 0 ? FREE_FIRST + worth : worth;
    }
    case 'use':
      return useWorth(asked, answer);
    case 'attack':
      return attackWorth(asked, answer);
    case 'work':
      return workWorth(scene, decision.seat, scene.get(answer.goal));
    case 'choose': {
      if (decision.kind !== 'choose') return 0;
      const rule = itemAt(cardOf(scene.kit, decision.source.card).rules, decision.index);
      return thenWorth(rule, { scene, source: { ...decision.source, chosen: answer.target } });
    }
    case 'drop':
      return -heldWorth(scene, scene.get(answer.card));
    case 'discard':
      return -keepingWorth(asked, answer.card);
    // It looks at all its new cards before it picks its Action.
    case 'draw':
      return WINNING + answer.cards;
    case 'load':
    case 'accept':
      return ACTION;
    // It proposes no trades, but goes along with those of its own side.
    case 'trade':
    case 'offer':
      return -1;
    case 'pass':
      return 0.01;
  }
}

/** Plays both sides by weighing each option from the asked seat's view. It knows no card by name. */
export function referenceBot(kit: Kit, seed: string): Bot<ZombiTypes> {
  const chance = Chance.fromSeed(seed);
  return {
    choose({ view, decision, options }) {
      const asked = { scene: new ZombiScene(kit, view), decision, hand: view.hand };
      const worths = options.map((answer) => worthOf(asked, answer));
      const best = Math.max(...worths);
      return chance.pick(
        'tie',
        options.filter((_, index) => worths[index] === best),
      );
    },
  };
}
