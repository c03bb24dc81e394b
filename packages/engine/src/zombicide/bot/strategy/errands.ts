import { listOf } from '@shamble/schema';
import { isSameAnswer } from '../../../kernel/engine.ts';
import { openingOf, toolOf } from '../../core/actions/doors.ts';
import type { Step } from '../../finishability/step.ts';
import type { Actor } from '../../model/module.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { ADVANCED, type Move, SEARCHED, SEATED } from '../tactics/moves.ts';
import { tender } from '../tactics/purse.ts';
import { WEIGHTS as W } from '../weights.ts';
import type { Jobs } from './jobs.ts';
import { isDeckSearch, roomsBehind, zombiesBehind } from './steps.ts';

const FREE_OPENING = tender('open-door');
const FREE_SEARCH = tender('search');

function xpOf({ plan }: Scene, objective: TokenOf<'objective'>): number {
  return plan.scenario.board.objectives[objective.source]?.xp ?? 0;
}

/** The answer for a step that leaves it to the player. */
function answerFor(
  scene: Scene,
  survivor: Survivor,
  { kind, cards, zones }: Step,
): Answer | undefined {
  const [target] = zones;
  const weapon = cardsOf(survivor).find((card) => cards?.includes(card));
  if (kind !== 'shoot' || target === undefined || weapon === undefined) return undefined;
  return scene.standingIn(target).length > 0
    ? undefined
    : { kind: 'ranged', with: weapon, at: scene.nameOf(target) };
}

interface Terms {
  /** The survivor's group is heading for this very step. */
  readonly isNext: boolean;
  readonly worth: number;
  /** The zombies on an average zombie card. */
  readonly arrivals: number;
}

/** The move that does a step of the agenda, if this survivor can make it. */
export function errand(
  { scene, survivor, profile }: Actor,
  step: Step,
  jobs: Jobs,
  { isNext, worth, arrivals }: Terms,
): Move | undefined {
  const { cards, kind, zones } = step;
  const answer = step.answer ?? answerFor(scene, survivor, step);
  if (!answer || kind === 'escape' || (step.who && !step.who.includes(survivor.id)))
    return undefined;
  const name = `${kind} ${step.token ?? JSON.stringify(answer)}`;
  const sets = isNext ? ADVANCED : 0;
  if (kind === 'search') {
    const terms = { free: FREE_SEARCH, sets: SEARCHED, barredBy: SEARCHED | SEATED };
    return isDeckSearch(step)
      ? undefined
      : jobs.once(name, answer, { ...terms, clear: zones[0] ?? -1, gain: worth });
  }

  const opens = answer.kind === 'open-door' || answer.kind === 'break-barricade';
  const isReady = opens
    ? (answer.kind === 'open-door' ? openingOf : toolOf)(scene, survivor) !== undefined
    : !cards || kind === 'combine' || cards.some((card) => profile.inHand.includes(card));
  const tool = isReady
    ? undefined
    : survivor.reserve.find(
        (card) => cards?.includes(card) ?? (opens && scene.card(card)['opens-doors']),
      );
  if (!isReady && tool === undefined) return undefined;
  const preparation = isReady ? {} : { cost: 2, draws: tool };
  const first: Answer = isReady ? answer : { kind: 'reorganize' };

  if (opens) {
    const risk =
      W.opening *
      (arrivals * Math.min(roomsBehind(scene, step), 4) + Math.min(zombiesBehind(scene, step), 8));
    const free = answer.kind === 'open-door' ? FREE_OPENING : [];
    return jobs.once(name, first, { ...preparation, free, gain: worth, risk, after: 'unknown' });
  }
  const xp =
    answer.kind === 'take-objective' ? xpOf(scene, scene.token('objective', answer.objective)) : 0;
  const rule = scene.plan.scenario['special-rules'].find(
    ({ id, title }) => answer.kind === 'special' && [id, title].includes(answer.rule),
  );
  const cost = (rule?.action?.cost ?? 1) + (isReady ? 0 : 1);
  return jobs.once(name, first, {
    ...preparation,
    cost,
    sets,
    xp,
    gain: worth + (cost - 1) * W.progress,
  });
}

/** Taking an objective that the mission does not ask for, for its experience and its cards. */
export function windfall(
  scene: Scene,
  objective: TokenOf<'objective'>,
  avoid: readonly Step[],
  jobs: Jobs,
  worthOfCard: (card: string) => number,
): Move | undefined {
  const answer = { kind: 'take-objective', objective: objective.id } as const;
  if (avoid.some((step) => step.answer && isSameAnswer(step.answer, answer))) return undefined;
  const gifts = objective.faceDown
    ? []
    : scene.plan.scenario.board.objectives[objective.source]?.gives;
  const gain = listOf(gifts).reduce((sum, card) => sum + worthOfCard(card), 0);
  return jobs.once(`take ${objective.id}`, answer, { gain, xp: xpOf(scene, objective) });
}
