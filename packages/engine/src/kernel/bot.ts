import { Chance } from './chance.ts';
import type { EventSink, GameTypes, State } from './contract.ts';
import type { Engine } from './engine.ts';

/** All that a bot is told. It never gets the state, which holds the coming dice and cards. */
export interface Situation<G extends GameTypes> {
  readonly view: G['view'];
  readonly decision: G['decision'];
  readonly options: readonly G['answer'][];
  /** Whether an option hardly ever does any good. */
  isWasteful(option: G['answer']): boolean;
  /** A state to look ahead in, with everything hidden dealt anew. */
  imagine(seed: string): State<G>;
}

/** A player for all the seats of one game. It may remember earlier situations. */
export interface Bot<G extends GameTypes = GameTypes> {
  choose(situation: Situation<G>): G['answer'];
}

/** A mission or set-up, ready to be played. */
export interface Game<G extends GameTypes = GameTypes> {
  readonly engine: Engine<G>;
  /** The best player that we have for it. */
  referenceBot(seed: string): Bot<G>;
}

/** The random bot keeps one wasteful pick in so many. Otherwise it would soon be unarmed. */
const WASTEFUL_PICKS = 20;

export function randomBot<G extends GameTypes>(seed: string): Bot<G> {
  const chance = Chance.fromSeed(seed);
  return {
    choose({ options, isWasteful }) {
      for (;;) {
        const option = chance.pick('bot', options);
        if (!isWasteful(option) || chance.below('bot', WASTEFUL_PICKS) === 0) return option;
      }
    },
  };
}

export function askBot<G extends GameTypes>(
  engine: Engine<G>,
  state: State<G>,
  bot: Bot<G>,
  options = engine.options(state),
): G['answer'] {
  const { decision } = state;
  if (!decision) throw new Error('The game is over');
  return bot.choose({
    view: engine.view(state, decision.seat),
    decision,
    options,
    isWasteful: (option) => engine.isWasteful(state, option),
    imagine: (seed) => engine.imagine(state, decision.seat, seed),
  });
}

export const DEFAULT_ROUND_CAP = 100;

/** Stops a bot that dithers among free actions. */
export const DECISIONS_PER_ROUND_CAP = 2000;

export interface PlayoutOptions<G extends GameTypes> {
  readonly roundCap?: number;
  readonly sink?: EventSink<G>;
  /** Called with each answer, just before it is applied. */
  readonly onAnswer?: (answer: G['answer'], state: State<G>) => void;
}

/** Lets a bot play on to the end or the round cap, and returns the number of its decisions. */
export function playOut<G extends GameTypes>(
  engine: Engine<G>,
  state: State<G>,
  bot: Bot<G>,
  { roundCap = DEFAULT_ROUND_CAP, sink, onAnswer }: PlayoutOptions<G> = {},
): number {
  const decisionCap = roundCap * DECISIONS_PER_ROUND_CAP;
  let decisions = 0;
  let options: readonly G['answer'][] | undefined;
  for (
    ;
    state.decision && engine.round(state) <= roundCap && decisions < decisionCap;
    decisions++
  ) {
    const answer = askBot(engine, state, bot, options);
    onAnswer?.(answer, state);
    options = engine.apply(state, answer, sink);
  }
  return decisions;
}
