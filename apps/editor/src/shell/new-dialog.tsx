import { useSignal } from '@preact/signals';
import {
  type Edition,
  editions,
  idFor,
  type Naming,
  type Surroundings,
  surroundingsIn,
} from '@shamble/packs/templates';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { files, workspace } from '../document/files.ts';
import { library, site } from '../document/library.ts';
import { openShipped } from '../storage/address.ts';
import { startDraft } from '../storage/autosave.ts';
import { ImportDialog } from '../transfer/import-dialog.tsx';
import { pickFiles } from '../transfer/incoming.tsx';
import { Choice, closeDialog, Dialog, openDialog } from '../ui/dialog.tsx';
import { Select } from '../ui/select.tsx';
import { labelFor } from '../ui/wording.ts';
import { addFile, admitEdition } from './pack-files.ts';
import { freeNaming, loneFile, type Starter, starterPack, starters } from './starters.ts';

const EDITIONS = editions.map((value) => ({
  value,
  label: library.get(value)?.manifest.title ?? value,
}));

const SHIPPED = [...library.values()].flatMap(({ manifest, files }) =>
  files.map(({ path, content }) => ({
    value: `${manifest.id}/${path}`,
    label: `${labelFor(content.kind)}: ${'title' in content ? content.title : path}`,
    group: manifest.title,
  })),
);

function Elsewhere(): VNode {
  const open = (address: string): void => {
    if (openShipped(address)) closeDialog();
  };
  return (
    <>
      <h3>Or start from what exists</h3>
      <div class="choices">
        <Choice
          title="Open a file"
          detail="YAML, a zipped pack, or a list of cards."
          onClick={pickFiles}
        />
        <Choice
          title="Import a deck"
          detail="Paste a list from another tool."
          onClick={() => openDialog(<ImportDialog />)}
        />
      </div>
      <Select
        class="recipe-menu"
        label="A file of this site"
        options={[{ value: '', label: 'A mission, deck or other file of this site…' }, ...SHIPPED]}
        value=""
        onPick={open}
      />
    </>
  );
}

function openPack(edition?: Edition): Surroundings {
  return surroundingsIn(workspace.lint('pack.yaml', { quick: true }), edition);
}

function editionOr(game: string | undefined): Edition {
  return editions.find((own) => own === game) ?? editions[0];
}

function joinPack(starter: Starter, wanted: Naming, edition: Edition): void {
  if (!starter.isCardGame) admitEdition(edition);
  const named = freeNaming(wanted, files.peek().values());
  const text = starter.text(named, edition, openPack(edition).missions);
  addFile(`${starter.folder}/${named.id}.yaml`, text);
}

/** With `inPack`, the new file joins the open pack. Otherwise it starts a draft. */
export function NewDialog({ inPack = false }: { inPack?: boolean }): VNode {
  const typed = useSignal('');
  const edition = useSignal(
    useMemo(() => editionOr(inPack ? openPack().game : undefined), [inPack]),
  );
  const naming = (fallback: string): Naming => {
    const title = typed.value.trim() || fallback;
    return { title, id: idFor(title) ?? 'untitled' };
  };
  const start = (starter: Starter): void => {
    const named = naming(starter.name);
    closeDialog();
    if (inPack) joinPack(starter, named, edition.value);
    else startDraft(loneFile(starter, named, edition.value));
  };
  const startPack = (): void => {
    closeDialog();
    startDraft(starterPack(naming('My Pack'), edition.value));
  };
  return (
    <Dialog title={inPack ? 'Add a file to the pack' : 'What will you make?'}>
      <div class="row">
        <input
          type="text"
          class="grow"
          aria-label="Title"
          placeholder="Its title (you can change it later)"
          value={typed}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
        />
        <Select
          label="Edition"
          options={EDITIONS}
          value={edition.value}
          onPick={(picked) => {
            edition.value = editionOr(picked);
          }}
        />
      </div>
      <div class="choices">
        {starters.map((starter) => (
          <Choice
            key={starter.title}
            title={starter.title}
            detail={starter.detail}
            onClick={() => start(starter)}
          />
        ))}
        {!inPack && (
          <Choice
            title="Pack"
            detail="Missions, decks and tiles, checked as a whole."
            onClick={startPack}
          />
        )}
      </div>
      {!inPack && <Elsewhere />}
      {!inPack && (
        <p class="hint">
          New here?{' '}
          <a href={`${site}guide/first-mission/`} target="_blank" rel="noopener">
            Your first mission
          </a>{' '}
          takes about ten minutes.
        </p>
      )}
    </Dialog>
  );
}
