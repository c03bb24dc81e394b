import {
  isZombicide,
  type RuleId,
  type Viewer,
  type ZombicideScene,
  type ZombicideTable,
} from '@shamble/engine';
import { builtInLibrary, ruleLink } from '@shamble/packs';
import { ABANDONED_HEADING, type GameSession } from '@shamble/play';
import { namesIn, outcomeText, type Panel, ruleSentence, textMap } from '@shamble/render';
import { siteAddress } from '../site.ts';
import { safeLine, safeText } from '../terminal.ts';
import { flow } from './line-breaks.ts';
import type { Screen } from './screen.ts';

/** Shows a game on a screen, as one viewer may see it. */
export class TableView {
  readonly #session: GameSession;
  readonly #screen: Screen;
  readonly #site = siteAddress();

  constructor(session: GameSession, screen: Screen) {
    this.#session = session;
    this.#screen = screen;
  }

  /** The Zombicide table, if that is the game. */
  get scene(): ZombicideScene | undefined {
    const { game, match } = this.#session;
    if (!isZombicide(game)) return undefined;
    return game.sceneOf(match.engine.view(match.state, 'onlooker') as ZombicideTable);
  }

  /** Tells what happened from a stage on, where 0 is the set-up and 1 the first move. */
  tell(viewer: Viewer, from: number, { links = false } = {}): void {
    for (const { text, rule } of this.#session.log(viewer, from)) {
      this.#screen.say(safeText(text) + (links ? this.#link(rule) : ''));
    }
  }

  /** Tells all that is known of the game, even what it can no longer play again. */
  tellAll(viewer: Viewer): void {
    const { earlierLog, abandonedLog } = this.#session;
    for (const line of earlierLog) this.#screen.say(safeText(line));
    this.tell(viewer, 0, { links: true });
    if (abandonedLog.length > 0)
      this.#screen.say(['', ABANDONED_HEADING, ...abandonedLog.map(safeText)].join('\n'));
  }

  panels(viewer: Viewer): Panel[] {
    const { match, narrator } = this.#session;
    return narrator.panels(match.engine.view(match.state, viewer));
  }

  showPanels(panels: readonly Panel[]): void {
    const { colors, columns } = this.#screen;
    for (const { title, lines } of panels) {
      const heading = `${safeLine(title)}:`;
      const text = flow(heading, lines.map(safeLine), columns);
      this.#screen.say(colors.bold(heading) + text.slice(heading.length));
    }
  }

  /** Says whether the game has a map. */
  showMap(): boolean {
    const { scene } = this;
    if (scene) this.#screen.say(textMap(scene).map(safeLine).join('\n'));
    return scene !== undefined;
  }

  showAll(viewer: Viewer): void {
    this.#screen.say('');
    if (this.showMap()) this.#screen.say('');
    this.showPanels(this.panels(viewer));
  }

  /** A mission's own rules, without its spoilers, and where the game's are. */
  showRules(): void {
    const { scene } = this;
    const { catalog } = this.#session.subject;
    const rules = scene?.plan.scenario['special-rules'] ?? [];
    const names = namesIn(catalog, scene?.plan.scenario);
    this.showPanels(
      rules.map((rule) => ({ title: rule.title, lines: [ruleSentence(rule, names).trim()] })),
    );
    for (const { manifest } of catalog.packs.filter((pack) =>
      builtInLibrary.has(pack.manifest.id),
    )) {
      if (this.#site)
        this.#screen.say(`${safeLine(manifest.title)}: ${this.#site}rules/${manifest.id}/`);
    }
  }

  refuse(reason: string, rule: RuleId): void {
    this.#screen.say(this.#screen.colors.red(safeLine(reason)) + this.#link(rule));
  }

  showOutcome(): void {
    const { state, engine } = this.#session.match;
    if (!state.outcome) return;
    const text = safeLine(outcomeText(state.outcome, engine.rules.game));
    this.#screen.say(`\n${this.#screen.colors.bold(text)}${this.#link(state.outcome.rule)}`);
  }

  #link(rule: RuleId): string {
    const packs = this.#session.subject.catalog.packs.map(({ manifest }) => manifest.id);
    const link = ruleLink(rule, packs);
    return link
      ? `  ${this.#screen.colors.dim(this.#site ? this.#site + link.path : `[${link.title}]`)}`
      : '';
  }
}
