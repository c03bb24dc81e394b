import { setImmediate as yieldToSignals } from 'node:timers/promises';
import type { Decision, Seat, Viewer } from '@shamble/engine';
import { botMoves, type GameSession, type Span } from '@shamble/play';
import { seatName } from '@shamble/render';
import { counted } from '@shamble/schema/internal';
import { UsageError } from '../exit.ts';
import { note, safeLine, safeText } from '../terminal.ts';
import type { Autosave } from './autosave.ts';
import { HELP } from './help.ts';
import { type Choice, choiceLines, choicesWith, menuLines, menuOf } from './menu.ts';
import type { Screen } from './screen.ts';
import { seatNamed } from './seats.ts';
import { TableView } from './table-view.ts';
import { typedAnswer } from './typed-answer.ts';

/** After a line of input: put the question again, wait for another line, or stop. */
type Next = 'ask' | 'wait' | 'leave';

const RECENT_MOVES = 8;

class GameLoop {
  readonly #session: GameSession;
  readonly #autosave: Autosave;
  readonly #screen: Screen;
  readonly #view: TableView;
  /** For each viewer, the first stage that they have not been told. */
  readonly #untold = new Map<Viewer, number>();
  readonly #firstToTell: number;
  #lastShown = '';

  constructor(session: GameSession, autosave: Autosave, screen: Screen) {
    this.#session = session;
    this.#autosave = autosave;
    this.#screen = screen;
    this.#view = new TableView(session, screen);
    this.#firstToTell = Math.max(0, session.stages.length - RECENT_MOVES);
  }

  async run(): Promise<void> {
    const session = this.#session;
    for (;;) {
      await this.#letBotPlay();
      const { decision } = session.match.state;
      if (!decision) break;
      if (this.#screen.isInterrupted || session.isBotsTurn) return;
      this.#autosave.beforeQuestion(this.#screen.isLive);
      if (!(await this.#handOver())) return;
      const menu = this.#pose(decision);
      let next: Next = 'wait';
      while (next === 'wait') next = await this.#read(menu);
      if (next === 'leave') return;
    }
    this.#catchUp();
    this.#view.showOutcome();
  }

  get #viewer(): Viewer {
    return this.#session.holder;
  }

  async #handOver(): Promise<boolean> {
    const { nextHolder, holder } = this.#session;
    if (nextHolder === undefined) return true;
    if (holder !== 'onlooker') {
      this.#catchUp();
      if (!(await this.#pause('Press Enter to hide your cards.'))) return false;
      this.#screen.clear();
    }
    this.#session.handTo(nextHolder);
    this.#lastShown = '';
    return this.#pauseFor(nextHolder);
  }

  #pauseFor(seat: Seat): Promise<boolean> {
    const name = seatName(this.#session.match.engine.rules.game, seat);
    return this.#pause(`For the eyes of ${name} only. Press Enter when no one else is looking.`);
  }

  /** A script has nothing to hide, and is not kept waiting. */
  async #pause(prompt: string): Promise<boolean> {
    return !this.#screen.isLive || (await this.#screen.ask(`\n${prompt} `)) !== undefined;
  }

  #catchUp(): void {
    this.#view.tell(this.#viewer, this.#untold.get(this.#viewer) ?? this.#firstToTell);
    this.#untold.set(this.#viewer, this.#session.match.moves.length + 1);
  }

  #pose(decision: Decision): Choice[] {
    const { match, narrator } = this.#session;
    const { engine, state } = match;
    this.#catchUp();
    // A map is long, so it comes once a round; the small games show their table at each turn.
    const moment = `${engine.round(state)} ${this.#view.scene ? '' : decision.seat}`;
    if (moment !== this.#lastShown) this.#view.showAll(this.#viewer);
    this.#lastShown = moment;

    const view = engine.view(state, this.#viewer);
    const menu = menuOf(
      engine.options(state),
      (answer) => narrator.option(answer, decision, view),
      (answer) => engine.isWasteful(state, answer),
    );
    const question = this.#screen.colors.bold(safeText(narrator.question(decision, view)));
    this.#screen.say(['', question, ...menuLines(menu, this.#screen.columns)].join('\n'));
    return menu;
  }

  async #read(menu: readonly Choice[]): Promise<Next> {
    const line = (await this.#screen.ask('> '))?.trim();
    if (line === undefined) return 'leave';
    if (line === '') return 'wait';
    if (!this.#screen.isLive) this.#screen.say(`> ${safeLine(line)}`);
    try {
      return await this.#obey(line, menu);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.#screen.say(this.#screen.colors.red(safeLine(error.message)));
      return 'wait';
    }
  }

  async #obey(line: string, menu: readonly Choice[]): Promise<Next> {
    const [first = '', ...words] = line.split(/\s+/);
    switch (first.toLowerCase()) {
      case 'quit':
      case 'exit':
      case 'q':
        return 'leave';
      case 'help':
      case 'h':
      case '?':
        this.#screen.say(HELP);
        return 'wait';
      case 'list':
        return this.#list(choicesWith(menu, words));
      case 'look':
      case 'l':
        this.#lastShown = '';
        return 'ask';
      case 'map':
      case 'm':
        if (!this.#view.showMap()) throw new UsageError('This game has no map. Try "look".');
        return 'wait';
      case 'rules':
        this.#view.showRules();
        return 'wait';
      case 'log':
        return this.#log(words[0]);
      case 'bot':
      case 'b':
        return this.#callBot(words[0]);
      case 'undo':
      case 'u':
        return this.#undo();
      case 'secret':
        return this.#showSecret(words[0] ?? '');
      case 'save':
      case 's':
        return this.#save(line.slice(first.length));
      default:
        return this.#answer([first, ...words], menu);
    }
  }

  #answer(words: readonly string[], menu: readonly Choice[]): Next {
    const typed = words.join(' ');
    const chosen = menu.find(({ number }) => String(number) === typed);
    if (!chosen && /^-?\d/.test(typed)) {
      throw new UsageError(`Type a number from 1 to ${menu.length}, or "help".`);
    }
    const options = menu.map(({ answer }) => answer);
    const refusal = this.#session.play(
      chosen?.answer ?? typedAnswer(words, options, this.#view.scene),
    );
    if (!refusal) return 'ask';
    const alike = choicesWith(menu, words);
    if (alike.length > 0) return this.#list(alike);
    this.#view.refuse(refusal.reason, refusal.rule);
    this.#screen.say('Type the number of a choice, or "help".');
    return 'wait';
  }

  #list(choices: readonly Choice[]): Next {
    this.#screen.say(
      choiceLines(choices, this.#screen.columns).join('\n') || 'No choice holds those words.',
    );
    return 'wait';
  }

  #log(length = String(RECENT_MOVES)): Next {
    if (!/^(all|\d+)$/.test(length)) throw new UsageError('Type "log", "log 20" or "log all".');
    const from = Math.max(0, this.#session.stages.length - Number(length));
    if (length === 'all') this.#view.tellAll(this.#viewer);
    else this.#view.tell(this.#viewer, from, { links: true });
    return 'wait';
  }

  async #callBot(span: string | undefined): Promise<Next> {
    if (span === undefined) this.#takeAdvice();
    else if (span === 'all') await this.#letBotPlay('game');
    else if (span === 'round') await this.#letBotPlay('round');
    else throw new UsageError('Type "bot", "bot round" or "bot all".');
    return 'ask';
  }

