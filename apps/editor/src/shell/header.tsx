import type { VNode } from 'preact';
import { CommandButton } from '../commands/command-button.tsx';
import { draftCommands } from '../commands/draft-commands.tsx';
import { baseName } from '../draft/contents.ts';
import type { Draft } from '../draft/draft.ts';
import { site } from '../draft/library.ts';
import { Select } from '../ui/select.tsx';

function saveState({ autosave, unwritten, folder }: Draft): string {
  if (autosave.failure.value) return 'Not saved';
  if (unwritten.value) return 'Not saved yet';
  if (autosave.isDirty) return 'Saving…';
  if (folder.value)
    return folder.value.unsaved.length > 0
      ? 'Saved here, not in the folder'
      : 'Saved in the folder';
  return autosave.id.value ? 'Saved' : 'Unchanged';
}

function SaveState({ draft }: { draft: Draft }): VNode {
  return <span class="hint save-state">{saveState(draft)}</span>;
}

function FileMenu({ draft }: { draft: Draft }): VNode {
  const options = [...draft.files.keys()].sort().map((path) => ({
    value: path,
    label: baseName(path),
    group: /^(.*)\//.exec(path)?.[1],
  }));
  return (
    <Select
      label="File"
      options={options}
      value={draft.open.path}
      onPick={(path) => draft.show(path)}
    />
  );
}

export function Header({ draft }: { draft: Draft }): VNode {
  const all = draftCommands(draft);
  return (
    <header class="masthead">
      <h1>
        <a href={site}>
          <img src="favicon.svg" alt="" width={30} height={30} />
          <span>Shamble</span>
        </a>{' '}
        <small>Editor</small>
      </h1>
      <div class="file-menu">
        <FileMenu draft={draft} />
        <span class="roomy-only">
          <CommandButton look="icon" command={all.rename} />
          <CommandButton look="icon" command={draft.isPack ? all.addFile : all.addToPack} />
          {draft.files.size > 1 && <CommandButton look="icon" command={all.remove} />}
        </span>
        <SaveState draft={draft} />
      </div>
      <nav aria-label="Draft">
        <span class="roomy-only">
          <CommandButton command={all.new} />
          <CommandButton command={all.open} />
          {draft.folder.value && <CommandButton command={all.save} />}
          <CommandButton command={all.drafts} />
          <CommandButton command={all.share} />
        </span>
        <CommandButton look="primary" command={all.export} />
        <CommandButton look="icon" command={all.palette} />
        <span class="roomy-only">
          <CommandButton look="icon" command={all.guide} />
          <CommandButton look="icon" command={all.theme} />
        </span>
      </nav>
    </header>
  );
}
