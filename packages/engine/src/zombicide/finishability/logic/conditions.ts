import {
  type Amount,
  type Comparison,
  type Condition,
  dispatch,
  listOf,
  type WordTable,
} from '@shamble/schema';
import { areTaken } from '../../core/tokens.ts';
import { holds } from '../../mission/conditions.ts';
import { isQuery } from '../../mission/selection/query.ts';
import { tokensOf, tokensOfKind } from '../../mission/selection/tokens.ts';
import type { Token } from '../../model/tokens.ts';
import { cardsNamed, holding } from './cards.ts';
import { killed, thinned } from './combat.ts';
import { constantOf, counterFalls, counterRises } from './counters.ts';
import { closing, isOpen } from './doors.ts';
import { doneByRules, happens } from './effects.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { allTaken, takingsOf } from './objectives.ts';
import { atLevel, led, mustered, namedIn } from './survivors.ts';
import { flipping, inPlay, outOfPlay, switchedOn } from './tokens.ts';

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
  const spawn = logic.board.spawns[token.source];
  const changed = logic.any([
    ...doneByRules(logic, hold ? 'start' : 'stop', token),
    ...tokensOfKind(logic.scene, 'switch', spawn?.switch ?? []).map((one) => flipping(logic, one)),
    ...(hold ? takingsOf(logic, spawn?.['starts-after'] ?? []) : [outOfPlay(logic, token)]),
    hold && token.awake ? inPlay(logic, token) : logic.never,
  ]);
  return [logic.playable(changed)];
}

export function waitingFor(logic: Logic, round: number, gate = logic.always): Fact {
  return logic.step({ kind: 'wait', zones: [], round }, gate);
}

const once = (fact: Fact): { fact: Fact; times: number } => ({ fact, times: 1 });

const conditions: WordTable<Condition, Context, Fact> = {
  round: (bounds, context) => {
    const { logic } = context;
    const round = logic.observe(({ table }) => table.round);
    return within(bounds, context, {
      atLeast: (least) => (round >= least ? logic.always : waitingFor(logic, least)),
      atMost: (most) => forNow(logic, round <= most),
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
    const fact = logic.define(`flag ${name}`, { kind: hold ? 'flag' : 'cleared-flag', name }, () =>
      logic.outline
        .sites(hold ? 'set-flag' : 'clear-flag')
        .filter(({ argument }) => argument === name)
        .map((site) => happens(logic, site)),
    );
    return hold ? fact : logic.playable(fact);
  },
  taken(names, { logic, hold }) {
    if (hold) return allTaken(logic, names);
    const mayGrow = logic.outline.has('place') || logic.board.catacombs !== undefined;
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
    const { named, kind, in: place, aboard } = isQuery(which) ? which : { named: which };
    if (place || aboard || listOf(named).includes('event.token') || logic.board.catacombs) {
      const isSo = logic.observe((scene) => holds(scene, [{ tokens: { which, ...bounds } }]));
      if (isSo === context.hold) return logic.perhaps;
      const gone = tokensOf(logic.scene, which).map((token) => outOfPlay(logic, token));
      return logic.any([
        logic.playable(logic.any(gone.filter((one) => one !== logic.always))),
        logic.conceivably,
      ]);
    }
    const tokens = tokensOf(logic.scene, { named, kind });
    return within(bounds, context, {
      atLeast: (least) =>
        logic.atLeast(
          least,
          tokens.map((token) => once(inPlay(logic, token))),
        ),
      atMost: (most) =>
        logic.atLeast(
          tokens.length - most,
          tokens.map((token) => once(outOfPlay(logic, token))),
        ),
    });
  },
  survivors({ who = 'all', status = 'standing', ...bounds }, context) {
    const { logic, hold } = context;
    if (status === 'standing') {
      return within(bounds, context, {
        atLeast: (least) => (least <= 0 ? logic.always : mustered(logic, who, least)),
        atMost: (most) => forNow(logic, most >= 0),
      });
    }
    const isSo = logic.observe((scene) =>
      holds(scene, [{ survivors: { who, status, ...bounds } }]),
    );
    return isSo === hold ? logic.perhaps : logic.conceivably;
  },
  together(names, { logic, hold }) {
    const [first, ...others] = namedIn(names);
    const isSo = logic.observe((scene) => holds(scene, [{ together: names }]));
    if (!hold || isSo || first === undefined) return logic.perhaps;
    const host = logic.scene.table.survivors.find(({ id }) => id === first);
    const who = others.length > 0 ? others : undefined;
    const zones = host ? [host.zone] : [];
    const ready = logic.all(others.map((id) => led(logic, id)));
    const met = logic.step({ kind: 'go', zones, who, party: who?.length }, ready);
    return logic.any([logic.playable(met), logic.conceivably]);
  },
  zombies: (bounds, context) =>
    within(bounds, context, {
      atLeast: (least) => {
        const { logic } = context;
        const condition = { zombies: { zombie: bounds.zombie, in: bounds.in, 'at-least': least } };
        return logic.observe((scene) => holds(scene, [condition]))
          ? logic.perhaps
          : logic.conceivably;
      },
      atMost: (most) => thinned(context.logic, bounds, most),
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
        return holders ? logic.playable(held) : held;
      },
      atMost: (most) => forNow(logic, most >= 0),
    });
  },
  danger: (level, { logic, hold }) => (hold ? atLevel(logic, level) : logic.perhaps),
  'team-size': (bounds, context) =>
    within(bounds, context, settled(context.logic, context.logic.scene.plan.teamSize)),
  players: (bounds, context) =>
    within(bounds, context, settled(context.logic, context.logic.scene.plan.players)),
  reached: (ids, { logic, hold }) =>
    hold
      ? logic.all(listOf(ids).map((id) => logic.any(logic.higher.goalsNamed(logic, id))))
      : forNow(logic, !holds(logic.scene, [{ reached: ids }])),
  night(isNight, { logic, hold }) {
    if (logic.observe((scene) => holds(scene, [{ night: isNight }])) === hold) return logic.perhaps;
    return logic.playable(logic.step({ kind: 'wait', zones: [] }, logic.always));
  },
  achieved(id, { logic, hold }) {
    const isEarned = logic.scene.table.story.achievements.includes(id);
    if (!hold) return forNow(logic, !isEarned);
    const feats = logic.outline
      .sites('achieve')
      .filter(({ argument }) => listOf(argument).includes(id));
    return logic.any([
      logic.when(isEarned),
      ...feats.map((site) => happens(logic, site)),
      logic.isFresh ? logic.conceivably : logic.never,
    ]);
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
