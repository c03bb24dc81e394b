import { type Comparison, listOf, type Tokens, wordOf } from '@shamble/schema';
import { ruleName } from '../../mission/firings.ts';
import { isQuery } from '../../mission/selection/query.ts';
import { amountOf } from '../../model/amounts.ts';
import type { Token } from '../../model/tokens.ts';
import { type Fact, PLAYABLE, type Source, SURE } from './facts.ts';
import type { Logic } from './logic.ts';
import type { Guard, Origin, Owner, Site } from './outline.ts';
import { mayPick } from './places.ts';

function ran(logic: Logic, owner: Owner): Fact {
  if (owner.kind === 'objective') return logic.higher.taking(logic, owner.index);
  if (owner.kind === 'note') {
    return logic.define(`note ${owner.id}`, { kind: 'note', name: owner.id }, () =>
      logic.outline
        .sites('read-note')
        .filter(({ argument }) => argument === owner.id)
        .map((site) => happens(logic, site)),
    );
  }
  const { rule, index } = owner;
  const need = { kind: 'rule', name: rule.title, path: ['special-rules', index] } as const;
  return logic.define(`rule ${ruleName(rule, index)}`, need, () =>
    logic.higher.firingsOf(logic, rule, index).map(({ fact }) => fact),
  );
}

/** A die can meet a line. One that must not exceed a counter needs the counter to have risen. */
function rollable(logic: Logic, { 'at-most': most, exactly = most }: Comparison): Fact {
  if (typeof exactly !== 'object' || exactly.counter === undefined) return logic.always;
  const { counter, ...rest } = exactly;
  return logic.higher.mayHold(logic, [
    { counter: { name: counter, 'at-least': 1 - amountOf(logic.scene, rest) } },
  ]);
}

function happensOnce({ owner, guards }: Origin): boolean {
  const isOnce =
    owner.kind === 'objective' || (owner.kind === 'rule' && owner.rule.times === 'once');
  return isOnce && !guards.some(({ kind }) => kind === 'loop');
}

function passed(logic: Logic, run: Fact, guard: Guard, site: Origin): Fact {
  if (guard.kind === 'conditions') {
    const met = guard.hold
      ? logic.higher.mayHold(logic, guard.conditions)
      : logic.higher.mayFail(logic, guard.conditions);
    return logic.after(met, run);
  }
  if (guard.kind === 'loop') return logic.playable(run);
  if (guard.kind === 'die') return logic.playable(logic.after(rollable(logic, guard.line), run));
  const answer = { kind: 'option', option: guard.label } as const;
  const step = logic.step({ kind: 'choose', zones: [], answer }, run);
  const chosen = logic.about({ kind: 'option', name: guard.label, path: site.path }, step);
  if (happensOnce(site)) {
    const fork = logic.forks.get(guard.among) ?? guard.among.map((): Fact[] => []);
    fork[guard.index]?.push(chosen);
    logic.forks.set(guard.among, fork);
  }
  return logic.playable(chosen);
}

const guarded = (logic: Logic, run: Fact, site: Origin): Fact =>
  site.guards.reduce((fact, guard) => passed(logic, fact, guard, site), run);

/** An effect happens, from now on, at least once. */
export function happens(logic: Logic, site: Origin): Fact {
  return guarded(logic, ran(logic, site.owner), site);
}

/** Each occasion on which an effect may yet happen. */
export function occasionsOf(logic: Logic, site: Origin): Source[] {
  const { owner, guards } = site;
  const once = happens(logic, site);
  if (happensOnce(site)) return [{ fact: once, times: 1 }];
  if (owner.kind !== 'rule' || guards.some(({ kind }) => kind === 'loop'))
    return [{ fact: once, times: Infinity }];
  const doubt = owner.rule.times === 'always' ? SURE : PLAYABLE;
  return logic.higher.firingsOf(logic, owner.rule, owner.index).map(({ fact, times }) => ({
    fact: logic.doubted(doubt, guarded(logic, fact, site)),
    times,
  }));
}

function picksAllItMay(tokens: Tokens): boolean {
  if (!isQuery(tokens)) return tokens !== 'any' && !listOf(tokens).includes('event.token');
  const { named = 'all', pick = 'each', in: place, aboard } = tokens;
  return pick === 'each' && !place && !aboard && picksAllItMay(named);
}

type TokenVerb = 'open' | 'close' | 'unlock' | 'start' | 'stop' | 'remove';

/** The ways in which a rule does something to a token. */
export function doneByRules(logic: Logic, verb: TokenVerb, token: Token): Fact[] {
  return logic.outline
    .sites(verb)
    .filter(({ argument }) => mayPick(logic.board, argument, token))
    .map((site) =>
      logic.doubted(picksAllItMay(site.argument) ? SURE : PLAYABLE, happens(logic, site)),
    );
}

/** The effects that may move a token or bring it into play. */
export function placingsOf({ outline, board }: Logic, token: Token): Site<'place'>[] {
  return outline.sites('place').filter(({ argument }) => mayPick(board, argument.tokens, token));
}

const WHERE_THE_DOER_STANDS = [
  'objective-taken',
  'picked-up',
  'switched-on',
  'searched',
  'entered',
];

/** Whether a newcomer appears beside the survivor who set the effect off. */
export function joinsSomeone({ argument, owner, guards }: Site<'add-survivor'>): boolean {
  if (argument.at !== 'event.zone' || guards.some(({ kind }) => kind === 'loop')) return false;
  if (owner.kind !== 'rule') return owner.kind === 'objective';
  return !owner.rule.when || WHERE_THE_DOER_STANDS.includes(wordOf(owner.rule.when));
}
