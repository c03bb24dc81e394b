import type { Decision, Seat, Viewer } from '@shamble/engine';
import { seatName } from '@shamble/render';
import { counted } from '@shamble/schema/internal';
import { UsageError } from '../exit.ts';
import { safeLine, safeText } from '../terminal.ts';
import { Autopilot } from './autopilot.ts';
import { HELP } from './help.ts';
import { type Choice, choiceLines, choicesWith, menuLines, menuOf } from './menu.ts';
import type { SaveOptions } from './save-slot.ts';
import type { Screen } from './screen.ts';
import { seatNamed, seatsOf } from './seats.ts';
import { type GameOnTable, TableView } from './table-view.ts';
import { typedAnswer } from './typed-answer.ts';

export interface TerminalGame extends GameOnTable {
  readonly botSeats: ReadonlySet<Seat>;
  /** Saves the game as it stands, and returns the path. */
  save(path?: string, options?: SaveOptions): string;
}

/** After a line of input: put the question again, wait for another line, or stop. */
type Next = 'ask' | 'wait' | 'leave';

const RECENT_MOVES = 8;

class GameLoop {
  readonly #table: TerminalGame;
  readonly #screen: Screen;
  readonly #view: TableView;
  readonly #autopilot: Autopilot;
  readonly #people: readonly Seat[];
  /** For each viewer, the first stage that they have not been told. */
  readonly #untold = new Map<Viewer, number>();
  readonly #firstToTell: number;
  #viewer: Viewer;
  #lastShown = '';

  constructor(table: TerminalGame, screen: Screen) {
    this.#table = table;
    this.#screen = screen;
    this.#view = new TableView(table, screen);
    this.#autopilot = new Autopilot(table);
    this.#people = seatsOf(table.match.engine).filter((seat) => !table.botSeats.has(seat));
    const [alone, other] = this.#people;
    this.#viewer = alone !== undefined && other === undefined ? alone : 'onlooker';
    this.#firstToTell = Math.max(0, table.match.moves.length + 1 - RECENT_MOVES);
  }

