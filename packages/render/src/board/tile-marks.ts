import { buildGeometry, type Geometry, NOWHERE, type ZoneId, zoneAt } from '@shamble/engine';
import {
  type Area,
  type Board,
  type Catalog,
  contentsOf,
  findTile,
  listOf,
  type Pack,
  type TileFace,
  type TileSet,
  type Turn,
} from '@shamble/schema';
import { unique } from '@shamble/schema/internal';
import { features } from '../features/index.ts';
import { ENGLISH, type Language } from '../languages/index.ts';
import { printedDoors } from './fixtures.ts';
import type { BoardScene, Label, Piece, TileLook } from './scene.ts';

function manholes({ zones }: Geometry, language: Language): Piece[] {
  return zones.flatMap(({ id, manholes }) =>
    manholes.map(
      (): Piece => ({ kind: 'manhole', zone: id, name: language.say('legend.manhole') }),
    ),
  );
}

/** What the tiles themselves show. */
export function printedPieces(geometry: Geometry, language: Language): Piece[] {
  return [
    ...manholes(geometry, language),
    ...features.flatMap(({ drawing }) => drawing?.printedOn?.(geometry, language) ?? []),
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

function setOf(face: TileFace, catalog: Catalog): { set: TileSet; pack: Pack } | undefined {
  const original = findTile(catalog, face.id);
  for (const pack of catalog.packs) {
    const set = contentsOf([pack], 'tiles').find(({ faces }) =>
      faces.some((each) => each === original),
    );
    if (set) return { set, pack };
  }
  return undefined;
}

/** The names of rooms are left out where they are in another language than the board. */
export function tileLooks({ tiles }: Geometry, catalog: Catalog, language: Language): TileLook[] {
  return tiles.map(({ face }) => {
    const { set, pack } = setOf(face, catalog) ?? {};
    const tag = set ? (set.language ?? pack?.manifest.language ?? 'en') : language.tag;
    const isOwn = tag.split('-')[0] === language.tag.split('-')[0];
    const names = Object.entries(face.names ?? {}).filter(
      ([, name]) => isOwn || language.translation(name),
    );
    return {
      set: set?.id,
      rooms: Object.fromEntries(names.map(([letter, name]) => [letter, language.name(name)])),
    };
  });
}

export function standInNotice(
  board: Board,
  catalog: Catalog,
  geometry: Geometry,
  language: Language,
): string | undefined {
  if (board.provenance?.source === 'stand-in') return language.say('legend.stand-in-map');
  const invented = geometry.tiles.filter(
    ({ face }) => (face.provenance ?? setOf(face, catalog)?.set.provenance)?.source === 'stand-in',
  );
  const tiles = unique(invented.map(({ face }) => face.id)).join(', ');
  return tiles ? language.say('legend.stand-in-tiles', { tiles }) : undefined;
}

/** One face with nothing on it but what is printed. */
export function tileScene(face: TileFace, turn: Turn): BoardScene {
  const geometry = buildGeometry([{ face, turn, slot: { column: 0, row: 0 } }], []);
  const fixtures = printedDoors(geometry, ENGLISH);
  return {
    title: `Tile ${face.id}`,
    geometry,
    language: ENGLISH,
    tiles: [{ set: undefined, rooms: face.names ?? {} }],
    pieces: printedPieces(geometry, ENGLISH),
    fixtures,
    labels: [],
    overlays: [],
  };
}
