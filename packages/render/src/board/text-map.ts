import {
  type CellSide,
  cellBeyond,
  columnName,
  rowName,
  type ZombicideScene,
  zoneOfCell,
} from '@shamble/engine';
import type { Cell } from '@shamble/schema';
import { sum, unique } from '@shamble/schema/internal';
import { features } from '../features/index.ts';
import type { Mark } from './drawing.ts';
import { gameScene } from './game-scene.ts';
import type { BoardScene, Fixture, Piece } from './scene.ts';

const CELL_WIDTH = 5;
const MARGIN = 3;

/** By the walls that meet there: 1 north, 2 east, 4 south, 8 west. */
const JUNCTIONS = ' ╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** A piece's mark and its meaning, most urgent first, since a small zone may not show them all. */
const MARKS: readonly Mark[] = [
  [['survivor', 'companion'], '@', 'survivors'],
  [['zombie'], 'z', 'zombies'],
  [['objective'], '*', 'objective'],
  [['exit'], '>', 'exit'],
  [['spawn'], 'S', 'spawn zone'],
  [['car'], 'C', 'car'],
  [['rubble'], '%', 'rubble'],
  [['switch', 'token', 'cache', 'crate', 'trapdoor', 'tree'], '+', 'other token'],
  ...features.flatMap(({ drawing }) => drawing?.marks ?? []),
  [['noise'], '!', 'noise'],
];

const FIXTURE_MEANINGS = {
  D: 'door',
  L: 'locked door',
  '/': 'open door',
  G: 'closed passage',
  '#': 'barricade',
} as const;

type Line = 'none' | 'open' | 'wall' | keyof typeof FIXTURE_MEANINGS;

const keyOf = ({ column, row }: Cell): string => `${column},${row}`;

/** The same key from either side of an edge. */
const edgeKey = ({ cell, side }: CellSide): string =>
  [keyOf(cell), keyOf(cellBeyond(cell, side))].sort().join(' ');

function fixtureLine({ kind, open, locked }: Fixture): Line | undefined {
  if (kind === 'barricade' || kind === 'barricade-site') return open ? undefined : '#';
  if (kind === 'gap') return open ? 'open' : 'G';
  if (open) return '/';
  return locked ? 'L' : 'D';
}

function linesOf({ geometry, fixtures }: BoardScene): (edge: CellSide) => Line {
  const lines = new Map<string, Line>();
  for (const { gaps, door } of geometry.borders) {
    if (door < 0) for (const gap of gaps) lines.set(edgeKey(gap), 'open');
  }
  for (const fixture of fixtures) {
    const line = fixtureLine(fixture);
    if (line) lines.set(edgeKey(fixture), line);
  }
  return (edge) => {
    const beyond = zoneOfCell(geometry, cellBeyond(edge.cell, edge.side));
    if (zoneOfCell(geometry, edge.cell) === beyond) return 'none';
    return lines.get(edgeKey(edge)) ?? 'wall';
  };
}

function marksOf(pieces: readonly Piece[]): string[] {
  return MARKS.flatMap(([kinds, mark]) => {
    const marked = pieces.filter(({ kind }) => kinds.includes(kind));
    const count = sum(marked.map((piece) => Number(piece.count ?? 1)));
    if (count === 0) return [];
    return count > 1 && '@z'.includes(mark) ? `${mark}${count}` : mark;
  });
}

/** Each zone's name and marks, flowed through its cells. Rooms are dotted. */
function cellTexts({ geometry, pieces }: BoardScene): Map<string, string> {
  const texts = new Map<string, string>();
  for (const { id, name, cells, indoors } of geometry.zones) {
    const marks = marksOf(pieces.filter(({ zone }) => zone === id));
    const hasRoomForName = cells.length > 1 || marks.length === 0;
    const words = hasRoomForName ? [name, ...marks] : marks;
    cells.forEach((cell, index) => {
      let text = hasRoomForName && index === 0 ? (words.shift() ?? '') : '';
      const isForName = text !== '';
      while (!isForName && words[0] && text.length + words[0].length <= CELL_WIDTH)
        text += words.shift();
      texts.set(
        keyOf(cell),
        ` ${text || (indoors ? ' ·' : '')}`
          .slice(text.length < CELL_WIDTH ? 0 : 1)
          .padEnd(CELL_WIDTH),
      );
    });
  }
  return texts;
}

function across(line: Line): string {
  const plain = { none: '     ', open: ' ╌ ╌ ', wall: '─────' };
  return line === 'none' || line === 'open' || line === 'wall' ? plain[line] : `─ ${line} ─`;
}

function upright(line: Line): string {
  const plain = { none: ' ', open: '╎', wall: '│' };
  return line === 'none' || line === 'open' || line === 'wall' ? plain[line] : line;
}

function gridOf(scene: BoardScene): string[] {
  const { geometry } = scene;
  const { columns, rows } = geometry;
  const lineAt = linesOf(scene);
  const texts = cellTexts(scene);
  const north = (column: number, row: number): Line =>
    lineAt({ cell: { column, row }, side: 'north' });
  const west = (column: number, row: number): Line =>
    lineAt({ cell: { column, row }, side: 'west' });
  const junction = (column: number, row: number): string => {
    const arms = [
      west(column, row - 1),
      north(column, row),
      west(column, row),
      north(column - 1, row),
    ];
    const walls = arms.reduce(
      (sum, arm, bit) => sum + (arm === 'none' || arm === 'open' ? 0 : 2 ** bit),
      0,
    );
    return JUNCTIONS.charAt(walls);
  };
  const line = (label: string, part: (column: number) => string): string =>
    (
      label.padEnd(MARGIN) +
      Array.from({ length: columns + 1 }, (_, column) => part(column)).join('')
    ).trimEnd();

  const grid = [
    line('', (column) =>
      (column < columns ? `   ${columnName(geometry, column)}` : '').padEnd(CELL_WIDTH + 1),
    ),
  ];
  for (let row = 0; row <= rows; row++) {
    grid.push(line('', (column) => junction(column, row) + across(north(column, row))));
    if (row === rows) break;
    const text = (column: number): string => texts.get(keyOf({ column, row })) ?? across('none');
    grid.push(line(rowName(geometry, row), (column) => upright(west(column, row)) + text(column)));
  }
  return grid;
}

function keyLines({ pieces, fixtures, standIn }: BoardScene): string[] {
  const shown = MARKS.filter(([kinds]) => pieces.some(({ kind }) => kinds.includes(kind)));
  const lines = unique(fixtures.map(fixtureLine));
  const onBorders = Object.entries(FIXTURE_MEANINGS).filter(([mark]) =>
    lines.some((line) => line === mark),
  );
  return [
    shown.map(([, mark, meaning]) => `${mark} ${meaning}`).join('  '),
    ['· indoors', '╌ open border', ...onBorders.map((entry) => entry.join(' '))].join('  '),
    ...(standIn === undefined ? [] : [standIn]),
  ];
}

/** A Zombicide table as lines of text for a terminal, with their key. */
export function textMap(table: ZombicideScene): string[] {
  const scene = gameScene(table);
  return [...gridOf(scene), ...keyLines(scene)];
}
