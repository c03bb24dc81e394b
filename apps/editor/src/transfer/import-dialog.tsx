import { useComputed, useSignal } from '@preact/signals';
import { gamesOf, ImportError, type Imported, importDeck } from '@shamble/convert';
import type { FileEntry } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { mergeDecks } from '../deck/merging.ts';
import { dataOf, loneFile } from '../draft/contents.ts';
import type { Draft } from '../draft/draft.ts';
import { library } from '../draft/library.ts';
import { addToPack } from '../pack/add-dialogs.tsx';
import { startDraft } from '../storage/opening.ts';
import { Button } from '../ui/buttons.tsx';
import { closeDialog, Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/select.tsx';
import { labelFor } from '../ui/wording.ts';
import { EncodingPicker } from './encoding-picker.tsx';
import { ImportFailure, ImportNotes } from './import-notes.tsx';

const GAMES = [
  { value: '', label: 'Work out the game' },
  ...gamesOf(library).map((value) => ({
    value,
    label: library.get(value)?.manifest.title ?? labelFor(value),
  })),
];

function tryImport(
  text: string,
  game: string,
  fileName: string | undefined,
): Imported | ImportError {
  try {
    return importDeck(text, { library, game: game || undefined, fileName });
  } catch (error) {
    if (error instanceof ImportError) return error;
    throw error;
  }
}

function Outcome({ draft, imported }: { draft: Draft; imported: Imported }): VNode {
  const { deck, yaml, report } = imported;
  const bundle = loneFile(`${deck.id}.yaml`, yaml);
  const open = draft.open.sound.value.latest?.content;
  const finish = (action: () => void) => (): void => {
    closeDialog();
    action();
  };
  const piles = Object.entries(report.piles).map(
    ([pile, cards]) => `${counted(cards, 'card')} in ${pile}`,
  );
  return (
    <>
      <p role="status">
        <b>A deck of type {deck.type}:</b> {piles.join(', ')}.
      </p>
      <ImportNotes skipped={report.skipped} notes={report.notes} />
      <div class="row">
        <Button primary onClick={finish(() => startDraft(bundle))}>
          Open as a new deck
        </Button>
        {open?.kind === 'deck' && open.type === deck.type && (
          <Button onClick={finish(() => draft.open.edit((text) => mergeDecks(text, yaml)))}>
            Add to the open deck
          </Button>
        )}
        {draft.isPack && (
          <Button onClick={() => addToPack(draft, bundle)}>Add to the open pack</Button>
        )}
      </div>
    </>
  );
}

interface ImportProps {
  readonly draft: Draft;
  /** What was pasted. */
  readonly list?: string;
  /** What was picked or dropped. */
  readonly file?: FileEntry;
}

export function ImportDialog({ draft, list = '', file }: ImportProps): VNode {
  const text = useSignal(file ? dataOf(file) : list);
  const game = useSignal('');
  const result = useComputed(() =>
    typeof text.value === 'string' && text.value.trim()
      ? tryImport(text.value, game.value, file?.path)
      : undefined,
  ).value;
  if (typeof text.value !== 'string')
    return (
      <Dialog title="Import a deck">
        <EncodingPicker bytes={text.value} onPick={(decoded) => (text.value = decoded)} />
      </Dialog>
    );
  return (
    <Dialog title="Import a deck">
      <p class="hint">
        Paste a list or cells of a spreadsheet, or drop a file: a Magic list, CSV, Dvorak wiki text,
        LackeyCCG and more.
      </p>
      <textarea
        class="list"
        rows={8}
        aria-label="The list of cards"
        placeholder="4 Zombie"
        value={text.value}
        onInput={({ currentTarget }) => {
          text.value = currentTarget.value;
        }}
      />
      <Select
        label="Game"
        options={GAMES}
        value={game.value}
        onPick={(picked) => {
          game.value = picked;
        }}
      />
      {result instanceof ImportError ? (
        <ImportFailure error={result} />
      ) : (
        result && <Outcome draft={draft} imported={result} />
      )}
    </Dialog>
  );
}
