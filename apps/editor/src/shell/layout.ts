import { signal } from '@preact/signals';
import type { Position } from '@shamble/schema';
import type { DraftFile } from '../draft/draft-file.ts';

/** What stands beside the workbench. */
export type Side = 'text' | 'sheet' | 'none';

/** As in `narrow.css`: such a screen shows one part of the editor at a time. */
const NARROW = matchMedia('(width < 56rem), (height < 32rem)');

/** Which parts of the editor are on the screen. It outlasts the open draft. */
class Layout {
  /** The part that fills a narrow screen. */
  readonly pane = signal<'design' | 'text' | 'sheet' | 'problems'>('design');
  /** A place for the text's cursor to go to, once the text has loaded. */
  readonly sought = signal<Position | undefined>(undefined);
  readonly #isNarrow = signal(NARROW.matches);
  readonly #usualSide = signal<Side>(matchMedia('(width < 70rem)').matches ? 'none' : 'text');
  /** A game gets the whole width, until the author asks for the text there too. */
  readonly #sideInPlay = signal<Side>('none');

  constructor() {
    NARROW.addEventListener('change', ({ matches }) => (this.#isNarrow.value = matches));
  }

  sideOf(file: DraftFile): Side {
    const pane = this.pane.value;
    const ofPane = pane === 'text' || pane === 'sheet' ? pane : 'none';
    const chosen = file.tab.value === 'play' ? this.#sideInPlay : this.#usualSide;
    const side = this.#isNarrow.value ? ofPane : chosen.value;
    return side === 'sheet' && file.kind.value.latest !== 'mission' ? 'text' : side;
  }

  showSide(file: DraftFile, side: Side): void {
    (file.tab.value === 'play' ? this.#sideInPlay : this.#usualSide).value = side;
    this.pane.value = side === 'none' ? 'design' : side;
  }

  showTab(file: DraftFile, tab: string): void {
    file.tab.value = tab;
    this.pane.value = 'design';
  }

  showInText(file: DraftFile, position: Position): void {
    file.draft.show(file.path);
    this.showSide(file, 'text');
    this.sought.value = position;
  }
}

export const layout = new Layout();
