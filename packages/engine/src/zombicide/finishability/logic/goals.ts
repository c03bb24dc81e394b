import type { Condition } from '@shamble/schema';
import { dispatch, type Goal, listOf, type WordTable } from '@shamble/schema';
import { zoneOfToken } from '../../core/tokens.ts';
import { goalsAwaiting, goalsBefore } from '../../mission/goal-order.ts';
import { type GoalNode, goalTreeOf, isGoalFor } from '../../mission/goal-tree.ts';
import { escapeTerms, testOfGoal } from '../../mission/goals.ts';
import { isQuery } from '../../mission/selection/query.ts';
import { tokensOf } from '../../mission/selection/tokens.ts';
import { isForTeam } from '../../model/amounts.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { delivered } from './cars.ts';
import { anyHappens, constantOf, forAmount, happenings } from './causes.ts';
import { thinned } from './combat.ts';
import { mayHold } from './conditions.ts';
import { waitingFor } from './counts.ts';
import { escaping, stocked } from './escapes.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { doneAt } from './movement.ts';
import { allTaken } from './objectives.ts';
import { isFixed, isMovable, mayDrift, zonesEver, zonesNow } from './places.ts';
import { dying, fitted, gathered, led, mostMeant, namedIn, thoseWhoMeet } from './survivors.ts';
import { copying, inPlay, outOfPlay } from './tokens.ts';
import { byWalking, isIntricate } from './walking.ts';

interface Context {
  readonly logic: Logic;
  readonly node: GoalNode;
  /** The goals that must be reached before this one counts. */
  readonly gate: Fact;
}

const escapeGoals = ({ scene }: Logic): GoalNode[] =>
  goalTreeOf(scene.plan.scenario).nodes.filter(
    (node) => 'escape' in node.goal && isGoalFor(scene.plan, node),
  );

const partsOf = ({ logic, node }: Context): Fact[] =>
  node.parts.map((part) => reached(logic, part));

