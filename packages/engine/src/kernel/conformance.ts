import { askBot, type Bot, randomBot } from './bot.ts';
import { Chance } from './chance.ts';
import type { Answer, GameTypes, RuleId, State } from './contract.ts';
import type { Engine } from './engine.ts';

export interface ConformanceOptions<G extends GameTypes> {
  /** By default, a random one. */
  readonly bot?: Bot<G>;
  readonly roundCap?: number;
  /** The costly checks run at about one decision in so many. */
  readonly sampling?: number;
}

export interface Conformance {
  /** The promises of the contract that the game broke. */
  readonly faults: readonly string[];
  /** The rules that its events, refusals and outcome cited. */
  readonly rules: ReadonlySet<RuleId>;
}

const text = JSON.stringify;

function isPlainData(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object') return ['string', 'boolean'].includes(typeof value);
  if (value === null) return true;
  if (Array.isArray(value)) return Array.from(value).every(isPlainData);
  const isPlainMap = Object.getPrototypeOf(value) === Object.prototype;
  return (
    isPlainMap && Object.values(value).every((item) => item === undefined || isPlainData(item))
  );
}

/** Answers that are never legal, each one step from an answer that is. */
function corruptions(answer: Answer): Answer[] {
  const fields = [...Object.keys(answer), 'stray'];
  return fields.flatMap((field) => ['no-such', -7].map((value) => ({ ...answer, [field]: value })));
}

function* faultsAt<G extends GameTypes>(
  engine: Engine<G>,
  state: State<G>,
  answer: G['answer'],
  cited: Set<RuleId>,
): Generator<string> {
  const before = text(state);
  const seat = state.decision?.seat ?? 0;
  const options = engine.options(state);
  if (seat < 0 || seat >= engine.rules.seats) yield `seat ${seat} is asked, but does not exist`;
  if (!isPlainData(state)) yield 'the state is not plain data';
  if (new Set(options.map((option) => text(option))).size < options.length)
    yield 'an option is listed twice';
  const presumed = engine.presumed(state);
  if (presumed && text(presumed) !== text(options[0])) yield 'the presumed answer is not the first';
  if (engine.check(state, answer)) yield `the answer ${text(answer)} is refused`;
  for (const wrong of corruptions(answer)) {
    const refusal = engine.check(state, wrong);
    if (refusal?.reason) cited.add(refusal.rule);
    else yield `the answer ${text(wrong)} gets no refusal`;
  }

  const imagined = engine.imagine(state, seat, 'first');
  if (text(engine.view(imagined, seat)) !== text(engine.view(state, seat))) {
    yield 'a view changes with hidden cards';
  }
  if (text(engine.options(imagined)) !== text(options))
    yield 'the options change with hidden cards';
  if (
    text(engine.imagine(imagined, seat, 'second')) !== text(engine.imagine(state, seat, 'second'))
  ) {
    yield 'an imagined state depends on hidden cards';
  }
  yield* engine.rules.audit(imagined.world).map((fault) => `once imagined, ${fault}`);

  const clone = engine.clone(state);
  const reloaded: State<G> = JSON.parse(before);
  if (text(clone) !== before) yield 'a clone differs from its original';
  engine.apply(clone, answer);
  engine.apply(reloaded, answer);
  if (text(reloaded) !== text(clone)) yield 'a saved twin plays on differently';
  if (text(state) !== before) yield 'a query, a refusal or a clone changed the state';
}

/** Plays one game and checks the promises that every game makes. The tests of every game call it. */
export function checkConformance<G extends GameTypes>(
  engine: Engine<G>,
  seed: string,
  { bot = randomBot(seed), roundCap = 40, sampling = 10 }: ConformanceOptions<G> = {},
): Conformance {
  const rules = new Set<RuleId>();
  const cite = (event: G['event']): unknown => rules.add(event.rule);
  const sampler = Chance.fromSeed(seed);
  const answers: G['answer'][] = [];
  const state = engine.start(seed, cite);
  const faults = engine.rules.audit(state.world);

  while (state.decision && engine.round(state) <= roundCap && faults.length === 0) {
    const answer = askBot(engine, state, bot);
    const isSampled = sampler.below('sample', sampling) === 0;
    if (isSampled) faults.push(...faultsAt(engine, state, answer, rules));
    answers.push(answer);
    engine.apply(state, answer, cite);
    if (isSampled || !state.decision) faults.push(...engine.rules.audit(state.world));
  }
  if (state.outcome) rules.add(state.outcome.rule);

  const replayed = engine.start(seed);
  for (const answer of answers) engine.apply(replayed, answer);
  if (text(replayed) !== text(state)) faults.push('a replay without a sink ends elsewhere');
  return {
    faults: faults.map((fault) => `seed ${seed}, decision ${answers.length}: ${fault}`),
    rules,
  };
}
