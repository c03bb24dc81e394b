import { roleOf } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import { strFromU8 } from 'fflate';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isAsset, isYaml } from '../draft/contents.ts';
import type { DraftFile } from '../draft/draft-file.ts';
import { EncodingPicker } from '../transfer/encoding-picker.tsx';
import { Button } from '../ui/buttons.tsx';
import { layout } from './layout.ts';

function StoredPicture({ path, bytes }: { path: string; bytes: Uint8Array }): VNode {
  const type = /\.svg$/i.test(path) ? 'image/svg+xml' : 'image/*';
  // Not a blob: opened in a tab of its own, an SVG's scripts would run as the editor.
  const url = useMemo(() => `data:${type};base64,${btoa(strFromU8(bytes, true))}`, [bytes]);
  return <img class="stored-picture" src={url} alt={path} />;
}

/** The workbench of a file that has no tabs: a picture, a font, a page of rules or a broken text. */
export function OtherFile({ file }: { file: DraftFile }): VNode {
  const { path, data } = file;
  if (typeof data !== 'string' && !isAsset(path))
    return (
      <div class="sheet">
        <EncodingPicker bytes={data} onPick={(text) => file.draft.write([[path, text]])} />
      </div>
    );
  if (typeof data !== 'string')
    return (
      <div class="empty">
        {roleOf(path) === 'picture' && <StoredPicture path={path} bytes={data} />}
        <p>
          {counted(data.length, 'byte')}. The pack's files can name it as <code>{path}</code>.
        </p>
      </div>
    );
  return (
    <p class="empty">
      {isYaml(path)
        ? 'There is nothing to draw: the text does not say what kind of Shamble file it is.'
        : 'This file is edited as text.'}{' '}
      {layout.sideOf(file) !== 'text' && (
        <Button onClick={() => layout.showSide(file, 'text')}>Show the text</Button>
      )}
    </p>
  );
}
