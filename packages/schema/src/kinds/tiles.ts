import * as z from 'zod';
import { address, side, zoneLetter } from '../common/cells.ts';
import { format, header, kind } from '../common/header.ts';
import { declares, prose, provenance, refers } from '../common/values.ts';
import { featureKeys } from '../features/index.ts';

export const terrain = z
  .enum(['street', 'alley', 'park', 'corridor', 'room', 'dark-room', 'chamber'])
  .describe(
    'A `street` merges with the street that faces it on the next tile. An `alley`, a `park` and an underground `corridor` count as streets but never merge. The rest are indoors.',
  );
export type Terrain = z.infer<typeof terrain>;

const pair = z.string().regex(/^[A-Za-z]-[A-Za-z]$/, 'a border is two zone letters, as in `a-b`');

const cellSide = z.strictObject({
  at: address.describe("A cell of the tile's own grid, with A1 at its top left."),
  side: side.describe('The side of that cell.'),
});

export const tileFace = z.strictObject({
  id: declares('tile').describe('The id printed on the face, such as `4M`.'),
  back: refers('tile').optional().describe('The other face of the same tile.'),
  title: prose.optional().describe('What the face shows.'),
  provenance: provenance.optional(),
  grid: z
    .array(z.string().regex(/^[A-Za-z]+$/, 'a row has one letter for each cell'))
    .min(1)
    .max(8)
    .describe(
      'The rows of a square, unturned. Cells with the same letter make one zone. A board takes the grid of its finest face.',
    ),
  zones: z.record(zoneLetter, terrain).describe('The terrain of each letter.'),
  names: z
    .record(zoneLetter, prose)
    .optional()
    .describe('What some zones show, such as "kitchen".'),
  openings: z
    .array(z.union([pair, cellSide]))
    .default([])
    .describe('Gaps in the walls of rooms, by the two zones or by the side of a cell.'),
  walls: z.array(pair).default([]).describe('Walls between two outdoor zones.'),
  'edge-openings': z
    .array(cellSide)
    .default([])
    .describe("Gaps in a room's wall at the tile's edge."),
  'edge-walls': z
    .array(cellSide)
    .optional()
    .describe("Walls at the tile's edge, beside an outdoor zone."),
  doors: z.array(cellSide).default([]).describe('Doors printed on the tile. They start closed.'),
  manholes: z.array(zoneLetter).default([]).describe('Zones with a manhole.'),
  ...featureKeys('faceKeys'),
});
export type TileFace = z.infer<typeof tileFace>;

export const tileSet = z.strictObject({
  format,
  kind: kind('tiles'),
  ...header,
  faces: z.array(tileFace).min(1).describe('The faces of the tiles.'),
});
export type TileSet = z.infer<typeof tileSet>;
