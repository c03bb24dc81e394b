import { type Cell, makePlacement, type Path, parsePlacement } from '@shamble/schema';
import { valueAt } from '@shamble/schema/internal';
import { RotateCw, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { source } from '../document/analysis.ts';
import { edit, selection } from '../document/editing.ts';
import { entryAround } from '../edits/things.ts';
import { insertColumn, insertRow, pathOfSlot, slotOfPath } from '../edits/tiles.ts';
import { setValue } from '../edits/yaml-edits.ts';
import { FormFor } from '../forms/form.tsx';
import { RoutePanel } from '../route/route-panel.tsx';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Select } from '../ui/select.tsx';
import type { DrawnBoard } from './board-state.ts';
import { editTiles, remove, turn } from './gestures.ts';
import { TilePalette } from './tile-palette.tsx';
import { routeTool, tileTool, tool, toolFor } from './tools.ts';

const KEYS = {
  Arrows: 'Aim at a cell',
  Enter: 'Use the tool, or select the next thing there',
  'Shift + arrows': 'Move the selected thing',
  R: 'Turn a tile or a door',
  Delete: 'Remove the selected thing',
  '+ − 0': 'Zoom; Ctrl + arrows pans',
  Esc: 'Put the tool down',
};

function TileForm({ drawn, slot }: { drawn: DrawnBoard; slot: Cell }): VNode {
  const path = pathOfSlot(slot);
  const placement = parsePlacement(String(valueAt(source.value?.data, path)));
  const faces = [...drawn.catalog.tiles.values()].map(({ id }) => ({ value: id, label: id }));
  const swap = (face: string): void =>
    edit((text) => setValue(text, path, makePlacement({ face, turn: placement?.turn ?? 0 })), path);
  return (
    <section class="tile-form" aria-label="Selected tile">
      <header class="panel-head">
        <h2>Tile</h2>
        <Select label="Face" options={faces} value={placement?.face ?? 'empty'} onPick={swap} />
        <IconButton icon={RotateCw} label="Turn the tile" onClick={() => turn(drawn, path)} />
        <IconButton icon={Trash2} label="Remove the tile" onClick={() => remove(drawn, path)} />
      </header>
      <div class="row">
        <Button onClick={() => editTiles((text) => insertRow(text, slot.row, drawn.size), [])}>
          New row above
        </Button>
        <Button
          onClick={() => editTiles((text) => insertColumn(text, slot.column, drawn.size), [])}
        >
          New column left
        </Button>
      </div>
    </section>
  );
}

function ThingForm({ drawn, entry }: { drawn: DrawnBoard; entry: Path }): VNode {
  const name = toolFor(entry)?.name ?? 'Thing';
  return (
    <section aria-label={`Selected ${name.toLowerCase()}`}>
      <header class="panel-head">
        <h2>{name}</h2>
        <IconButton
          icon={Trash2}
          label="Remove it"
          onClick={() => remove(drawn, selection.value.path)}
        />
      </header>
      <FormFor path={entry} />
    </section>
  );
}

function Help(): VNode {
  return (
    <section>
      <header class="panel-head">
        <h2>Build the board</h2>
      </header>
      <ol class="steps">
        <li>
          Lay <b>Tiles</b>, and click walls to add doors.
        </li>
        <li>
          Place the <b>Start</b>, an <b>Exit</b>, <b>Spawn</b> zones and <b>Objectives</b>.
        </li>
        <li>
          Say what wins under <b>Goals and rules</b>.
        </li>
        <li>
          <b>Play</b> it, and ask <b>How hard is it?</b>
        </li>
        <li>
          <b>Export</b> the mission sheet.
        </li>
      </ol>
      <details>
        <summary>Keys on the board</summary>
        <dl class="keys">
          {Object.entries(KEYS).map(([key, meaning]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </details>
    </section>
  );
}

export function Inspector({ drawn }: { drawn: DrawnBoard }): VNode {
  const around = entryAround(selection.value.path);
  const entry = around && source.value?.node(around) ? around : undefined;
  const slot = entry && slotOfPath(entry);
  const isLaying = tool.value === tileTool;
  if (tool.value === routeTool)
    return (
      <aside class="inspector" aria-label="Inspector">
        <RoutePanel />
      </aside>
    );
  return (
    <aside class="inspector" aria-label="Inspector">
      {isLaying && <TilePalette drawn={drawn} />}
      {slot && <TileForm drawn={drawn} slot={slot} />}
      {!isLaying && entry && !slot && <ThingForm key={entry.join()} drawn={drawn} entry={entry} />}
      {!isLaying && !entry && <Help />}
      {!isLaying && !entry && <RoutePanel />}
    </aside>
  );
}
