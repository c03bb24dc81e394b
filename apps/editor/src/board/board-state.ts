import { ContentError } from '@shamble/engine';
import { type BoardScene, boardScene } from '@shamble/render';
import { type Catalog, type Scenario, withScenario } from '@shamble/schema';
import { fileKey, sound } from '../document/analysis.ts';
import { lastGood } from '../document/last-good.ts';

export interface DrawnBoard {
  readonly scenario: Scenario;
  /** With the scenario's own faces, cards and zombies. */
  readonly catalog: Catalog;
  readonly scene: BoardScene;
  /** The cells along a tile's side. */
  readonly size: number;
}

const FIRST_EDITION_SIZE = 4;

function draw(): DrawnBoard | undefined {
  const { latest, stale } = sound.value;
  if (!latest || stale || !('board' in latest.content)) return undefined;
  const scenario = latest.content;
  if (!scenario.board || !('special-rules' in scenario)) return undefined;
  try {
    const scene = boardScene(scenario, latest.catalog);
    const catalog = withScenario(latest.catalog, scenario);
    const [anyFace] = catalog.tiles.values();
    const size = scene.geometry.cellsPerTile || (anyFace?.grid.length ?? FIRST_EDITION_SIZE);
    return { scenario, catalog, scene, size };
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}

/** The open file's board. While its text is broken, the last one that could be drawn. */
export const board = lastGood(fileKey, draw);
