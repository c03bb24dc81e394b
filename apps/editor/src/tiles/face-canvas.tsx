import { useSignal } from '@preact/signals';
import type { CellSide } from '@shamble/engine';
import { boxOfCell, cellAtPoint, segmentOfSide } from '@shamble/render';
import { type Cell, makeCell, type TileFace } from '@shamble/schema';
import type { VNode } from 'preact';
import { tilePicture } from '../board/tile-palette.tsx';
import { Picture } from '../ui/picture.tsx';
import {
  type Brush,
  boundaryAt,
  cellsOf,
  edgesOf,
  letterAt,
  nextBoundary,
  painted,
} from './face-edits.ts';

interface CanvasProps {
  readonly face: TileFace;
  /** Without one, clicks change walls. */
  readonly brush: Brush | undefined;
  readonly onChange: (face: TileFace) => void;
}

/** Half the thickness of the strip along a wall that takes a click, in the board's units. */
const WALL_REACH = 12;
const BOUNDARIES = { wall: 'a wall', open: 'open', door: 'a door' };

function cellsBetween(from: Cell, to: Cell, face: TileFace): Cell[] {
  const spans = (axis: keyof Cell, cell: Cell): boolean =>
    (cell[axis] - from[axis]) * (cell[axis] - to[axis]) <= 0;
  return cellsOf(face).filter((cell) => spans('row', cell) && spans('column', cell));
}

function onActivate(act: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    act();
  };
}

function Wall({ face, edge, onChange }: Omit<CanvasProps, 'brush'> & { edge: CellSide }): VNode {
  const { from, to } = segmentOfSide(edge);
  const [x, y] = from.x === to.x ? [WALL_REACH, -WALL_REACH] : [-WALL_REACH, WALL_REACH];
  const change = (): void => onChange(nextBoundary(face, edge));
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
    <rect
      class="edge"
      role="button"
      tabindex={0}
      aria-label={`${makeCell(edge.cell)} ${edge.side}: ${BOUNDARIES[boundaryAt(face, edge)]}`}
      x={from.x - x}
      y={from.y - y}
      width={to.x - from.x + 2 * x}
      height={to.y - from.y + 2 * y}
      rx={6}
      onClick={change}
      onKeyDown={onActivate(change)}
    />
  );
}

/** A face to draw on: drag a box to paint a zone, or click an edge to change its wall. */
export function FaceCanvas({ face, brush, onChange }: CanvasProps): VNode {
  const stroke = useSignal<readonly [from: Cell, to: Cell] | undefined>(undefined);
  const picture = tilePicture(face, 0);
  const wet = stroke.value ? cellsBetween(...stroke.value, face).map(makeCell) : [];
  type Pointed = PointerEvent & { currentTarget: SVGSVGElement };
  const cellOf = ({ clientX, clientY, currentTarget }: Pointed): Cell =>
    cellAtPoint(
      new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse()),
    );
  const paint = (cells: readonly Cell[]): void => {
    stroke.value = undefined;
    if (brush && cells.length > 0) onChange(painted(face, cells, brush));
  };
  return (
    <div class="face-canvas">
      <Picture svg={picture} />
      <svg
        viewBox={/viewBox="([^"]+)"/.exec(picture)?.[1]}
        aria-label="The face to draw on"
        onPointerDown={(event) => {
          if (!brush || event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          stroke.value = [cellOf(event), cellOf(event)];
        }}
        onPointerMove={(event) => (stroke.value &&= [stroke.value[0], cellOf(event)])}
        onPointerUp={() => paint(stroke.value ? cellsBetween(...stroke.value, face) : [])}
        onPointerCancel={() => paint([])}
      >
        {brush
          ? cellsOf(face).map((cell) => (
              // biome-ignore lint/a11y/useSemanticElements: SVG has no button.
              <rect
                key={makeCell(cell)}
                class={wet.includes(makeCell(cell)) ? 'cell aim' : 'cell'}
                role="button"
                tabindex={0}
                aria-label={`${makeCell(cell)}: ${face.zones[letterAt(face, cell) ?? '']} ${letterAt(face, cell)}`}
                {...boxOfCell(cell)}
                onKeyDown={onActivate(() => paint([cell]))}
              />
            ))
          : edgesOf(face).map((edge) => (
              <Wall
                key={makeCell(edge.cell) + edge.side}
                face={face}
                edge={edge}
                onChange={onChange}
              />
            ))}
        {cellsOf(face).map((cell) => {
          const { x, y } = boxOfCell(cell);
          return (
            <text key={makeCell(cell)} x={x + 7} y={y + 16}>
              {letterAt(face, cell)}
            </text>
          );
        })}
      </svg>
    </div>
  );
}
