import { useComputed, useSignal } from '@preact/signals';
import { gamesOf, ImportError, type Imported, importDeck, type Skipped } from '@shamble/convert';
import { counted, valueAt } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { sound } from '../document/analysis.ts';
import { edit } from '../document/editing.ts';
import { files } from '../document/files.ts';
import { library } from '../document/library.ts';
import { insertItem, parse } from '../edits/yaml-edits.ts';
import { addFile } from '../shell/pack-files.ts';
import { startDraft } from '../storage/autosave.ts';
import { Button } from '../ui/buttons.tsx';
import { closeDialog, Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/select.tsx';
import { labelFor } from '../ui/wording.ts';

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

function addCards({ yaml }: Imported): void {
  const cards = valueAt(parse(yaml).data, ['cards']);
  if (Array.isArray(cards))
    edit((text) => cards.reduce((result, card) => insertItem(result, ['cards'], card), text));
}

function SkippedLines({ lines }: { lines: readonly Skipped[] }): VNode {
  return (
    <>
      {lines.map(({ line, text, reason }) => (
        <li key={`${line}${text}`}>
          Line {line} is left out ({reason}): <code>{text}</code>
        </li>
      ))}
    </>
  );
}

function Outcome({ imported }: { imported: Imported }): VNode {
  const { deck, yaml, report } = imported;
  const name = `${deck.id}.yaml`;
  const open = sound.value.latest?.content;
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
      <ul class="import-notes">
        <SkippedLines lines={report.skipped} />
        {report.notes.map(({ line, message }) => (
          <li key={`${line}${message}`}>
            {line ? `Line ${line}` : 'Note'}: {message}
          </li>
        ))}
      </ul>
      <div class="row">
        <Button
          primary
          onClick={finish(() => startDraft({ files: new Map([[name, yaml]]), active: name }))}
        >
          Open as a new deck
        </Button>
        {open?.kind === 'deck' && open.type === deck.type && (
          <Button onClick={finish(() => addCards(imported))}>Add to the open deck</Button>
        )}
        {files.value.has('pack.yaml') && (
          <Button onClick={finish(() => addFile(`decks/${name}`, yaml))}>
            Add to the open pack
          </Button>
        )}
      </div>
    </>
  );
}

export function ImportDialog({ list = '', fileName }: { list?: string; fileName?: string }): VNode {
  const text = useSignal(list);
  const game = useSignal('');
  const result = useComputed(() =>
    text.value.trim() ? tryImport(text.value, game.value, fileName) : undefined,
  ).value;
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
        value={text}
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
        <ul class="import-notes" role="alert">
          <li>{result.message}</li>
          <SkippedLines lines={result.skipped} />
        </ul>
      ) : (
        result && <Outcome imported={result} />
      )}
    </Dialog>
  );
}
