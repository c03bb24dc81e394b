import { useSignal } from '@preact/signals';
import { ContentError } from '@shamble/engine';
import { tileSvg } from '@shamble/render';
import type { TileFace, Turn } from '@shamble/schema';
import { RotateCw } from 'lucide-preact';
import type { VNode } from 'preact';
import { nextTurn } from '../edits/tiles.ts';
import { Button } from '../ui/buttons.tsx';
import { Picture } from '../ui/picture.tsx';
import type { DrawnBoard } from './board-state.ts';
import { handToBoard } from './toolbar.tsx';
import { heldTile } from './tools.ts';

const pictures = new WeakMap<TileFace, Map<Turn, string>>();

export function tilePicture(face: TileFace, turn: Turn): string {
  const byTurn = pictures.get(face) ?? new Map<Turn, string>();
  const picture = byTurn.get(turn) ?? drawTile(face, turn);
  pictures.set(face, byTurn.set(turn, picture));
  return picture;
}

function drawTile(face: TileFace, turn: Turn): string {
  try {
    return tileSvg(face, turn);
  } catch (error) {
    // The problems list says what is wrong with the face.
    if (error instanceof ContentError) return '';
    throw error;
  }
}

export function TilePalette({ drawn: { catalog, scene, size } }: { drawn: DrawnBoard }): VNode {
  const lastTurn = useSignal<Turn>(0);
  const held = heldTile.value;
  const turn = held?.turn ?? lastTurn.value;
  const laid = scene.geometry.tiles.map(({ face }) => face);
  const faces = [...catalog.tiles.values()].filter(({ grid }) => grid.length === size);
  const turnAll = (): void => {
    lastTurn.value = nextTurn(turn);
    if (held) heldTile.value = { ...held, turn: lastTurn.value };
  };
  return (
    <section aria-label="Tiles to lay">
      <header class="panel-head">
        <h2>Tiles to lay</h2>
        <Button icon={RotateCw} onClick={turnAll}>
          {turn}°
        </Button>
      </header>
      <div class="tile-grid">
        {faces.map((face) => {
          const hold = (): void => {
            heldTile.value = { face: face.id, turn };
          };
          const isUsed = laid.some(({ id, back }) => id === face.id || back === face.id);
          return (
            <button
              key={face.id}
              type="button"
              class="tile"
              aria-label={`Tile ${face.id}${isUsed ? ', in use' : ''}`}
              aria-pressed={held?.face === face.id}
              {...handToBoard(hold)}
            >
              <Picture svg={tilePicture(face, turn)} />
              <span>
                {face.id} {isUsed && <small>in use</small>}
              </span>
            </button>
          );
        })}
      </div>
    </section>
  );
}