  async run(): Promise<void> {
    const { match, botSeats } = this.#table;
    for (;;) {
      await this.#letBotPlay(({ seat }) => botSeats.has(seat));
      const { decision } = match.state;
      if (!decision) break;
      if (this.#screen.isInterrupted || botSeats.has(decision.seat)) return;
      if (!(await this.#handOver(decision.seat))) return;
      const menu = this.#pose(decision);
      let next: Next = 'wait';
      while (next === 'wait') next = await this.#read(menu);
      if (next === 'leave') return;
    }
    this.#catchUp();
    this.#view.showOutcome();
  }

  /** Zombi's hands are secret, so the screen belongs to one player at a time. */
  get #takesTurnsAtScreen(): boolean {
    return this.#table.match.engine.rules.game === 'zombi' && this.#people.length > 1;
  }

  async #handOver(seat: Seat): Promise<boolean> {
    if (!this.#takesTurnsAtScreen || seat === this.#viewer) return true;
    if (this.#viewer !== 'onlooker') {
      this.#catchUp();
      if (!(await this.#pause('Press Enter to hide your cards.'))) return false;
      this.#screen.clear();
    }
    this.#viewer = seat;
    this.#lastShown = '';
    return this.#pauseFor(seat);
  }

  #pauseFor(seat: Seat): Promise<boolean> {
    const name = seatName(this.#table.match.engine.rules.game, seat);
    return this.#pause(`For the eyes of ${name} only. Press Enter when no one else is looking.`);
  }

  /** A script has nothing to hide, and is not kept waiting. */
  async #pause(prompt: string): Promise<boolean> {
    return !this.#screen.isLive || (await this.#screen.ask(`\n${prompt} `)) !== undefined;
  }

  #catchUp(): void {
    this.#view.tell(this.#viewer, this.#untold.get(this.#viewer) ?? this.#firstToTell);
    this.#untold.set(this.#viewer, this.#table.match.moves.length + 1);
  }

  #pose(decision: Decision): Choice[] {
    const { match, narrator } = this.#table;
    const { engine, state } = match;
    this.#catchUp();
    // A map is long, so it comes once a round; the small games show their table at each turn.
    const moment = `${engine.round(state)} ${this.#view.scene ? '' : decision.seat}`;
    if (moment !== this.#lastShown) this.#view.showAll(this.#viewer);
    this.#lastShown = moment;

    const view = engine.view(state, this.#viewer);
    const menu = menuOf(engine.options(state), (answer) => narrator.option(answer, decision, view));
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
    const refusal = this.#table.match.play(
      chosen?.answer ?? typedAnswer(words, options, this.#view.scene),
    );
    if (!refusal) {
      this.#autopilot.forget();
      return 'ask';
    }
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
    const from = length === 'all' ? 0 : this.#table.match.moves.length + 1 - Number(length);
    this.#view.tell(this.#viewer, Math.max(0, from), { links: true });
    return 'wait';
  }

  async #callBot(span: string | undefined): Promise<Next> {
    const { match } = this.#table;
    const round = match.engine.round(match.state);
    if (span === undefined) this.#takeAdvice();
    else if (span === 'all') await this.#letBotPlay(() => true);
    else if (span === 'round')
      await this.#letBotPlay(() => match.engine.round(match.state) === round);
    else throw new UsageError('Type "bot", "bot round" or "bot all".');
    return 'ask';
  }

  #takeAdvice(): void {
    const { match, narrator } = this.#table;
    const { engine, state } = match;
    const answer = this.#autopilot.answer();
    const view = engine.view(state, this.#viewer);
    const label = state.decision ? narrator.option(answer, state.decision, view) : '';
    this.#screen.say(`The bot chooses: ${safeLine(label)}`);
  }

  async #letBotPlay(isItsTurn: (decision: Decision) => boolean): Promise<void> {
    const goesOn = (decision: Decision): boolean =>
      isItsTurn(decision) && !this.#screen.isInterrupted;
    const gaveUp = await this.#autopilot.playWhile(goesOn, () => this.#catchUp());
    if (gaveUp) this.#screen.say('The bot sees no end to the game, and stops.');
  }

  /** Goes back to the last question that a person was asked. */
  #undo(): Next {
    const { match, botSeats } = this.#table;
    const asked = [match.opening, ...match.moves].slice(0, -1).map(({ state }) => state.decision);
    const kept = asked.findLastIndex((decision) => decision && !botSeats.has(decision.seat));
    if (kept < 0) throw new UsageError('There is nothing to undo.');
    this.#screen.say(`Took back ${counted(match.moves.length - kept, 'answer')}.`);
    while (match.moves.length > kept) match.undo();
    for (const [viewer, stage] of this.#untold) this.#untold.set(viewer, Math.min(stage, kept + 1));
    this.#autopilot.forget();
    return 'ask';
  }

  async #showSecret(name: string): Promise<Next> {
    const seat = seatNamed(this.#table.match.engine, name);
    if (!this.#people.includes(seat)) throw new UsageError('The bot keeps its secrets.');
    const known = new Set(this.#view.panels('onlooker').map((panel) => JSON.stringify(panel)));
    const secrets = this.#view.panels(seat).filter((panel) => !known.has(JSON.stringify(panel)));
    if (secrets.length === 0) throw new UsageError('That player has no secrets.');
    this.#screen.clear();
    if (!(await this.#pauseFor(seat))) return 'leave';
    this.#view.showPanels(secrets);
    const staysOn = await this.#pause('Press Enter to hide this.');
    this.#screen.clear();
    this.#lastShown = '';
    if (this.#takesTurnsAtScreen) this.#viewer = 'onlooker';
    return staysOn ? 'ask' : 'leave';
  }

  #save(rest: string): Next {
    const force = /\s--force(?=\s|$)/;
    const path = rest.replace(force, '').trim() || undefined;
    const written = this.#table.save(path, { overwrite: force.test(rest) });
    this.#screen.say(`Saved to ${safeLine(written)}.`);
    return 'wait';
  }
}

/** Plays until the game is over or the players leave. Saving at that point is the caller's part. */
export function playAtTerminal(table: TerminalGame, screen: Screen): Promise<void> {
  return new GameLoop(table, screen).run();
}