const ways: WordTable<Goal, Context, Fact> = {
  take(wanted, { logic }) {
    if (!isQuery(wanted)) return allTaken(logic, wanted);
    const { objectives, count } = wanted;
    return count === undefined
      ? allTaken(logic, objectives)
      : mayHold(logic, [{ 'objectives-taken': { which: objectives, 'at-least': count } }]);
  },
  escape(terms, { logic, gate }) {
    if (escapeGoals(logic).length === 1) return escaping(logic, escapeTerms(terms), gate);
    return logic.playable(
      escaping(logic, escapeTerms(terms), gate, logic.unknownAfter(anyEscape(logic))),
    );
  },
  reach({ at, who = 'any', together }, { logic, gate: before }) {
    const [host, other] = isQuery(at) ? [] : listOf(at);
    const isOfSurvivor =
      host !== undefined && !other && logic.scene.plan.catalog.survivors.has(host);
    const gate = isOfSurvivor ? logic.all([before, led(logic, host)]) : before;
    if (who === 'any') return doneAt(logic, at, { kind: 'go' }, gate);
    if (mostMeant(logic, who) === 0) return logic.about({ kind: 'team', amount: 1 }, logic.never);
    const named = namedIn(who);
    if (together && named.length === 0) return gathered(logic, at, who, gate);
    if (who === 'all') {
      // Those who cannot make it may escape, or die.
      const fewer = logic.any([logic.unknownAfter(anyEscape(logic)), dying(logic)]);
      const survivorsOnly = logic.all([fewer, doneAt(logic, at, { kind: 'go' }, gate)]);
      return logic.any([doneAt(logic, at, { kind: 'go', party: 'all' }, gate), survivorsOnly]);
    }
    const ready = logic.all([gate, fitted(logic, who), ...named.map((id) => led(logic, id))]);
    const movers = named.length > 0 ? named : thoseWhoMeet(logic, undefined, who);
    const deed = { kind: 'go', who: movers, party: movers?.length ?? logic.team.length } as const;
    const isThere = logic.board.companions.some(
      ({ id }) => named.includes(id) && zonesNow(logic, at).includes(logic.scene.survivor(id).zone),
    );
    return logic.any([doneAt(logic, at, deed, ready), isThere ? logic.unknown : logic.never]);
  },
  find(wanted, { logic }) {
    const stock = typeof wanted === 'string' ? { cards: wanted } : wanted;
    const living = logic.observe(
      ({ table }) =>
        table.survivors.filter((one) => !one.companion && one.status !== 'dead').length,
    );
    const forFewer = stock.each ? logic.all([stocked(logic, stock, 1), dying(logic)]) : logic.never;
    return logic.any([stocked(logic, stock, living), forFewer]);
  },
  kill(wanted, { logic }) {
    const { zombie, count = 1 } = typeof wanted === 'string' ? { zombie: wanted } : wanted;
    return mayHold(logic, [{ killed: { zombie, 'at-least': count } }]);
  },
  clear: (which, { logic }) => thinned(logic, which, 0),
  open: (doors, { logic }) => mayHold(logic, [{ open: doors }]),
  'switch-on': (named, { logic }) => mayHold(logic, [{ active: named }]),
  destroy: (named, { logic }) =>
    logic.all(tokensOf(logic.scene, named).map((token) => outOfPlay(logic, token))),
  deliver({ tokens, to, count }, { logic, gate }) {
    const zones = zonesNow(logic, to);
    const goods = tokensOf(logic.scene, tokens).filter(
      ({ kind }) => kind === 'token' || kind === 'car',
    );
    logic.observe((scene) =>
      goods.map((token) => zones.includes(zoneOfToken(scene, token))).join(),
    );
    const brought = goods.map((token) => ({
      fact: delivered(logic, token, zones, gate),
      times: 1,
    }));
    const wanted = constantOf(logic, count ?? goods.length) ?? 0;
    const enough = forAmount(logic, count ?? goods.length, (total) =>
      logic.atLeast(total, [...brought, copying(logic, goods, total)]),
    );
    if (isFixed(logic, to)) return logic.playable(enough);
    const anywhere = zonesEver(logic, to);
    const met = goods.map((token) => ({
      fact: token.inPlay ? delivered(logic, token, anywhere, gate) : inPlay(logic, token),
      times: 1,
    }));
    // Where the goods cannot come to the place, the place may come to them.
    const hosts = isQuery(to)
      ? []
      : tokensOf(logic.scene, to).filter(({ kind }) => kind === 'token' || kind === 'car');
    const lying = goods
      .map((token) => zoneOfToken(logic.scene, token))
      .filter((zone) => !zones.includes(zone));
    const fetched = logic.any(hosts.map((host) => delivered(logic, host, lying, gate)));
    const isStill =
      hosts.length > 0 &&
      listOf(to).every((name) => typeof name === 'string' && hosts.some(({ id }) => id === name)) &&
      !logic.hasCause('layout') &&
      goods.every((token) => !isMovable(logic, token) && !mayDrift(logic, token));
    return logic.any([
      logic.playable(enough),
      logic.playable(fetched),
      isStill
        ? logic.never
        : logic.unknownAfter(logic.atLeast(wanted, [...met, copying(logic, goods, wanted)])),
    ]);
  },
  'hold-out': (terms, { logic, gate }) =>
    logic.playable(
      logic.step({ kind: 'wait', zones: [] }, logic.all([gate, mayHold(logic, terms.while)])),
    ),
  survive: (rounds, { logic }) =>
    forAmount(logic, rounds, (last) =>
      logic.observe(({ table }) => table.round > last)
        ? logic.always
        : waitingFor(logic, Math.max(1, last) + 1),
    ),
  fulfil: (conditions, { logic }) => mayHold(logic, conditions),
  'in-order': (_, context) => context.logic.all(partsOf(context)),
  'any-order': (_, context) => context.logic.all(partsOf(context)),
  either: (_, context) => context.logic.any(partsOf(context)),
};

function gateOf(logic: Logic, node: GoalNode): Fact {
  return logic.all(goalsBefore(node).map((each) => reached(logic, each)));
}

