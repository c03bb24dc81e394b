import { untracked } from '@preact/signals';
import { lintText } from '@shamble/lint';
import type { Content, Library } from '@shamble/schema';
import { messageOf } from '@shamble/schema/internal';
import type { DraftFile } from '../../draft/draft-file.ts';
import { pickFiles } from '../../transfer/reading.ts';
import { notify } from '../../ui/notices.tsx';

const SAVE_EVERY_MS = 400;

/**
 * Keeps a game with its file. `changes` reads whatever tells of a change, and `snapshot`, which
 * takes time, is called only a few times a second and when the page closes.
 */
export function keepGame(file: DraftFile, changes: () => unknown, snapshot: () => unknown): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isFirst = true;
  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    file.keep({ game: untracked(snapshot) });
  };
  file.draft.watch(() => {
    changes();
    if (!isFirst) timer ??= setTimeout(save, SAVE_EVERY_MS);
    isFirst = false;
    return undefined;
  });
  file.draft.onSettle(save);
}

/** Asks for a saved game or campaign, which must pass the validator as it must for the command. */
export async function pickSave<Kind extends 'replay' | 'progress'>(
  kind: Kind,
  library: Library,
  open: (content: Extract<Content, { kind: Kind }>) => void,
): Promise<void> {
  const [picked] = await pickFiles(false);
  if (!picked) return;
  try {
    const { content, diagnostics } = lintText(picked.bytes, { builtIn: library, quick: true });
    const error = diagnostics.find(({ severity }) => severity === 'error');
    if (error) throw new Error(`Line ${error.line}: ${error.message}`);
    if (content?.kind !== kind)
      throw new Error(`It is not a saved ${kind === 'replay' ? 'game' : 'campaign'}.`);
    open(content as Extract<Content, { kind: Kind }>);
  } catch (error) {
    notify(`${picked.path} cannot be opened. ${messageOf(error)}`, 'warning');
  }
}
