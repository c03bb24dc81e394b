import type { Path, TileFace } from '@shamble/schema';
import { flawsOf } from '../analysis/face-flaws.ts';
import type { Stage } from '../analysis/stage.ts';
import { type Check, FATAL, type Finding, inKind, onStage, together } from './check.ts';
import { exampleMission, examples, header } from './examples.ts';

function flawsIn(faces: readonly TileFace[], path: Path): Finding[] {
  return faces.flatMap((face, index) =>
    flawsOf(face).map((flaw) => ({ ...flaw, path: [...path, index, ...flaw.path] })),
  );
}

function* flawsOnBoard({ scenario, tiles }: Stage): Iterable<Finding> {
  const { faces } = scenario.board;
  yield* flawsIn(faces, ['board', 'faces']);
  for (const { face, path } of tiles) {
    const [flaw] = face && !faces.includes(face) ? flawsOf(face) : [];
    if (flaw)
      yield {
        path,
        message: `The pack's drawing of ${face?.id} must be mended first. ${flaw.message}`,
      };
  }
}

function* mixedSizes({ tiles }: Stage): Iterable<Finding> {
  const sizes = tiles.flatMap(({ face, path }) =>
    face && flawsOf(face).length === 0 ? [{ id: face.id, size: face.grid.length, path }] : [],
  );
  const [first] = sizes;
  if (!first) return;
  const finest = Math.max(...sizes.map(({ size }) => (size % first.size === 0 ? size : 0)));
  for (const { id, size, path } of sizes) {
    if (finest % size === 0) continue;
    const message = `The face ${id} is ${size} cells wide, but ${first.id} is ${first.size}. All tiles of a board have one size, or a size that divides the largest.`;
    yield { path, message };
  }
}

function* bothFaces({ tiles, mission }: Stage): Iterable<Finding> {
  if (!mission) return;
  const isBack = (face: TileFace, of: TileFace): boolean =>
    of.back?.toUpperCase() === face.id.toUpperCase();
  for (const [index, { face, path }] of tiles.entries()) {
    const other = tiles
      .slice(0, index)
      .find((tile) => face && tile.face && (isBack(face, tile.face) || isBack(tile.face, face)));
    if (!face || !other) continue;
    yield {
      path,
      message: `${face.id} and ${other.face?.id} are the two faces of one tile, so only one of them can lie on the table. Choose another face.`,
      related: { path: other.path, message: 'The other face lies here.' },
    };
  }
}

const inTileSets = inKind('tiles', ({ faces }) => flawsIn(faces, ['faces']));

const YARD = `
  faces:
    - id: yard
      grid: ⟦[sss, sss, sss]|[ssss, ssss, ssss, ssss]⟧
      zones: { s: street }`;

export const tileChecks: Check[] = [
  {
    code: 'bad-tile-face',
    ...FATAL,
    title: 'The drawing of a tile contradicts itself',
    explanation:
      'A face is a square of letters, one for each cell. Each letter needs a terrain under `zones`, and openings, walls and doors must lie where two zones meet.',
    ...examples(`${header('tiles', 'suburbs', 'Suburbs')}
faces:
  - id: shed
    grid:
      - sss
      - aab
      - aab
    zones: { s: street, a: room⟦|, b: room⟧ }
    openings: [a-b]
`),
    find: together(inTileSets, onStage(flawsOnBoard)),
  },
  {
    code: 'mixed-tile-sizes',
    ...FATAL,
    title: 'Tiles of different sizes share a board',
    explanation:
      'A board is one grid. A tile is 4 cells wide in the first edition and 3 in the second, and a face of your own must match the tiles beside it, or be twice as fine. A board with such a face has that many cells to every tile.',
    ...examples(exampleMission({ tiles: '1B, yard', board: YARD })),
    find: onStage(mixedSizes),
  },
  {
    code: 'both-faces',
    severity: 'error',
    title: 'Both faces of one tile are used',
    explanation:
      'Tiles are printed on both sides, so a player with one box cannot lay this board. Waive the finding if the mission is meant for two boxes.',
    ...examples(exampleMission({ tiles: '1B, ⟦3B|5B⟧ 180' }).replace('exit: H4', 'exit: D4')),
    find: onStage(bothFaces),
  },
];