  #takeAdvice(): void {
    const { match, narrator } = this.#session;
    const { engine, state } = match;
    const answer = this.#session.playBot();
    const view = engine.view(state, this.#viewer);
    const label = state.decision ? narrator.option(answer, state.decision, view) : '';
    this.#screen.say(`The bot chooses: ${safeLine(label)}`);
  }

  async #letBotPlay(span?: Span): Promise<void> {
    const moves = botMoves(this.#session, span);
    while (!this.#screen.isInterrupted) {
      const { done, value } = moves.next();
      if (done) return value === undefined ? undefined : this.#screen.say(value);
      this.#catchUp();
      await yieldToSignals();
    }
  }

  #undo(): Next {
    const undone = this.#session.undo();
    if (undone === 0) throw new UsageError('There is nothing to undo.');
    this.#screen.say(`Took back ${counted(undone, 'answer')}.`);
    const told = this.#session.stages.length;
    for (const [viewer, stage] of this.#untold) this.#untold.set(viewer, Math.min(stage, told));
    return 'ask';
  }

  async #showSecret(name: string): Promise<Next> {
    const seat = seatNamed(this.#session.match.engine, name);
    if (!this.#session.people.includes(seat)) throw new UsageError('The bot keeps its secrets.');
    const known = new Set(this.#view.panels('onlooker').map((panel) => JSON.stringify(panel)));
    const secrets = this.#view.panels(seat).filter((panel) => !known.has(JSON.stringify(panel)));
    if (secrets.length === 0) throw new UsageError('That player has no secrets.');
    this.#screen.clear();
    if (!(await this.#pauseFor(seat))) return 'leave';
    this.#view.showPanels(secrets);
    const staysOn = await this.#pause('Press Enter to hide this.');
    this.#screen.clear();
    this.#lastShown = '';
    this.#session.handTo('onlooker');
    return staysOn ? 'ask' : 'leave';
  }

  #save(rest: string): Next {
    const force = /\s--force(?=\s|$)/;
    const path = rest.replace(force, '').trim() || undefined;
    const written = this.#autosave.save(path, force.test(rest));
    this.#screen.say(`Saved to ${safeLine(written)}.`);
    return 'wait';
  }
}

/** Plays until the game is over or the players leave. Saving at that point is the caller's part. */
export function playAtTerminal(
  session: GameSession,
  autosave: Autosave,
  screen: Screen,
): Promise<void> {
  for (const notice of session.notices) note(notice);
  autosave.follow(session);
  return new GameLoop(session, autosave, screen).run();
}
