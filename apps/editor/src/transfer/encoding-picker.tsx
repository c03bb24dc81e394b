import { codePages } from '@shamble/convert';
import { decodeText } from '@shamble/schema';
import type { VNode } from 'preact';
import { Choice } from '../ui/dialog.tsx';

const SAMPLE_LENGTH = 90;

/** The lines that are not plain ASCII, which are those that tell one encoding from another. */
function sampleOf(text: string): string {
  const lines = text.split(/\r?\n|\r/).filter((line) => /[^\p{ASCII}]/u.test(line));
  return lines.join(' … ').slice(0, SAMPLE_LENGTH);
}

/** Nothing in a file tells its code page, so the author picks the one in which it reads right. */
export function EncodingPicker({
  bytes,
  onPick,
}: {
  bytes: Uint8Array;
  onPick: (text: string) => void;
}): VNode {
  return (
    <section aria-label="Encoding">
      <p role="alert">
        This file's encoding is not UTF-8. Pick the one in which its words read right.
      </p>
      <div class="choices">
        {Object.entries({ ...codePages, 'utf-8': 'UTF-8, with what is unreadable marked' }).map(
          ([encoding, name]) => {
            const { text } = decodeText(bytes, encoding);
            return (
              <Choice
                key={encoding}
                title={name}
                detail={sampleOf(text)}
                onClick={() => onPick(text)}
              />
            );
          },
        )}
      </div>
    </section>
  );
}