/** No order of goals keeps a door or an objective waiting. */
export function inTurn(logic: Logic, piece: TokenOf<'door' | 'objective'>): Fact {
  const goals = goalsAwaiting(logic.scene.plan.scenario, piece);
  return goals ? logic.any(goals.map((node) => gateOf(logic, node))) : logic.always;
}

/** Whether a condition is sure to hold by the time that a goal is reached. */
function follows(logic: Logic, condition: Condition, goal: Goal): boolean {
  if ('any' in condition) return condition.any.some((part) => follows(logic, part, goal));
  if ('all' in condition) return condition.all.every((part) => follows(logic, part, goal));
  if (
    'fulfil' in goal &&
    goal.fulfil.some((part) => JSON.stringify(part) === JSON.stringify(condition))
  )
    return true;
  if ('reached' in condition) return listOf(condition.reached).every((id) => id === goal.id);
  if (!('killed' in condition && 'kill' in goal)) return false;
  const { zombie = 'any', 'at-least': least = 1, ...others } = condition.killed;
  const { zombie: quarry, count = 1 } =
    typeof goal.kill === 'string' ? { zombie: goal.kill } : goal.kill;
  const isEnough = (constantOf(logic, count) ?? 0) >= (constantOf(logic, least) ?? Infinity);
  return isEnough && Object.keys(others).length === 0 && (zombie === 'any' || zombie === quarry);
}

/** Reaching a goal is no defeat. */
function harmless(logic: Logic, { goal }: GoalNode): Fact {
  const { defeat = [] } = logic.scene.plan.scenario;
  const index = defeat.findIndex((condition) => follows(logic, condition, goal));
  return index < 0
    ? logic.always
    : logic.about({ kind: 'defeat', path: ['defeat', index] }, logic.ruin);
}

/** A goal about a place that moves may be met by going to just the right zone. */
function walkedTo(logic: Logic, node: GoalNode, gate: Fact): Fact {
  const { goal } = node;
  const place = 'reach' in goal ? goal.reach.at : 'deliver' in goal ? goal.deliver.to : undefined;
  if (!place || (isFixed(logic, place) && !isIntricate(goal))) return logic.never;
  return byWalking(logic, testOfGoal(node), gate);
}

function reached(logic: Logic, node: GoalNode): Fact {
  const { table } = logic.scene;
  if (table.story.reached.includes(node.index)) return logic.always;
  if (!isForTeam(logic.scene.plan, node.goal))
    return logic.when(!(node.parent && 'either' in node.parent.goal));
  const { path } = node;
  const need = node.parts.length === 0 ? ({ kind: 'goal', path } as const) : undefined;
  const fact = logic.define(`goal ${node.index}`, need, () => {
    const gate = gateOf(logic, node);
    return [
      logic.all([
        gate,
        logic.any([walkedTo(logic, node, gate), dispatch(ways, node.goal, { logic, node, gate })]),
        harmless(logic, node),
      ]),
    ];
  });
  fact.isMilestone = node.parent !== undefined && 'in-order' in node.parent.goal;
  return fact;
}

export function goalsNamed(logic: Logic, id: string): Fact[] {
  const { nodes } = goalTreeOf(logic.scene.plan.scenario);
  return nodes.filter(({ goal }) => goal.id === id).map((node) => reached(logic, node));
}

/** One survivor escapes, on the terms of any goal. */
export function anyEscape(logic: Logic): Fact {
  return logic.define('any escape', undefined, () => [
    ...escapeGoals(logic).map((node) => escaping(logic, { count: 1 }, gateOf(logic, node))),
    anyHappens(logic, logic.causes('escape')),
  ]);
}

/** The mission is won: by its goals, or by a rule that says so. */
export function victory(logic: Logic): Fact {
  const { root } = goalTreeOf(logic.scene.plan.scenario);
  return logic.any([
    root.parts.length > 0 ? reached(logic, root) : logic.never,
    ...happenings(logic, logic.causes('win')),
    logic.unknownAfter(anyHappens(logic, logic.causes('unknown'))),
  ]);
}
