import { useSignal } from '@preact/signals';
import { NOWHERE, zoneOfCell } from '@shamble/engine';
import { type BoardScene, boxOfZone, cellAtPoint } from '@shamble/render';
import { makeCell, type Namespace } from '@shamble/schema';
import { isWithin } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import type { DraftFile } from '../draft/draft-file.ts';
import { Button } from '../ui/buttons.tsx';
import { closeDialog, Dialog, openDialog } from '../ui/dialog.tsx';
import { BoardEditor } from './board-editor.ts';
import { boxOfThing } from './guides.tsx';
import { type Piece, piecesIn } from './pieces.ts';
import type { Hit } from './pointers.ts';
import { Viewport } from './viewport.tsx';

/** A piece, or the address of a cell. */
export type Picked = Piece | string;

interface PickerProps {
  readonly file: DraftFile;
  readonly title: string;
  readonly wanted: readonly Namespace[];
  readonly onPick: (picked: Picked) => void;
}

function Picker({
  file,
  title,
  wanted,
  onPick,
  scene,
}: PickerProps & { scene: BoardScene }): VNode {
  const pieces = piecesIn(file.written).filter(({ namespace }) => wanted.includes(namespace));
  const aimed = useSignal<Picked | undefined>(undefined);
  const { geometry } = scene;
  const pickedAt = ({ point, path }: Hit): Picked | undefined => {
    const cell = cellAtPoint(point);
    const zone = zoneOfCell(geometry, cell);
    const hit = pieces.find((piece) => path && isWithin(path, piece.path));
    if (hit || zone === NOWHERE) return hit;
    if (wanted.includes('cell')) return makeCell(cell);
    const inZone = scene.pieces.filter((drawn) => drawn.zone === zone);
    return pieces.find((piece) =>
      inZone.some((drawn) => drawn.path && isWithin(drawn.path, piece.path)),
    );
  };
  const pick = (picked: Picked | undefined): void => {
    if (picked === undefined) return;
    closeDialog();
    onPick(picked);
  };
  const now = aimed.value;
  const aimedZone =
    typeof now === 'string' &&
    geometry.zones.find(({ cells }) => cells.some((cell) => makeCell(cell) === now));
  return (
    <Dialog title={title}>
      <div class="picker stage">
        <Viewport
          scene={scene}
          label="The board to pick from"
          onTap={(hit) => pick(pickedAt(hit))}
          onHover={(hit) => (aimed.value = hit && pickedAt(hit))}
        >
          {pieces.map(({ path }) => {
            const box = boxOfThing(scene, path);
            const isAimed = typeof now === 'object' && now.path.join() === path.join();
            return (
              box && (
                <rect key={path.join()} class={isAimed ? 'aim' : 'candidate'} {...box} rx={8} />
              )
            );
          })}
          {aimedZone && <rect class="aim" {...boxOfZone(geometry, aimedZone.id)} rx={8} />}
        </Viewport>
      </div>
      <div class="row">
        {pieces.map((piece) => (
          <span
            key={piece.path.join()}
            onPointerEnter={() => (aimed.value = piece)}
            onFocusIn={() => (aimed.value = piece)}
          >
            <Button onClick={() => pick(piece)}>{piece.label}</Button>
          </span>
        ))}
      </div>
    </Dialog>
  );
}

/** Has the author point at a piece or a zone on the board. */
export function pickOnBoard(props: PickerProps): void {
  const scene = props.file.part(BoardEditor).board.value.latest?.scene;
  if (scene) openDialog(<Picker key={props} {...props} scene={scene} />);
}
