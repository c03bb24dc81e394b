import { setImmediate as yieldToSignals } from 'node:timers/promises';
import {
  type Answer,
  askBot,
  type Bot,
  DECISIONS_PER_ROUND_CAP,
  DEFAULT_ROUND_CAP,
  type Decision,
  type Game,
  type Match,
} from '@shamble/engine';

/** The reference bot at a match. Left alone, it plays the game that `simulate` plays with that seed. */
export class Autopilot {
  readonly #game: Game;
  readonly #match: Match;
  #bot: Bot | undefined;

  constructor({ game, match }: { game: Game; match: Match }) {
    this.#game = game;
    this.#match = match;
  }

  /** Drops the bot's plans, which a person's answer or an undo has made stale. */
  forget(): void {
    this.#bot = undefined;
  }

  answer(): Answer {
    const { engine, state, seed, moves } = this.#match;
    this.#bot ??= this.#game.referenceBot(moves.length === 0 ? seed : `${seed}/${moves.length}`);
    const answer = askBot(engine, state, this.#bot);
    const refusal = this.#match.play(answer);
    if (refusal)
      throw new Error(`The bot's ${JSON.stringify(answer)} is refused: ${refusal.reason}`);
    return answer;
  }

  /** Returns whether it gave up on a game that would not end. */
  async playWhile(goesOn: (decision: Decision) => boolean, onAnswer: () => void): Promise<boolean> {
    const match = this.#match;
    const lastRound = match.engine.round(match.state) + DEFAULT_ROUND_CAP;
    const answersIn = new Map<number, number>();
    while (match.state.decision && goesOn(match.state.decision)) {
      const round = match.engine.round(match.state);
      const answers = answersIn.get(round) ?? 0;
      if (round >= lastRound || answers === DECISIONS_PER_ROUND_CAP) return true;
      answersIn.set(round, answers + 1);
      this.answer();
      onAnswer();
      await yieldToSignals();
    }
    return false;
  }
}
