import {
  CircleHelp,
  Download,
  FilePen,
  FilePlus,
  FileX,
  FolderOpen,
  History,
  Link,
  Moon,
  Plus,
  Sun,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { activePath, files } from '../document/files.ts';
import { site } from '../document/library.ts';
import { failure, flush, isDirty, stored } from '../storage/autosave.ts';
import { DraftsDialog } from '../storage/drafts-dialog.tsx';
import { downloadDraft } from '../transfer/download.ts';
import { ExportDialog } from '../transfer/export-dialog.tsx';
import { pickFiles } from '../transfer/incoming.tsx';
import { ShareDialog } from '../transfer/share-dialog.tsx';
import { Button, IconButton } from '../ui/buttons.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Select } from '../ui/select.tsx';
import { theme, toggleTheme } from '../ui/theme.ts';
import { NewDialog } from './new-dialog.tsx';
import { deleteOpenFile, renameOpenFile } from './pack-files.ts';

function showDrafts(): void {
  flush();
  openDialog(<DraftsDialog />);
}

function saveState(): string {
  if (failure.value) return 'Not saved';
  if (isDirty.value) return 'Saving…';
  return stored.value ? 'Saved' : 'Unchanged';
}

function FileMenu(): VNode {
  const options = [...files.value.keys()].sort().map((path) => {
    const cut = path.lastIndexOf('/');
    return {
      value: path,
      label: path.slice(cut + 1),
      group: cut < 0 ? undefined : path.slice(0, cut),
    };
  });
  return (
    <div class="file-menu">
      <Select
        label="File"
        options={options}
        value={activePath.value}
        onPick={(path) => {
          activePath.value = path;
        }}
      />
      <IconButton icon={FilePen} label="Rename this file" onClick={renameOpenFile} />
      {files.value.has('pack.yaml') && (
        <IconButton
          icon={FilePlus}
          label="Add a file to the pack"
          onClick={() => openDialog(<NewDialog inPack />)}
        />
      )}
      {options.length > 1 && (
        <IconButton icon={FileX} label="Delete this file" onClick={deleteOpenFile} />
      )}
      <span class="hint save-state">{saveState()}</span>
    </div>
  );
}

export function Header(): VNode {
  return (
    <header class="masthead">
      <h1>
        <a href={site}>
          <img src="favicon.svg" alt="" width={30} height={30} />
          <span>Shamble</span>
        </a>{' '}
        <small>Editor</small>
      </h1>
      <FileMenu />
      <nav aria-label="Draft">
        <Button icon={Plus} onClick={() => openDialog(<NewDialog />)}>
          New
        </Button>
        <Button icon={FolderOpen} onClick={pickFiles}>
          Open
        </Button>
        <Button icon={History} onClick={showDrafts}>
          Drafts
        </Button>
        <Button icon={Link} onClick={() => openDialog(<ShareDialog />)}>
          Share
        </Button>
        <Button primary icon={Download} onClick={() => openDialog(<ExportDialog />)}>
          Export
        </Button>
        <a
          class="icon-button"
          href={`${site}guide/`}
          target="_blank"
          rel="noopener"
          title="The author's guide"
          aria-label="The author's guide"
        >
          <CircleHelp size={17} />
        </a>
        <IconButton
          icon={theme.value === 'dark' ? Sun : Moon}
          label={theme.value === 'dark' ? 'Light theme' : 'Dark theme'}
          onClick={toggleTheme}
        />
      </nav>
      {failure.value && (
        <p class="stale-note unsaved" role="alert">
          <span>
            <b>Your changes are not saved.</b> {failure.value}
          </span>
          <button type="button" class="button small" onClick={downloadDraft}>
            Download the draft
          </button>
          <button type="button" class="button small" onClick={showDrafts}>
            Delete old drafts
          </button>
        </p>
      )}
    </header>
  );
}
