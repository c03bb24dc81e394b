import {
  branchesAfter,
  compileZombicide,
  findMission,
  Match,
  recordMission,
  recordPlay,
  recruitsFor,
  replaceSurvivor,
  reportOf,
  resumePlay,
  setUpChapter,
  takeBackDefeat,
  takeBranch,
  vacanciesOf,
  type ZombicideGame,
  type ZombicideTypes,
} from '@shamble/engine';
import { zombicideNarrator } from '@shamble/render';
import type { Progress } from '@shamble/schema';
import { choose } from '../play/menu.ts';
import { divergenceText } from '../play/retelling.ts';
import type { SaveOptions } from '../play/save-slot.ts';
import type { Screen } from '../play/screen.ts';
import { seatsNamed } from '../play/seats.ts';
import { playAtTerminal } from '../play/terminal-game.ts';
import { note, safeLine, safeText } from '../terminal.ts';
import type { CampaignSource } from './source.ts';
import { interludeLines, nameIn, sheetLines, standInLines } from './wording.ts';

export interface Saves {
  /** Returns the path written. */
  write(progress: Progress, path?: string, options?: SaveOptions): string;
  /** Leaves the last save as it is, so that the next goes to a new file. */
  keepLast(): void;
  /** Saves, unless the players asked for no saves. */
  autosave(progress: Progress): void;
}

/** Leads the players through a campaign until they leave or it ends. Each step says whether to go on. */
export class CampaignSitting {
  readonly #source: CampaignSource;
  readonly #screen: Screen;
  readonly #saves: Saves;
  readonly #bots: readonly string[];
  #progress: Progress;

  constructor(
    source: CampaignSource,
    progress: Progress,
    table: { screen: Screen; saves: Saves; bots: readonly string[] },
  ) {
    this.#source = source;
    this.#progress = progress;
    this.#screen = table.screen;
    this.#saves = table.saves;
    this.#bots = table.bots;
  }

  async run(): Promise<void> {
    const { content } = this.#source;
    const isNew = this.#progress.history.length === 0 && !this.#progress.game;
    this.#tell(content.title, isNew && content.story ? [content.story] : []);
    while (await this.#step());
  }

  #step(): Promise<boolean> | boolean {
    const { stage } = this.#progress;
    const [vacancy] = vacanciesOf(this.#progress);
    if (stage === 'lost') return this.#mourn();
    if (stage === 'won') {
      this.#tellSheets('The campaign is won.');
      return false;
    }
    if (vacancy) return this.#replace(vacancy);
    return stage === 'at-a-fork' ? this.#pickBranch() : this.#playMission();
  }

  #tell(heading: string, lines: readonly string[]): void {
    const title = this.#screen.colors.bold(safeLine(heading));
    this.#screen.say(['', title, ...lines.map(safeText)].join('\n'));
  }

  #tellSheets(heading: string): void {
    const { content, catalog } = this.#source;
    const lines = sheetLines(content, this.#progress, catalog);
    this.#tell(heading, [...lines, ...standInLines(content.sheet?.provenance)]);
  }

  #advance(progress: Progress): true {
    this.#progress = progress;
    this.#saves.autosave(progress);
    return true;
  }

  async #confirm(question: string, yes: string): Promise<boolean> {
    return (await choose(this.#screen, question, [yes, 'Stop here'])) === 0;
  }

  async #mourn(): Promise<boolean> {
    const again = 'Bend the rules, and play the last mission again';
    if (!(await this.#confirm('The campaign is lost.', again))) return false;
    return this.#advance(takeBackDefeat(this.#progress));
  }

  async #replace(dead: string): Promise<boolean> {
    const { catalog } = this.#source;
    const recruits = recruitsFor(this.#progress, catalog);
    const question = `${nameIn(catalog.survivors, dead)} is dead. Who joins the team?`;
    const labels = recruits.map((id) => nameIn(catalog.survivors, id));
    const picked = recruits.length === 0 ? 0 : await choose(this.#screen, question, labels);
    if (picked === undefined) return false;
    return this.#advance(replaceSurvivor(this.#progress, dead, recruits[picked]));
  }

  async #pickBranch(): Promise<boolean> {
    const { content, library, pack } = this.#source;
    const branches = branchesAfter(content, this.#progress.mission, this.#progress.achievements);
    const labels = branches.map(
      ({ label, mission }) => label ?? findMission(content, mission, library, pack).content.title,
    );
    const picked = await choose(this.#screen, 'Which way?', labels);
    const branch = picked === undefined ? undefined : branches[picked];
    return (
      branch !== undefined && this.#advance(takeBranch(content, this.#progress, branch.mission))
    );
  }

  #matchOf({ engine }: ZombicideGame, seed: string): Match<ZombicideTypes> {
    const { game } = this.#progress;
    if (!game) return new Match(engine, seed);
    const { match, divergence } = resumePlay(engine, game);
    if (divergence) {
      note(divergenceText(divergence));
      note('Play goes on from the start of that round. The file stays as it is.');
      this.#saves.keepLast();
    }
    return match;
  }

  async #playMission(): Promise<boolean> {
    const { content: campaign, library } = this.#source;
    const before = this.#progress;
    const { content, catalog, seating, seed } = setUpChapter(campaign, before, library);
    const game = compileZombicide(content, catalog, seating);
    const match = this.#matchOf(game, seed);
    const narrator = zombicideNarrator(game);
    const botSeats = seatsNamed(game.engine, this.#bots);
    const underWay = (): Progress => ({ ...before, game: recordPlay(match, narrator.event) });
    const save = (path?: string, options?: SaveOptions): string =>
      this.#saves.write(underWay(), path, options);

    this.#tellSheets('The team');
    this.#tell([content.code, content.title].filter(Boolean).join(' '), [
      ...(content.story && !before.game ? [content.story] : []),
      ...standInLines(content.board.provenance),
      'Type the number of a choice, or "help".\n',
    ]);
    try {
      await playAtTerminal({ game, match, narrator, catalog, botSeats, save }, this.#screen);
    } finally {
      this.#advance(underWay());
    }
    return match.state.outcome !== null && this.#conclude(match);
  }

  async #conclude({ state }: Match<ZombicideTypes>): Promise<boolean> {
    const report = reportOf(state);
    const { progress, interlude } = recordMission(this.#source.content, this.#progress, report);
    this.#advance(progress);
    if (interlude) this.#tell(interlude.title, interludeLines(interlude));
    if (progress.stage !== 'to-play') return true;
    return report.result === 'won'
      ? this.#confirm('The mission is won.', 'Play the next one')
      : this.#confirm('The mission is lost, but not the campaign.', 'Play it again');
  }
}
