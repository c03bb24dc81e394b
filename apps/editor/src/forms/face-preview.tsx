import { boxOfCell, CELL_SIZE } from '@shamble/render';
import { makeCell, type TileFace } from '@shamble/schema';
import type { VNode } from 'preact';
import { tilePicture } from '../board/tile-palette.tsx';
import { Picture } from '../ui/picture.tsx';

/** Clear of crossings and doors at the rim, and of the name in the middle. */
const BASELINE = 0.82 * CELL_SIZE;

/** A face at a size to draw by: each cell shows its letter of the grid, and its name for doors. */
export function FacePreview({ face }: { face: TileFace }): VNode {
  const picture = tilePicture(face, 0);
  const viewBox = /viewBox="([^"]+)"/.exec(picture)?.[1];
  const cells = face.grid.flatMap((letters, row) =>
    [...letters].map((letter, column) => ({ letter, cell: { column, row } })),
  );
  return (
    <figure class="face-preview">
      <div>
        <Picture svg={picture} />
        {viewBox && (
          <svg viewBox={viewBox} aria-hidden="true">
            {cells.map(({ letter, cell }) => {
              const { x, y } = boxOfCell(cell);
              return (
                <text key={makeCell(cell)} x={x + CELL_SIZE / 2} y={y + BASELINE}>
                  <tspan class="letter">{letter}</tspan> {makeCell(cell)}
                </text>
              );
            })}
          </svg>
        )}
      </div>
      <figcaption class="hint">
        Cells with the same letter make one zone. A door is placed by its cell, such as B2.
      </figcaption>
    </figure>
  );
}
