import { catalogFor, MODULE_OF_MODE, type ModuleId, type Pack, type Path } from '@shamble/schema';
import { quote } from '@shamble/schema/internal';
import { addablePacks, EDITIONS } from '../analysis/editions.ts';
import { Names } from '../analysis/names.ts';
import type { Subject } from '../analysis/subject.ts';
import { isManifest } from '../workspace/project.ts';
import type { Check, Finding } from './check.ts';
import { FATAL } from './check.ts';
import { exampleMission, examples, header } from './examples.ts';
import { addToUses } from './fixes.ts';
import { unknownNamesWith } from './unknown-names.ts';

function modulesOf({ content, catalog, played, project }: Subject): Set<ModuleId> {
  const own = content?.kind === 'pack' ? content.modules : [];
  const ofPlayed =
    played?.kind === 'mission' ? catalogFor(project.definitions, played.uses).modules : [];
  return new Set([...catalog.modules, ...own, ...ofPlayed]);
}

function packWith(subject: Subject, module: ModuleId): Pack | undefined {
  return addablePacks(subject).find(({ manifest }) => manifest.modules.includes(module));
}

function* modeNeeds(subject: Subject): Iterable<{ module: ModuleId; path: Path }> {
  if (subject.content?.kind !== 'mission') return;
  for (const [index, mode] of subject.content.modes.entries()) {
    yield { module: MODULE_OF_MODE[mode], path: subject.inDraft(['modes', index]) };
  }
}

function adviceFor(module: ModuleId, pack: string | undefined): string {
  const ways = [
    ...(pack ? [`${quote(pack)} to "uses"`] : []),
    // These rules need nothing from a box.
    ...(module === 'campaign' ? ['"modules: [campaign]" to the pack.yaml of your own pack'] : []),
  ];
  return ways.length > 0 ? `Add ${ways.join(', or ')}.` : 'No pack of this edition has them.';
}

function* wordsOfOtherPacks(subject: Subject): Iterable<Finding> {
  yield* unknownNamesWith('pack-not-in-use')(subject);
  if (!subject.knowsItsPacks || lacksGame(subject)) return;
  const modules = modulesOf(subject);
  for (const { module, path } of [...subject.mentions.needs, ...modeNeeds(subject)]) {
    if (modules.has(module)) continue;
    const pack = packWith(subject, module)?.manifest.id;
    const written = subject.source.span(subject.inText(path), 'key');
    const word = quote(subject.source.text.slice(written.start, written.end));
    yield {
      path,
      part: 'key',
      message: `${word} needs the ${quote(module)} rules, which no pack in use turns on. ${adviceFor(module, pack)}`,
      fix: pack === undefined ? undefined : addToUses(subject, pack),
    };
  }
}

function lacksGame({ draft, catalog, source }: Subject): boolean {
  const hasBoard = draft.kind === 'mission' || source.node(['position']) !== undefined;
  return hasBoard && !EDITIONS.some((edition) => catalog.modules.has(edition));
}

function* editionProblems(subject: Subject): Iterable<Finding> {
  if (!subject.knowsItsPacks) return;
  const path = [subject.source.node(['uses']) ? 'uses' : 'kind'];
  const modules = modulesOf(subject);
  const isOwnDoing = !subject.ownPack || path[0] === 'uses';
  if (isOwnDoing && EDITIONS.every((edition) => modules.has(edition))) {
    const message =
      'The packs in use are of both editions of Zombicide, whose rules and tiles do not mix. Keep the packs of one.';
    yield { path, message };
  }
  if (!lacksGame(subject)) return;
  const { project, mentions } = subject;
  const tile = mentions.references.find(({ namespaces }) => namespaces[0] === 'tile');
  const everywhere = new Names(
    [...project.definitions.values()].map((pack) => project.namesOf(pack)),
  );
  const pack =
    (tile && everywhere.find(['tile'], tile.name)?.pack) ??
    packWith(subject, 'first-edition')?.manifest.id;
  yield {
    path,
    message: `No pack in use brings the rules of Zombicide. Name one under "uses"${pack ? `, as in "uses: [${pack}]"` : ''}.`,
    fix: pack === undefined ? undefined : addToUses(subject, pack),
  };
}

function* misplacedManifest({ file, draft }: Subject): Iterable<Finding> {
  if (isManifest(file) && draft.kind !== 'pack') {
    const message = `A file named pack.yaml describes the pack of its folder, so its kind must be "pack". Give this ${draft.kind} file another name.`;
    yield { path: ['kind'], message };
  }
}

export const packChecks: Check[] = [
  {
    code: 'unknown-pack',
    ...FATAL,
    title: 'A pack is unknown',
    explanation:
      'A pack is named by the `id` in its `pack.yaml`. It must be built in, or lie beside the pack that uses it. Until it is found, names that it might define are not reported.',
    ...examples(exampleMission({ uses: '⟦toxic-city-mal|toxic-city-mall⟧' })),
    find: unknownNamesWith('unknown-pack'),
  },
  {
    code: 'pack-not-in-use',
    ...FATAL,
    title: 'A word or a name comes from a pack that is not in use',
    explanation:
      'Tiles, cards, zombies and some keys and words belong to one box. `uses` tells players which boxes they need, and the engine which rules to apply.',
    ...examples(
      exampleMission({
        uses: '⟦zombicide-1e|toxic-city-mall⟧',
        board: '\n  zombies:\n    - { zombie: toxic-walker, at: H1 }',
      }),
    ),
    find: wordsOfOtherPacks,
  },
  {
    code: 'unclear-edition',
    ...FATAL,
    title: 'The packs in use give no edition, or both',
    explanation:
      'A board is played by the rules of one edition of Zombicide. They come from the packs under `uses`, or from the `pack.yaml` above the file.',
    ...examples(exampleMission({ uses: '⟦|zombicide-1e⟧' })),
    find: editionProblems,
  },
  {
    code: 'misplaced-manifest',
    ...FATAL,
    title: 'pack.yaml does not describe a pack',
    explanation:
      'A `pack.yaml` makes its folder a pack, and says what the files in that folder build on. Missions and decks go in files of their own beside it.',
    ...examples(
      `${header('⟦deck|pack⟧', 'high-street', 'High Street')}\n⟦type: plain\ncards: [{ name: Spade }]|uses: [zombicide-1e]⟧\n`,
    ),
    find: misplacedManifest,
  },
];
