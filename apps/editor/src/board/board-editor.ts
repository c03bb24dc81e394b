import { batch, computed, signal } from '@preact/signals';
import {
  type CellSide,
  NOWHERE,
  stopsSight,
  zoneAt,
  zoneOfCell,
  zonesInSight,
} from '@shamble/engine';
import type { BoardScene, Overlay } from '@shamble/render';
import type { Cell, Path, Placement } from '@shamble/schema';
import { valueAt } from '@shamble/schema/internal';
import type { DraftFile } from '../draft/draft-file.ts';
import { lastGood } from '../draft/last-good.ts';
import { entryAround } from '../edits/things.ts';
import { boardProblemsOf } from '../problems/board-problems.ts';
import { drawBoard } from './drawn-board.ts';
import { thingsMeantBy } from './pieces.ts';
import { selectTool, sightTool, type Tool } from './tools.ts';

function zonesAt(kind: Overlay['kind'], { geometry }: BoardScene, cells: unknown[]): Overlay[] {
  const zones = cells
    .flatMap((cell) => (typeof cell === 'string' ? zoneAt(geometry, cell) : []))
    .filter((zone) => zone !== NOWHERE);
  return zones.length > 0 ? [{ kind, zones }] : [];
}

/** A file's board, and what the author has in hand and in view on it. */
export class BoardEditor {
  readonly file: DraftFile;
  /** While the text cannot be read, the last board that could be drawn. */
  readonly board = lastGood(() => drawBoard(this.file));
  readonly tool = signal(selectTool);
  /** The palette's tile that the next click lays. */
  readonly heldTile = signal<Placement | undefined>(undefined);
  /** Where the pointer or the arrow keys are aiming. */
  readonly aim = signal<CellSide | undefined>(undefined);
  /** What the last key did, for screen readers. */
  readonly announcement = signal('');
  /** The cell whose zone's lines of sight are shown. */
  readonly lookout = signal<Cell | undefined>(undefined);
  /** The thing, or the address of the zone, that a menu's entry under the pointer stands for. */
  readonly lit = signal<Path | string | undefined>(undefined);
  /** The step of the route under the pointer or the focus. */
  readonly pointedStep = signal<number | undefined>(undefined);
  /** On a phone, the form takes room from the board only when it is asked for. */
  readonly showsForm = signal(false);

  /** The verdict on finishing the mission. It is stale from a change until the search has run again. */
  readonly walkthrough = lastGood(() => this.file.fullReport.value?.walkthrough);
  readonly problems = computed(() => boardProblemsOf(this.file));

  /** The board with the selection, the problems and the overlays on it. */
  readonly markedScene = computed((): BoardScene | undefined => {
    const { latest, stale } = this.board.value;
    if (!latest || stale) return latest?.scene;
    const [{ scene }, { written, selected }, lit] = [latest, this.file, this.lit.value];
    // A cell that a rule names has no thing on the board to mark.
    const cellsAt = (paths: readonly Path[]): unknown[] =>
      paths.filter((path) => !entryAround(path)).map((path) => valueAt(written, path));
    const faulty = this.problems.value.flatMap(({ places }) => places);
    const chosen = entryAround(selected) ? [selected] : thingsMeantBy(written, selected);
    return {
      ...scene,
      selected: typeof lit === 'object' ? [lit] : lit ? [] : chosen,
      problems: this.problems.value.flatMap(({ things }) => things),
      overlays: [
        ...zonesAt('problem', scene, cellsAt(faulty)),
        ...zonesAt('highlight', scene, lit ? [lit] : cellsAt([selected])),
        ...this.#linesOfSight(scene),
      ],
    };
  });

  constructor(file: DraftFile) {
    this.file = file;
  }

  /** The entry of the file, such as one door or tile, in which the selection lies. */
  get selectedEntry(): Path | undefined {
    const entry = entryAround(this.file.selected);
    return entry && this.file.source.value?.node(entry) ? entry : undefined;
  }

  take(tool: Tool): void {
    batch(() => {
      this.tool.value = tool;
      this.heldTile.value = undefined;
      this.showsForm.value = false;
      // The selection's buttons would lie under the next tap.
      if (tool !== selectTool) this.file.select([]);
    });
  }

  #linesOfSight({ geometry, fixtures }: BoardScene): Overlay[] {
    const cell = this.tool.value === sightTool ? this.lookout.value : undefined;
    const zone = cell ? zoneOfCell(geometry, cell) : NOWHERE;
    if (zone === NOWHERE) return [];
    const seen = zonesInSight(
      geometry,
      zone,
      ({ door }) => !stopsSight(fixtures[door]?.terms, fixtures[door]?.open ?? true),
    );
    return [
      { kind: 'light', zones: [...seen.keys()], name: 'In sight' },
      { kind: 'highlight', zones: [zone] },
    ];
  }
}
