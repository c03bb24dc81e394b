// The names that a form offers where the schema refers to something.
import { computed } from '@preact/signals';
import { NOWHERE } from '@shamble/engine';
import {
  type Annotations,
  type Catalog,
  contentsOf,
  type Library,
  makeCell,
  type Namespace,
} from '@shamble/schema';
import { board } from '../board/board-state.ts';
import { report, sound, source } from '../document/analysis.ts';
import { library } from '../document/library.ts';
import { wordsIn } from '../edits/schema-walk.ts';
import type { Option } from '../ui/select.tsx';
import { labelFor } from '../ui/wording.ts';

type Named = {
  readonly id: string;
  readonly name?: string;
  readonly title?: string;
  readonly tags?: readonly string[];
};

function definedByPacks(
  namespace: Namespace,
  catalog: Catalog | undefined,
  packs: Library,
): Iterable<Named> {
  if (namespace === 'pack') return [...packs.values()].map(({ manifest }) => manifest);
  if (!catalog) return [];
  if (namespace === 'mission' || namespace === 'setup') {
    return contentsOf(
      catalog.packs.flatMap(({ manifest }) => packs.get(manifest.id) ?? []),
      namespace,
    );
  }
  const { tiles, cards, decks, skills, survivors, zombies } = catalog;
  const byNamespace: Partial<Record<Namespace, ReadonlyMap<string, Named>>> = {
    tile: tiles,
    card: cards,
    deck: decks,
    skill: skills,
    survivor: survivors,
    zombie: zombies,
  };
  return byNamespace[namespace]?.values() ?? [];
}

function cellOptions(everyCell: boolean): Option[] {
  const geometry = board.value.latest?.scene.geometry;
  if (!geometry) return [];
  const { zones, zoneOfCell, columns } = geometry;
  const addresses = everyCell
    ? zoneOfCell.flatMap((zone, index) =>
        zone === NOWHERE
          ? []
          : makeCell({ column: index % columns, row: Math.floor(index / columns) }),
      )
    : zones.map(({ name }) => name);
  return addresses.map((value) => ({ value, label: value, group: everyCell ? undefined : 'Zone' }));
}

const declared = computed(() => wordsIn(source.value?.data).filter(({ notes }) => notes.declares));

function namespaceOptions(namespace: Namespace): Option[] {
  const group = labelFor(namespace);
  const defined = [
    ...definedByPacks(namespace, sound.value.latest?.catalog, report.value.library ?? library),
  ];
  const own = declared.value
    .filter(({ notes }) => notes.declares === namespace)
    .map(({ text }) => text);
  return [
    ...defined.map(({ id, name, title }) => ({ value: id, label: name ?? title ?? id, group })),
    ...own.map((value) => ({ value, label: value, group })),
    ...defined.flatMap(({ tags = [] }) =>
      tags.map((value) => ({ value, label: `Any ${value}`, group })),
    ),
  ];
}

const KEYWORDS: Readonly<Record<string, string>> = {
  'event.survivor': 'The survivor who did it',
  'event.zone': 'Where it happened',
  'event.token': 'That token',
};

export function namesFor({ refers = [], keywords = [] }: Annotations): Option[] {
  const all = [
    ...keywords.map((value) => ({ value, label: KEYWORDS[value] ?? labelFor(value) })),
    ...refers.flatMap((namespace) =>
      namespace === 'cell' ? cellOptions(refers.length === 1) : namespaceOptions(namespace),
    ),
  ];
  const seen = new Set<string>();
  return all.filter(({ value }) => !seen.has(value) && seen.add(value));
}
