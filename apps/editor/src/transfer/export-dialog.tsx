import { useSignal } from '@preact/signals';
import type { CardSheetOptions } from '@shamble/render/print';
import { listOf } from '@shamble/schema';
import { messageOf, valueAt } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { sound, source } from '../document/analysis.ts';
import { activePath, files } from '../document/files.ts';
import { library } from '../document/library.ts';
import { insertItem } from '../edits/yaml-edits.ts';
import { Choice, Dialog } from '../ui/dialog.tsx';
import { Select } from '../ui/select.tsx';
import { baseName, download, downloadFile, downloadPack, packId } from './download.ts';
import { deckExports, type Export, missionExports, tileExports } from './exports.ts';

const PAPERS = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
];
const SIZES = [
  { value: 'poker', label: 'Poker cards' },
  { value: 'mini', label: 'Mini cards' },
];
const SWITCHES = [
  ['backs', 'Backs'],
  ['cutMarks', 'Cut marks'],
  ['bleed', 'Bleed'],
] as const;

function printable(): Export[] {
  const { latest, stale } = sound.value;
  if (!latest || stale) return [];
  const { content, catalog } = latest;
  if (content.kind === 'mission') return missionExports(content, catalog);
  if (content.kind === 'tiles') return tileExports(content);
  return content.kind === 'deck' ? deckExports(content, catalog) : [];
}

/** A file of one of the site's packs works outside it once it names that pack. */
function aloneExport(): Export[] {
  const [pack, yaml] = [packId(), source.value];
  const isNamed = listOf(valueAt(yaml?.data, ['uses'])).includes(pack);
  if (!pack || !yaml || !library.has(pack) || isNamed || activePath.value === 'pack.yaml')
    return [];
  const make: Export['make'] = async () => ({
    name: baseName(activePath.value),
    data: insertItem(yaml.text.replace(/\r\n/g, '\n'), ['uses'], pack),
  });
  return [
    {
      title: 'This file, to stand alone',
      detail: `With ${pack} among the packs that it uses.`,
      make,
    },
  ];
}

function PrintOptions({
  options,
  onChange,
}: {
  options: CardSheetOptions;
  onChange: (change: CardSheetOptions) => void;
}): VNode {
  const isDeck = sound.value.latest?.content.kind === 'deck';
  return (
    <div class="row">
      <Select
        label="Paper"
        options={PAPERS}
        value={options.paper ?? 'a4'}
        onPick={(paper) => onChange({ paper: paper === 'a4' ? 'a4' : 'letter' })}
      />
      {isDeck && (
        <Select
          label="Card size"
          options={SIZES}
          value={options.size ?? 'poker'}
          onPick={(size) => onChange({ size: size === 'mini' ? 'mini' : 'poker' })}
        />
      )}
      {isDeck &&
        SWITCHES.map(([key, label]) => (
          <label key={key}>
            <input
              type="checkbox"
              checked={options[key] === true}
              onChange={({ currentTarget }) => onChange({ [key]: currentTarget.checked })}
            />{' '}
            {label}
          </label>
        ))}
    </div>
  );
}

export function ExportDialog(): VNode {
  const options = useSignal<CardSheetOptions>({ cutMarks: true });
  const progress = useSignal<readonly string[]>([]);
  const run = async ({ title, make }: Export): Promise<void> => {
    progress.value = [`${title}: working…`];
    try {
      const { name, data, warnings = [] } = await make(options.value);
      download(name, data);
      progress.value = [`Saved ${name}.`, ...warnings];
    } catch (error) {
      progress.value = [`${title} could not be made: ${messageOf(error)}`];
    }
  };
  const choice = (own: Export): VNode => (
    <Choice key={own.title} title={own.title} detail={own.detail} onClick={() => run(own)} />
  );
  const prints = printable();
  return (
    <Dialog title="Export">
      {sound.value.stale && (
        <p class="hint">Printing needs a file without errors. It can be saved as it is.</p>
      )}
      {prints.length > 0 && (
        <>
          <header class="panel-head">
            <h3>Print and post</h3>
            <PrintOptions
              options={options.value}
              onChange={(change) => {
                options.value = { ...options.value, ...change };
              }}
            />
          </header>
          <div class="choices">{prints.map(choice)}</div>
        </>
      )}
      <h3>Save to your device</h3>
      <div class="choices">
        <Choice title="This file" detail={baseName(activePath.value)} onClick={downloadFile} />
        {aloneExport().map(choice)}
        {files.value.size > 1 && (
          <Choice
            title="The whole pack"
            detail={`A zip of its ${files.value.size} files.`}
            onClick={downloadPack}
          />
        )}
      </div>
      <div role="status">
        {progress.value.map((line) => (
          <p key={line} class="hint">
            {line}
          </p>
        ))}
      </div>
    </Dialog>
  );
}
