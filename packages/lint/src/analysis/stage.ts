import { type Geometry, geometryAtSetUp } from '@shamble/engine';
import {
  type Catalog,
  findTile,
  type Mission,
  type Path,
  parsePlacement,
  type Scenario,
  type TileFace,
  withScenario,
} from '@shamble/schema';
import { reservesOf } from '@shamble/schema/internal';
import { flawsOf } from './face-flaws.ts';
import type { Subject } from './subject.ts';

export interface UsedTile {
  /** From the scenario. */
  path: Path;
  /** Absent when the face is unknown. */
  face: TileFace | undefined;
}

/** A Zombicide board with its rules: a mission, or the position of an example. */
export interface Stage {
  subject: Subject;
  scenario: Scenario;
  /** Where the scenario lies in the file. */
  root: Path;
  /** Absent for an example, which need not be complete or fit any box. */
  mission: Mission | undefined;
  /** With the scenario's own tiles, cards and zombies. */
  catalog: Catalog;
  /** Those on the board in reading order, then those that wait beside it. */
  tiles: UsedTile[];
  /** Absent unless the tiles are all known, well drawn and of one size. */
  geometry: Geometry | undefined;
}

export function stageOf(subject: Subject): Stage | undefined {
  return subject.once(makeStage);
}

function makeStage(subject: Subject): Stage | undefined {
  const { content } = subject;
  const mission = content?.kind === 'mission' ? content : undefined;
  const scenario = content?.kind === 'example' ? content.position : mission;
  if (!scenario) return undefined;

  const { board } = scenario;
  const catalog = withScenario(subject.catalog, scenario);
  const laid = board.tiles.flatMap((placements, row) =>
    placements.flatMap((text, column) => {
      const id = parsePlacement(text)?.face;
      return id === undefined
        ? []
        : [{ path: ['board', 'tiles', row, column], face: findTile(catalog, id) }];
    }),
  );
  const waiting = reservesOf(board)
    .flatMap(({ key, tiles }) =>
      tiles.map((id, index) => ({
        path: ['board', key, 'tiles', index],
        face: findTile(catalog, id),
      })),
    )
    .filter(({ face }) => !laid.some((tile) => tile.face === face));
  const tiles = [...laid, ...waiting];

  const size = Math.max(...tiles.map(({ face }) => face?.grid.length ?? 0));
  const fit = tiles.every(
    ({ face }) => face && size % face.grid.length === 0 && flawsOf(face).length === 0,
  );
  const geometry = fit ? geometryAtSetUp(board, catalog) : undefined;
  return {
    subject,
    scenario,
    root: mission ? [] : ['position'],
    mission,
    catalog,
    tiles,
    geometry,
  };
}
