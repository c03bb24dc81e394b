import type { CampaignSession, GameStart, NextStep } from '@shamble/play';
import { interludeLines, nameIn, sheetLines, standInLines } from '@shamble/play';
import type { Catalog } from '@shamble/schema';
import type { Autosave } from '../play/autosave.ts';
import { choose } from '../play/menu.ts';
import type { Screen } from '../play/screen.ts';
import { playAtTerminal } from '../play/terminal-game.ts';
import { safeLine, safeText } from '../terminal.ts';

interface Surroundings {
  readonly catalog: Catalog;
  readonly screen: Screen;
  readonly autosave: Autosave;
  readonly bots: GameStart;
}

type Step<Kind> = Extract<NextStep, { kind: Kind }>;

/** Leads the players through a campaign until they leave or it ends. Each step says whether to go on. */
export class TerminalCampaign {
  readonly #campaign: CampaignSession;
  readonly #around: Surroundings;

  constructor(campaign: CampaignSession, surroundings: Surroundings) {
    this.#campaign = campaign;
    this.#around = surroundings;
  }

  async run(): Promise<void> {
    const { source, progress } = this.#campaign;
    const { title, story } = source.content;
    const isNew = progress.history.length === 0 && !progress.game;
    this.#tell(title, isNew && story ? [story] : []);
    while (await this.#take(this.#campaign.next)) this.#save();
  }

  #take(step: NextStep): Promise<boolean> | boolean {
    switch (step.kind) {
      case 'mission':
        return this.#playMission();
      case 'replace':
        return this.#replace(step);
      case 'fork':
        return this.#pickBranch(step);
      case 'lost':
        return this.#offerRetry();
      case 'won':
        this.#tellSheets('The campaign is won.');
        return false;
    }
  }

  #save(): void {
    this.#around.autosave.noteChange();
    this.#around.autosave.tryToCatchUp();
  }

  #tell(heading: string, lines: readonly string[]): void {
    const { screen } = this.#around;
    screen.say(['', screen.colors.bold(safeLine(heading)), ...lines.map(safeText)].join('\n'));
  }

  #tellSheets(heading: string): void {
    const { source, progress } = this.#campaign;
    const lines = sheetLines(source.content, progress, this.#around.catalog);
    this.#tell(heading, [...lines, ...standInLines(source.content.sheet?.provenance)]);
  }

  async #confirm(question: string, yes: string): Promise<boolean> {
    return (await choose(this.#around.screen, question, [yes, 'Stop here'])) === 0;
  }

  async #offerRetry(): Promise<boolean> {
    const again = 'Bend the rules, and play the last mission again';
    if (!(await this.#confirm('The campaign is lost.', again))) return false;
    this.#campaign.takeBackDefeat();
    return true;
  }

  async #replace({ dead, recruits }: Step<'replace'>): Promise<boolean> {
    const { catalog, screen } = this.#around;
    const question = `${nameIn(catalog.survivors, dead)} is dead. Who joins the team?`;
    const labels = recruits.map((id) => nameIn(catalog.survivors, id));
    const picked = recruits.length === 0 ? 0 : await choose(screen, question, labels);
    if (picked !== undefined) this.#campaign.replace(dead, recruits[picked]);
    return picked !== undefined;
  }

  async #pickBranch({ ways }: Step<'fork'>): Promise<boolean> {
    const labels = ways.map(({ label }) => label);
    const way = ways[(await choose(this.#around.screen, 'Which way?', labels)) ?? -1];
    if (way) this.#campaign.takeBranch(way.mission);
    return way !== undefined;
  }

  async #playMission(): Promise<boolean> {
    const { screen, autosave, bots } = this.#around;
    const isNew = !this.#campaign.progress.game;
    const session = this.#campaign.mission(bots);
    const { content } = session.subject;
    if (isNew) autosave.noteChange();
    this.#tellSheets('The team');
    if (content.kind === 'mission') {
      this.#tell([content.code, content.title].filter(Boolean).join(' '), [
        ...(content.story && isNew ? [content.story] : []),
        ...standInLines(content.board.provenance),
        'Type the number of a choice, or "help".\n',
      ]);
    }
    await playAtTerminal(session, autosave, screen);
    return session.match.state.outcome !== null && this.#conclude();
  }

  async #conclude(): Promise<boolean> {
    const { result, interlude } = this.#campaign.conclude();
    this.#save();
    if (interlude) this.#tell(interlude.title, interludeLines(interlude));
    if (this.#campaign.progress.stage !== 'to-play') return true;
    return result === 'won'
      ? this.#confirm('The mission is won.', 'Play the next one')
      : this.#confirm('The mission is lost, but not the campaign.', 'Play it again');
  }
}
