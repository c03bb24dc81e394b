import type { Tokens } from '@shamble/schema';
import {
  type Amount,
  type Comparison,
  type Condition,
  dispatch,
  listOf,
  type WordTable,
} from '@shamble/schema';
import { NOWHERE } from '../../board/index.ts';
import { areTaken } from '../../core/tokens.ts';
import { holds } from '../../mission/conditions.ts';
import { isQuery } from '../../mission/selection/query.ts';
import { countSurvivors } from '../../mission/selection/survivors.ts';
import { tokensOf, tokensOfKind } from '../../mission/selection/tokens.ts';
import { zonesOf } from '../../mission/selection/zones.ts';
import type { Token } from '../../model/tokens.ts';
import { cardsNamed, dropping, holding } from './cards.ts';
import { delivered } from './cars.ts';
import { changesTo, constantOf, exploring, happenings } from './causes.ts';
import { killed, thinned } from './combat.ts';
import { counterFalls, counterRises } from './counters.ts';
import { closing, isOpen } from './doors.ts';
import type { Fact, Source } from './facts.ts';
import type { Logic } from './logic.ts';
import { allTaken, takingsOf } from './objectives.ts';
import { isFixed, speaksOfEvent, zonesNow } from './places.ts';
import {
  areCompanions,
  atLevel,
  dispersed,
  dying,
  fitted,
  led,
  mustered,
  namedIn,
} from './survivors.ts';
import { flipping, inPlay, needOf, outOfPlay, switchedOn } from './tokens.ts';
import { enduring, present, summoned } from './zombies.ts';

interface Context {
  readonly logic: Logic;
  /** Whether the condition is to hold, or to fail. */
  readonly hold: boolean;
}

/** A number, by what it takes for it to be at least, or at most, another. */
interface Measure {
  atLeast(least: number): Fact;
  atMost(most: number): Fact;
}

function within(bounds: Comparison, { logic, hold }: Context, measure: Measure): Fact {
  const { exactly, 'at-least': lowest, 'at-most': highest } = bounds;
  const isBare = [exactly, lowest, highest].every((bound) => bound === undefined);
  const limit = (amounts: (Amount | undefined)[], make: (value: number) => Fact): Fact[] =>
    amounts
      .filter((amount) => amount !== undefined)
      .map((amount) => constantOf(logic, amount))
      .map((value) => (value === undefined ? logic.perhaps : make(value)));
  const floors = [isBare ? 1 : lowest, exactly];
  const ceilings = [highest, exactly];
  const known = (amounts: (Amount | undefined)[]): number[] =>
    amounts.flatMap((amount) => (amount === undefined ? [] : (constantOf(logic, amount) ?? [])));
  if (hold && Math.max(...known(floors)) > Math.min(...known(ceilings)))
    return logic.about({ kind: 'number' }, logic.never);
  if (hold)
    return logic.all([...limit(floors, measure.atLeast), ...limit(ceilings, measure.atMost)]);
  return logic.any([
    ...limit(floors, (least) => measure.atMost(least - 1)),
    ...limit(ceilings, (most) => measure.atLeast(most + 1)),
  ]);
}

function settled(logic: Logic, value: number): Measure {
  return {
    atLeast: (least) => logic.when(value >= least),
    atMost: (most) => logic.when(value <= most),
  };
}

/** What is so now may not be when it matters, so it is never sure. */
const forNow = (logic: Logic, isSo: boolean): Fact => (isSo ? logic.perhaps : logic.never);

function ofTokens(
  names: string | string[],
  { logic, hold }: Context,
  state: (token: Token) => Fact[],
): Fact {
  if (listOf(names).includes('event.token')) return logic.perhaps;
  const each = tokensOf(logic.scene, names).flatMap(state);
  return hold === (names === 'any') ? logic.any(each) : logic.all(each);
}

function activity(token: Token, { logic, hold }: Context): Fact[] {
  if (token.kind === 'switch') {
    if (hold) return [switchedOn(logic, token)];
    return [token.on ? flipping(logic, token) : logic.perhaps];
  }
  if (token.kind !== 'spawn') return [];
  if ((token.awake && token.inPlay) === hold) return [logic.perhaps];
  const { switch: levers = [], 'starts-after': wakers = [] } =
    logic.board.spawns[token.source] ?? {};
  const switched = logic.any([
    ...changesTo(logic, hold ? 'start' : 'stop', token),
    ...tokensOfKind(logic.scene, 'switch', levers).map((one) => flipping(logic, one)),
    ...(hold ? takingsOf(logic, wakers) : [outOfPlay(logic, token)]),
  ]);
  if (!hold) return [logic.playable(switched)];
  const need = needOf(logic, 'spawn', token);
  const placed = token.inPlay
    ? logic.always
    : logic.about({ ...need, kind: 'token' }, inPlay(logic, token));
  return [
    logic.playable(logic.all([placed, token.awake ? logic.always : logic.about(need, switched)])),
  ];
}

