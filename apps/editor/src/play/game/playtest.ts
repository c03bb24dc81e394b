import { computed, signal, untracked } from '@preact/signals';
import type { Answer, Subject } from '@shamble/engine';
import { GameSession } from '@shamble/play';
import { ContentError, type Replay } from '@shamble/schema';
import { messageOf } from '@shamble/schema/internal';
import type { DraftFile } from '../../draft/draft-file.ts';
import { notify } from '../../ui/notices.tsx';
import { type GameOptions, optionsOfReplay, subjectOn, usualOptions } from './game-options.ts';
import { keepGame } from './keeping.ts';
import { LiveGame } from './live-game.ts';
import { hashOf, orFault, Playable } from './playable.ts';

/** A game as it is stored with its file. Stored games must open for ever, so the keys stay. */
interface StoredGame {
  readonly replay: Replay;
  readonly terms: GameOptions;
  readonly ahead: readonly Answer[];
}

/** The game of a file. It holds its own copy of the content, so the text can move on. */
export class Playtest {
  readonly playable: Playable;
  readonly current = signal<{ game: LiveGame; options: GameOptions } | undefined>(undefined);
  /** Why the text as it is now could not be set up. */
  readonly fault = signal<string | undefined>(undefined);

  /** Whether the text has moved on since the game began. */
  readonly isOutdated = computed(() => {
    const [current, subject] = [this.current.value, this.playable.subject.value.latest];
    if (!current || !subject) return false;
    return (
      hashOf(subjectOn(subject, current.options)) !==
      hashOf(untracked(() => current.game.session.subject))
    );
  });

  /** A stored game that cannot be taken up stays stored, until another is really played. */
  #unreadable: StoredGame | undefined;

  /** The game that opening the tab began, which is not worth keeping until it is played. */
  #dealtUnasked: LiveGame | undefined;

  constructor(file: DraftFile) {
    this.playable = file.part(Playable);
    const stored = file.work.value.game as StoredGame | undefined;
    try {
      if (stored) this.resume(stored.replay, stored.terms, stored.ahead);
    } catch (error) {
      this.#unreadable = stored;
      notify(`The game that was in progress cannot be taken up. ${messageOf(error)}`, 'warning');
    }
    keepGame(
      file,
      () => this.game?.session,
      (): StoredGame | undefined => {
        const { game, options: terms } = this.current.value ?? {};
        if (!game || !terms || (game === this.#dealtUnasked && !game.session.hasProgress))
          return this.#unreadable;
        return { replay: game.session.replay(), terms, ahead: game.session.ahead };
      },
    );
  }

  get game(): LiveGame | undefined {
    return this.current.value?.game;
  }

  /** Starts a game in the present one's place, or gives the reason why it cannot. */
  begin(subject: Subject, options: GameOptions, ahead?: readonly Answer[]): string | undefined {
    const session = orFault(() => this.#start(subject, options, ahead));
    if (session instanceof ContentError) return session.message;
    this.#seat(session, options);
    return undefined;
  }

  /** Throws a `ContentError` if its game cannot be set up. */
  resume(replay: Replay, options = optionsOfReplay(replay), ahead: readonly Answer[] = []): void {
    const session = GameSession.resume(replay, { botSeats: options.botSeats, ahead });
    this.#seat(session, options);
    if (session.notices.length > 0) notify(session.notices.join(' '), 'warning');
  }

  /** Asks before a game in progress is given up. */
  mayReplace(): boolean {
    const { game } = this;
    if (!game?.session.hasProgress || game.session.match.state.outcome || game.isRecording)
      return true;
    return confirm(
      `Give up the game in progress, in round ${game.session.round}? To keep it, save it first.`,
    );
  }

  /** Gives the same answers again under the text as it now is, for as long as they are legal. */
  replayOnNewText(): void {
    const [old, subject] = [this.current.value, this.playable.subject.value.latest];
    if (!old || !subject) return;
    const { match, ahead } = old.game.session;
    const answers = match.moves.map(({ answer }) => answer);
    const session = orFault(() => this.#start(subject, old.options, [...answers, ...ahead]));
    if (session instanceof ContentError) {
      notify(session.message, 'warning');
      return;
    }
    const stop = orFault(() => session.windTo(answers.length));
    const reason = stop instanceof ContentError ? stop.message : stop?.reason;
    const question = `Only the first ${session.match.moves.length} of the ${answers.length} moves are still legal. ${reason} Go on from there?`;
    if (!stop || confirm(question)) this.#seat(session, old.options);
  }

  /** Sees that there is a game. One in which nothing has happened yet follows the text. */
  ensureGame(): void {
    const [subject, { content }] = [this.playable.subject.value.latest, this.playable.report.value];
    untracked(() => {
      const current = this.current.value;
      if (!subject || (current && (current.game.session.hasProgress || !this.isOutdated.value)))
        return;
      const isUnasked = this.game === this.#dealtUnasked;
      if (content?.kind === 'replay' && !current) this.resume(content);
      else this.fault.value = this.begin(subject, current?.options ?? usualOptions(subject));
      if (isUnasked) this.#dealtUnasked = this.game;
    });
  }

  #start(subject: Subject, options: GameOptions, ahead?: readonly Answer[]): GameSession {
    return GameSession.start(subjectOn(subject, options), options.seed, {
      botSeats: options.botSeats,
      ahead,
    });
  }

  #seat(session: GameSession, options: GameOptions): void {
    const game = new LiveGame(session);
    this.game?.halt();
    this.fault.value = undefined;
    this.current.value = { game, options };
    if (session.ahead.length === 0) game.letBotPlay();
  }
}
