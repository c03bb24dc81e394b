import {
  dispatch,
  listOf,
  type Place,
  type SpecialRule,
  type Trigger,
  type WordTable,
} from '@shamble/schema';
import { isUsedUp, ruleName } from '../../mission/firings.ts';
import { tokensOf, tokensOfKind } from '../../mission/selection/tokens.ts';
import { cardsNamed, cardsThat, searchingIn, suppliesOf } from './cards.ts';
import { burning, killingsOf, shooting } from './combat.ts';
import { mayFail, mayHold } from './conditions.ts';
import { closing, opening } from './doors.ts';
import { happens } from './effects.ts';
import type { Fact, Source } from './facts.ts';
import { escapesOf, goalsNamed } from './goals.ts';
import type { Logic } from './logic.ts';
import { doneAt } from './movement.ts';
import { takingsOf } from './objectives.ts';
import { isFixed, zonesNow } from './places.ts';
import { atLevel, fitted, rising, thoseWhoMeet } from './survivors.ts';
import { destruction, flipping, inPlay, pickingUp } from './tokens.ts';

interface Context {
  readonly logic: Logic;
  readonly rule: SpecialRule;
  readonly index: number;
  /** The rule's `if`. */
  readonly gate: Fact;
}

const often = (fact: Fact): Source[] => [{ fact, times: Infinity }];

/** Events that pass, whether or not the rule's `if` holds by then. */
function passing(events: readonly Fact[], { logic, gate }: Context, times = 1): Source[] {
  return events.map((event) => ({ fact: logic.after(gate, event), times }));
}

/** What only zombies bring about, or fighting them. */
const byZombies = (_: unknown, { logic, gate }: Context): Source[] =>
  often(logic.conceivable(gate));

const inTime = ({ logic, gate }: Context): Source[] =>
  often(logic.step({ kind: 'wait', zones: [] }, gate));

function orElsewhere(place: Place, way: Fact, { logic, gate }: Context): Source[] {
  return often(
    isFixed(logic, place) ? way : logic.any([logic.playable(way), logic.conceivable(gate)]),
  );
}

function flips(names: string | string[], on: boolean, context: Context): Source[] {
  const { logic } = context;
  return tokensOfKind(logic.scene, 'switch', names).flatMap((lever) => {
    const flip = flipping(logic, lever);
    if (logic.board.switches[lever.source]?.once) return on ? passing([flip], context) : [];
    return passing([on ? flip : logic.playable(flip)], context, Infinity);
  });
}

