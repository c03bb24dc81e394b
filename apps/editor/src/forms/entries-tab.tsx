// The tab of a file that is a list of definitions: tiles, skills, survivors or zombies.

import type { ContentKind } from '@shamble/schema';
import { valueAt } from '@shamble/schema/internal';
import { Plus, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { tilePicture } from '../board/tile-palette.tsx';
import { kind, sound, source } from '../document/analysis.ts';
import { edit, select, selection } from '../document/editing.ts';
import { freshId } from '../edits/schema-walk.ts';
import { insertItem, removeValue, setValue } from '../edits/yaml-edits.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Picture } from '../ui/picture.tsx';
import { FacePreview } from './face-preview.tsx';
import { FormFor } from './form.tsx';

function listKeyOf(own: ContentKind | undefined): string | undefined {
  if (own === 'tiles') return 'faces';
  return own === 'skills' || own === 'survivors' || own === 'zombies' ? own : undefined;
}

export function EntriesTab(): VNode {
  const key = listKeyOf(kind.value.latest) ?? '';
  const data = source.value?.data;
  const written = valueAt(data, [key]);
  const entries: unknown[] = Array.isArray(written) ? written : [];
  const [list, chosen] = selection.value.path;
  const index = list === key && typeof chosen === 'number' && chosen < entries.length ? chosen : 0;
  const content = sound.value.latest?.content;
  const faces = content?.kind === 'tiles' ? content.faces : [];
  const nameOf = (entry: unknown): string =>
    String(valueAt(entry, ['name']) ?? valueAt(entry, ['id']));
  const copyPath = [key, entries.length];
  const copy = (text: string): string =>
    setValue(insertItem(text, [key], entries[index]), [...copyPath, 'id'], freshId(data, 'copy'));
  return (
    <div class="split">
      <div class={`stage padded ${faces.length > 0 ? 'tile-grid large' : 'choices'}`}>
        {faces[index] && <FacePreview face={faces[index]} />}
        {entries.map((entry, at) => (
          <button
            key={at}
            type="button"
            class={faces[at] ? 'tile' : 'choice'}
            aria-pressed={at === index}
            onClick={() => select([key, at])}
          >
            {faces[at] && <Picture svg={tilePicture(faces[at], 0)} />}
            <strong>{nameOf(entry)}</strong>
          </button>
        ))}
      </div>
      {entries.length > 0 && (
        <aside class="inspector" aria-label="Inspector">
          <header class="panel-head">
            <h2>{nameOf(entries[index])}</h2>
            <Button icon={Plus} onClick={() => edit(copy, copyPath)}>
              Copy
            </Button>
            <IconButton
              icon={Trash2}
              label="Remove it"
              onClick={() => edit((text) => removeValue(text, [key, index]), [])}
            />
          </header>
          <FormFor key={index} path={[key, index]} />
        </aside>
      )}
    </div>
  );
}
