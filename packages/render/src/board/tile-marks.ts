import { buildGeometry, type Geometry, NOWHERE, type ZoneId, zoneAt } from '@shamble/engine';
import {
  type Area,
  type Board,
  type Catalog,
  contentsOf,
  listOf,
  type TileFace,
  type Turn,
} from '@shamble/schema';
import { features } from '../features/index.ts';
import { printedDoors } from './fixtures.ts';
import type { BoardScene, Label, Piece } from './scene.ts';

function manholes({ zones }: Geometry): Piece[] {
  return zones.flatMap(({ id, manholes }) =>
    manholes.map((): Piece => ({ kind: 'manhole', zone: id, name: 'Manhole' })),
  );
}

/** What the tiles themselves show. */
export function printedPieces(geometry: Geometry): Piece[] {
  return [
    ...manholes(geometry),
    ...features.flatMap(({ drawing }) => drawing?.printedOn?.(geometry) ?? []),
  ];
}

/** The zone of each of an area's cells, and the largest zone of each of its tiles. */
function zonesToLabel(area: Area, geometry: Geometry): ZoneId[] {
  const onTiles = listOf(area.tiles).flatMap((id) => {
    const tile = geometry.tiles.findIndex(({ face }) => face.id.toUpperCase() === id.toUpperCase());
    const zones = geometry.zones.filter(({ tiles }) => tiles.every((own) => own === tile));
    return zones.sort((a, b) => b.cells.length - a.cells.length)[0]?.id ?? [];
  });
  const named = listOf(area.at).map((address) => zoneAt(geometry, address));
  return [...new Set([...named, ...onTiles])].filter((zone) => zone !== NOWHERE);
}

export function areaLabels(board: Board, geometry: Geometry): Label[] {
  return board.areas.flatMap((area, index) => {
    const text = area.label;
    if (text === undefined) return [];
    return zonesToLabel(area, geometry).map((zone) => ({
      zone,
      text,
      path: ['board', 'areas', index],
    }));
  });
}

export function standInNotice(
  board: Board,
  catalog: Catalog,
  geometry: Geometry,
): string | undefined {
  if (board.provenance?.source === 'stand-in') return 'Stand-in: this is not the printed map';
  const sets = contentsOf(catalog.packs, 'tiles');
  const invented = geometry.tiles.flatMap(({ face }) => {
    const provenance =
      face.provenance ?? sets.find(({ faces }) => faces.includes(face))?.provenance;
    return provenance?.source === 'stand-in' ? [face.id] : [];
  });
  if (invented.length === 0) return undefined;
  return `Stand-in tiles, not the printed ones: ${[...new Set(invented)].join(', ')}`;
}

/** One face with nothing on it but what is printed. */
export function tileScene(face: TileFace, turn: Turn): BoardScene {
  const geometry = buildGeometry([{ face, turn, slot: { column: 0, row: 0 } }], []);
  const fixtures = printedDoors(geometry);
  return {
    title: `Tile ${face.id}`,
    geometry,
    pieces: printedPieces(geometry),
    fixtures,
    labels: [],
    overlays: [],
  };
}