const occasions: WordTable<Trigger, Context, Source[]> = {
  'start-of': (moment, context) =>
    moment === 'game'
      ? passing([context.logic.when(context.logic.scene.table.round === 0)], context)
      : inTime(context),
  'end-of': (moment, context) => (moment === 'game' ? [] : inTime(context)),
  becomes(conditions, context) {
    const { logic, index } = context;
    const isSo = logic.scene.table.story.holding.includes(index);

    const turn = logic.all([
      isSo ? logic.playable(mayFail(logic, conditions)) : logic.always,
      mayHold(logic, conditions),
    ]);
    return [...passing([turn], context), ...passing([logic.conceivable(turn)], context, Infinity)];
  },
  'objective-taken': (names, context) => passing(takingsOf(context.logic, names), context),
  'door-opened'(names, context) {
    const { logic } = context;
    return tokensOfKind(logic.scene, 'door', names).flatMap((door) => [
      ...passing(door.open ? [] : [opening(logic, door)], context),
      ...passing([logic.all([closing(logic, door), opening(logic, door)])], context, Infinity),
    ]);
  },
  'switched-on': (names, context) => flips(names, true, context),
  'switched-off': (names, context) => flips(names, false, context),
  'picked-up'(names, context) {
    const { logic } = context;
    const tokens = tokensOfKind(logic.scene, 'token', names);
    return passing(
      tokens.map((token) => pickingUp(logic, token)),
      context,
      Infinity,
    );
  },
  removed(names, context) {
    const { logic } = context;
    return tokensOf(logic.scene, names).flatMap((token) => {
      const gone = destruction(logic, token);
      const back = inPlay(logic, { ...token, inPlay: false });
      return [
        ...passing(token.inPlay ? [gone] : [], context),
        ...passing([logic.all([back, gone])], context, Infinity),
      ];
    });
  },
  entered({ at, who }, { logic, gate, rule }) {
    const deed = { kind: 'enter', who: thoseWhoMeet(logic, rule.if, who) } as const;
    const entry = doneAt(logic, at, deed, logic.all([gate, fitted(logic, who)]));
    const isLone = zonesNow(logic, at).some(
      (zone) => logic.scene.ways.walking.neighbours(zone).length === 0,
    );
    return often(isLone ? logic.playable(entry) : entry);
  },
  searched(place, { logic, gate }) {
    const search = searchingIn(logic, zonesNow(logic, place), { kind: 'search' }, gate);
    // A car or a skill can make any zone searchable.
    const otherwise = logic.conceivable(doneAt(logic, place, { kind: 'go' }, gate));
    return often(logic.any([isFixed(logic, place) ? search : logic.playable(search), otherwise]));
  },
  'card-gained'(cards, context) {
    const { logic, gate } = context;
    return [
      ...suppliesOf(logic, cardsNamed(logic, cards)).flatMap(({ fact, times }) =>
        passing([logic.playable(fact)], context, times),
      ),
      // A card that is discarded can be found again.
      ...often(logic.conceivable(gate)),
    ];
  },
  'card-lost': byZombies,
  'shot-at'({ at }, context) {
    const { logic, gate } = context;
    const guns = cardsThat(logic, 'shoot', ({ ranged }) => ranged !== undefined && !ranged.burns);
    const shot = shooting(logic, zonesNow(logic, at), guns, gate);
    return often(logic.any([shot, logic.conceivable(doneAt(logic, at, { kind: 'go' }, gate))]));
  },
  burned: (place, context) =>
    orElsewhere(
      place,
      burning(context.logic, zonesNow(context.logic, place), context.gate),
      context,
    ),
  'zombie-killed': ({ zombie = 'any', in: place }, { logic, gate }) =>
    killingsOf(logic, zombie, 1, gate).map(({ fact, times }) => ({
      fact: place || times > 1 ? logic.playable(fact) : fact,
      times,
    })),
  'zombie-spawned': byZombies,
  'zombie-entered': byZombies,
  wounded: byZombies,
  died: byZombies,
  escaped: (_, context) =>
    often(context.logic.conceivable(context.logic.all([context.gate, escapesOf(context.logic)]))),
  'level-reached': (level, context) => passing([rising(context.logic, level)], context, Infinity),
  'goal-reached': (ids, context) =>
    passing(
      listOf(ids)
        .flatMap((id) => goalsNamed(context.logic, id))
        .filter((goal) => goal !== context.logic.always),
      context,
    ),
  'timer-ended'(name, context) {
    const { logic } = context;
    const starts = logic.outline.sites('start-timer').filter(({ argument }) => argument === name);
    const isRunning = name in logic.scene.table.story.timers;
    const running = logic.any([
      logic.when(isRunning),
      ...starts.map((site) => happens(logic, site)),
    ]);
    const need = { kind: 'timer', name, path: ['timers', name] } as const;
    const ended = logic.step({ kind: 'wait', zones: [] }, logic.about(need, running));
    return passing([logic.playable(ended)], context, starts.length > 0 ? Infinity : 1);
  },
};

const ACTIONS_AT_FIRST = 3;

function acting({ logic, rule, index, gate }: Context): Source[] {
  if (!rule.action) return [];
  const { at, who, cost } = rule.action;
  const answer = { kind: 'special', rule: ruleName(rule, index) } as const;
  const deed = { kind: 'act', answer, who: thoseWhoMeet(logic, rule.if, who) } as const;
  const afforded =
    cost > ACTIONS_AT_FIRST ? logic.playable(atLevel(logic, 'yellow')) : logic.always;
  const ready = logic.all([gate, fitted(logic, who), afforded]);
  const isSpent = rule.times === 'once-per-round' && isUsedUp(logic.scene, rule, index, {});
  const rested = isSpent ? logic.step({ kind: 'wait', zones: [] }, ready) : ready;
  return often(doneAt(logic, at, deed, rested));
}

/** Each occasion on which a rule may yet run. */
export function firingsOf(logic: Logic, rule: SpecialRule, index: number): Source[] {
  if (rule.times === 'once' && isUsedUp(logic.scene, rule, index, {})) return [];
  const context = { logic, rule, index, gate: mayHold(logic, rule.if) };
  return rule.when ? dispatch(occasions, rule.when, context) : acting(context);
}