/** How many of some tokens are in play, or in a place. */
function tokenCount(logic: Logic, which: Tokens): Measure {
  const { named, kind, in: place, aboard } = isQuery(which) ? which : { named: which };
  const { scene } = logic;
  const tokens = tokensOf(scene, { named, kind });
  const each = (state: (token: Token) => Fact): Source[] =>
    tokens.map((token) => ({ fact: state(token), times: 1 }));
  if (!place && !aboard) {
    return {
      atLeast: (least) =>
        logic.atLeast(
          least,
          each((token) => inPlay(logic, token)),
        ),
      atMost: (most) =>
        logic.atLeast(
          tokens.length - most,
          each((token) => outOfPlay(logic, token)),
        ),
    };
  }
  const zones = place ? zonesNow(logic, place) : [];
  const elsewhere = zonesOf(scene, 'anywhere').filter((zone) => !zones.includes(zone));
  logic.observe((now) =>
    tokensOf(now, which)
      .map(({ id }) => id)
      .join(),
  );
  const counted = tokensOf(scene, which);
  const isLoose = (token: Token): boolean =>
    aboard !== undefined ||
    (place !== undefined && !isFixed(logic, place)) ||
    token.zone === NOWHERE;
  const becomes =
    (isCounted: boolean) =>
    (token: Token): Fact => {
      if ((token.inPlay && counted.includes(token)) === isCounted) return logic.perhaps;
      const moved = place
        ? delivered(logic, token, isCounted ? zones : elsewhere, logic.perhaps)
        : logic.never;
      return logic.playable(
        logic.any([
          moved,
          isCounted ? logic.never : outOfPlay(logic, token),
          isLoose(token) ? logic.unknown : logic.never,
        ]),
      );
    };
  return {
    atLeast: (least) => logic.atLeast(least, each(becomes(true))),
    atMost: (most) => logic.atLeast(tokens.length - most, each(becomes(false))),
  };
}

/** Whether a condition is as wanted just now. */
const isSoNow = ({ logic, hold }: Context, condition: Condition): boolean =>
  logic.observe((scene) => holds(scene, [condition])) === hold;

export function waitingFor(logic: Logic, round: number, gate = logic.always): Fact {
  return logic.step({ kind: 'wait', zones: [], round }, gate);
}

