import { useSignal } from '@preact/signals';
import { artPacksIn } from '@shamble/render';
import type { FileEntry } from '@shamble/schema';
import { counted, messageOf } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pickFiles } from '../transfer/reading.ts';
import { Button } from '../ui/buttons.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { addArt, heldArt, removeArt } from './held-art.ts';

/** `files` are art packs that were opened or dropped. */
export function ArtDialog({ files = [] }: { files?: readonly FileEntry[] }): VNode {
  const notes = useSignal<readonly string[]>([]);
  const report = async (work: Promise<readonly string[]>): Promise<void> => {
    notes.value = await work.catch((error: unknown) => [messageOf(error)]);
  };
  const add = (zips: readonly FileEntry[]): unknown => zips.length > 0 && report(addArt(zips));
  useEffect(() => void add(files), []);
  return (
    <Dialog title="Artwork">
      <p>
        If you hold art packs of the Zombicide Map Editor, load their zips here. Boards then show
        the real tiles and tokens, on screen and in what you export.
      </p>
      <p class="hint">
        The art stays in this browser, and never goes into a link or a pack. Its licence is for
        non-commercial use.
      </p>
      {artPacksIn(heldArt.value).map(({ folder, title, pictures }) => (
        <div key={folder} class="row">
          <span>
            <b>{title}</b>: {counted(pictures, 'picture')}
          </span>
          <Button small onClick={() => report(removeArt(folder).then(() => []))}>
            Remove {title}
          </Button>
        </div>
      ))}
      <div class="row">
        <Button primary onClick={async () => add(await pickFiles())}>
          Load art packs
        </Button>
      </div>
      <div role="status">
        {notes.value.map((note) => (
          <p key={note} class="refusal">
            {note}
          </p>
        ))}
      </div>
    </Dialog>
  );
}
