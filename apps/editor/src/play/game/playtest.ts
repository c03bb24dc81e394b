import { batch, signal } from '@preact/signals';
import {
  type Answer,
  askBot,
  type Bot,
  ContentError,
  compileGame,
  type Game,
  isSameAnswer,
  Match,
  type Refusal,
  type Sitting,
  type Stage,
  type Subject,
} from '@shamble/engine';
import { type Narrator, narratorFor } from '@shamble/render';
import { subjectOn, type Terms } from './terms.ts';

/** Why an answer was not played. A fault of the content has no rule behind it. */
export type Objection = Refusal | { readonly reason: string; readonly rule?: undefined };

/** One game in the editor. It can be wound back and forth, and holds its own copy of the content. */
export class Playtest {
  readonly subject: Subject;
  readonly game: Game;
  readonly match: Match;
  readonly narrator: Narrator;
  readonly terms: Terms;
  /** The opening and each move since. */
  readonly stages = signal<readonly Stage[]>([]);
  /** Answers that were taken back or are yet to be watched, the next one first. */
  readonly ahead = signal<readonly Answer[]>([]);
  readonly objection = signal<Objection | undefined>(undefined);
  /** It is only being watched, and holds no one's own moves. */
  isRecording = false;
  #bot: Bot | undefined;

  constructor({ subject, game, match }: Sitting, terms: Terms, ahead: readonly Answer[] = []) {
    this.subject = subject;
    this.game = game;
    this.match = match;
    this.narrator = narratorFor(subject, game);
    this.terms = terms;
    this.#show(ahead);
  }

  /** Throws a `ContentError` if the game cannot be set up. */
  static start(file: Subject, terms: Terms, ahead?: readonly Answer[]): Playtest {
    const subject = subjectOn(file, terms);
    const game = compileGame(subject.content, subject.catalog, subject.seating);
    return new Playtest({ subject, game, match: new Match(game.engine, terms.seed) }, terms, ahead);
  }

  get round(): number {
    return this.match.engine.round(this.match.state);
  }

  get isBotsTurn(): boolean {
    const { decision } = this.match.state;
    return decision !== null && this.terms.botSeats.includes(decision.seat);
  }

  /** Whether a new game in its place would cost more than a deal and the bots' first moves. */
  get hasProgress(): boolean {
    return this.#lastAsked() >= 0 || this.ahead.value.length > 0;
  }

  /** Plays a person's answer, and says whether it was legal. */
  play(answer: Answer): boolean {
    this.#bot = undefined;
    return this.#apply(() => answer);
  }

  /** Left alone from the start, the bot plays the game that a simulation plays with this seed. */
  playBot(): boolean {
    const { engine, state, seed, moves } = this.match;
    this.#bot ??= this.game.referenceBot(moves.length === 0 ? seed : `${seed}/${moves.length}`);
    const bot = this.#bot;
    return this.#apply(() => askBot(engine, state, bot));
  }

  stepForward(): boolean {
    const [next] = this.ahead.peek();
    return next !== undefined && this.play(next);
  }

  /** Goes back to the last question that a person was asked. */
  takeBack(): void {
    this.windTo(Math.max(0, this.#lastAsked()));
  }

  /** Goes to the point after so many answers, or as near as the rules allow. */
  windTo(answers: number): void {
    const { match } = this;
    batch(() => {
      const undone = match.moves.slice(answers).map(({ answer }) => answer);
      while (match.moves.length > answers) match.undo();
      this.#bot = undefined;
      this.#show([...undone, ...this.ahead.peek()]);
      while (match.moves.length < answers && this.stepForward());
    });
  }

  #lastAsked(): number {
    return this.stages.value
      .slice(0, -1)
      .findLastIndex(({ state }) => !this.terms.botSeats.includes(state.decision?.seat ?? -1));
  }

  #apply(choose: () => Answer): boolean {
    try {
      const answer = choose();
      this.objection.value = this.match.play(answer);
      if (this.objection.peek()) return false;
      const [next, ...later] = this.ahead.peek();
      const isAsRecorded = next !== undefined && isSameAnswer(next, answer);
      this.isRecording &&= isAsRecorded;
      this.#show(isAsRecorded ? later : []);
      return true;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      this.objection.value = { reason: error.message };
      return false;
    }
  }

  #show(ahead: readonly Answer[]): void {
    batch(() => {
      this.stages.value = [this.match.opening, ...this.match.moves];
      this.ahead.value = ahead;
      this.objection.value = undefined;
    });
  }
}