const conditions: WordTable<Condition, Context, Fact> = {
  round: (bounds, context) => {
    const { logic } = context;
    const round = logic.observe(({ table }) => table.round);
    return within(bounds, context, {
      atLeast: (least) => (round >= least ? logic.always : waitingFor(logic, least)),
      atMost: (most) =>
        Math.max(1, round) <= most ? logic.until(most) : forNow(logic, round <= most),
    });
  },
  counter: (bounds, context) =>
    within(bounds, context, {
      atLeast: (least) => counterRises(context.logic, bounds.name, least),
      atMost: (most) => counterFalls(context.logic, bounds.name, most),
    }),
  flag(name, { logic, hold }) {
    if (logic.scene.table.story.flags.includes(name) === hold)
      return hold ? logic.always : logic.perhaps;
    const need = { kind: hold ? 'flag' : 'cleared-flag', name } as const;
    const causes = logic.causes('flag').filter(({ flag, set }) => flag === name && set === hold);
    const fact = logic.define(`flag ${name}`, need, () => happenings(logic, causes));
    return hold ? fact : logic.playable(fact);
  },
  taken(names, { logic, hold }) {
    if (hold) return allTaken(logic, names);
    const mayGrow = logic.hasCause('place', 'layout');
    const isOfEvent = listOf(names).includes('event.token');
    return forNow(logic, mayGrow || isOfEvent || !areTaken(logic.scene, names));
  },
  open: (names, context) =>
    ofTokens(names, context, (door) => {
      const { logic, hold } = context;
      if (door.kind !== 'door') return [];
      if (hold) return [isOpen(logic, door)];
      return [door.open ? closing(logic, door) : forNow(logic, door.inPlay)];
    }),
  active: (names, context) => ofTokens(names, context, (token) => activity(token, context)),
  tokens({ which, ...bounds }, context) {
    const { logic } = context;
    if (speaksOfEvent(which)) return logic.perhaps;
    return logic.any([
      within(bounds, context, tokenCount(logic, which)),
      logic.unknownAfter(exploring(logic)),
    ]);
  },
  survivors({ who = 'all', status = 'standing', ...bounds }, context) {
    const { logic } = context;
    if (status === 'standing') {
      return within(bounds, context, {
        atLeast: (least) => (least <= 0 ? logic.always : mustered(logic, who, least)),
        atMost: (most) => dispersed(logic, who, most),
      });
    }
    const count = logic.observe((scene) => countSurvivors(scene, who, {}, status));
    const more =
      status === 'escaped' ? logic.playable(logic.lookups.anyEscape(logic)) : dying(logic);
    return within(bounds, context, {
      atLeast: (least) => (count >= least ? logic.perhaps : more),
      atMost: (most) => (count <= most ? logic.perhaps : logic.unknown),
    });
  },
  together(names, { logic, hold }) {
    const [first, ...others] = namedIn(names);
    const isSo = logic.observe((scene) => holds(scene, [{ together: names }]));
    if (!hold || first === undefined) return logic.perhaps;
    if (isSo) return logic.playable(logic.all(namedIn(names).map((id) => fitted(logic, id))));
    const host = logic.scene.table.survivors.find(({ id }) => id === first);
    const who = others.length > 0 ? others : undefined;
    const zones = host ? [host.zone] : [];
    const ready = logic.all([fitted(logic, first), ...others.map((id) => led(logic, id))]);
    const met = logic.step({ kind: 'go', zones, who, party: who?.length }, ready);
    return logic.any([logic.playable(met), logic.unknownAfter(ready)]);
  },
  zombies: (bounds, context) =>
    within(bounds, context, {
      atLeast(least) {
        const { logic } = context;
        const { zombie, in: place } = bounds;
        if (isSoNow({ logic, hold: true }, { zombies: { zombie, in: place, 'at-least': least } }))
          return logic.perhaps;
        const isPlaceLoose = place !== undefined && !isFixed(logic, place);
        return logic.any([
          summoned(logic, zombie, place),
          isPlaceLoose ? logic.unknownAfter(present(logic, zombie)) : logic.never,
          enduring(logic, 'come', bounds, logic.always),
        ]);
      },
      atMost: (most) =>
        speaksOfEvent(bounds) ? context.logic.perhaps : thinned(context.logic, bounds, most),
    }),
  killed: (bounds, context) =>
    within(bounds, context, {
      atLeast: (least) => killed(context.logic, bounds.zombie ?? 'any', least),
      atMost: (most) => forNow(context.logic, most >= 0),
    }),
  cards(bounds, context) {
    const { logic } = context;
    const { which, 'held-by': holders } = bounds;
    return within(bounds, context, {
      atLeast(least) {
        const held = holding(logic, cardsNamed(logic, which), least, listOf(which).join());
        // Companions hold no cards.
        if (least > 0 && holders && areCompanions(logic, holders)) return logic.never;
        return holders ? logic.all([held, fitted(logic, holders), logic.perhaps]) : held;
      },
      atMost(most) {
        const isFewEnough = isSoNow(
          { logic, hold: true },
          { cards: { which, 'held-by': holders, 'at-most': most } },
        );
        return isFewEnough || most < 0
          ? forNow(logic, isFewEnough)
          : dropping(logic, cardsNamed(logic, which), logic.always);
      },
    });
  },
  danger(level, context) {
    const { logic, hold } = context;
    if (hold) return atLevel(logic, level);
    return isSoNow(context, { danger: level })
      ? logic.perhaps
      : logic.any([logic.unknownAfter(logic.lookups.anyEscape(logic)), dying(logic)]);
  },
  'team-size': (bounds, context) =>
    within(bounds, context, settled(context.logic, context.logic.scene.plan.teamSize)),
  players: (bounds, context) =>
    within(bounds, context, settled(context.logic, context.logic.scene.plan.players)),
  reached: (ids, { logic, hold }) =>
    hold
      ? logic.all(listOf(ids).map((id) => logic.any(logic.lookups.goalsNamed(logic, id))))
      : forNow(logic, !holds(logic.scene, [{ reached: ids }])),
  night(isNight, context) {
    const { logic } = context;
    if (isSoNow(context, { night: isNight })) return logic.perhaps;
    const hasClock = logic.scene.hooks.modifiers.night !== undefined;
    return hasClock
      ? logic.playable(logic.step({ kind: 'wait', zones: [] }, logic.always))
      : logic.helped({ kind: 'campaign' });
  },
  achieved(id, { logic, hold }) {
    const isEarned = logic.scene.table.story.achievements.includes(id);
    if (!hold) return forNow(logic, !isEarned);
    const feats = logic.causes('achieve').filter(({ achievement }) => achievement === id);
    const earlier = logic.isFresh ? logic.helped({ kind: 'campaign' }) : logic.never;
    return logic.about(
      { kind: 'achievement', name: id },
      logic.any([logic.when(isEarned), ...happenings(logic, feats), earlier]),
    );
  },
  any: (list, context) => combined(list, context, !context.hold),
  all: (list, context) => combined(list, context, context.hold),
  not: (condition, { logic, hold }) => dispatch(conditions, condition, { logic, hold: !hold }),
};

function combined(list: Condition[], context: Context, needsAll: boolean): Fact {
  const parts = list.map((condition) => dispatch(conditions, condition, context));
  return needsAll ? context.logic.all(parts) : context.logic.any(parts);
}

/** These conditions all hold, now or later. With none, they do. */
export function mayHold(logic: Logic, list: Condition[] | undefined): Fact {
  return list ? conditions.all(list, { logic, hold: true }) : logic.always;
}

/** One of these conditions fails, now or later. */
export function mayFail(logic: Logic, list: Condition[]): Fact {
  return conditions.all(list, { logic, hold: false });
}
