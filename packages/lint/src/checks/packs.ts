import { isManifest, MODULE_OF_MODE, type ModuleId, type Path } from '@shamble/schema';
import { quote } from '@shamble/schema/internal';
import { boxWith, modulesOf } from '../analysis/editions.ts';
import type { Subject } from '../analysis/subject.ts';
import type { Check, Finding } from './check.ts';
import { FATAL } from './check.ts';
import { editionProblems, lacksGame } from './edition-problems.ts';
import { exampleMission, examples, header } from './examples.ts';
import { addToModules, addToUses } from './fixes.ts';
import { unknownNamesWith } from './unknown-names.ts';

function* modeNeeds(subject: Subject): Iterable<{ module: ModuleId; path: Path }> {
  if (subject.content?.kind !== 'mission') return;
  for (const [index, mode] of subject.content.modes.entries()) {
    yield { module: MODULE_OF_MODE[mode], path: subject.inDraft(['modes', index]) };
  }
}

function remedyFor(module: ModuleId, subject: Subject): { advice: string; fix?: Finding['fix'] } {
  // These rules need nothing from a box.
  if (module === 'campaign') {
    const above = subject.project.manifestOf(subject.file);
    if (!above)
      return {
        advice:
          'Add "modules: [campaign]" to the pack.yaml of a pack of your own, and put the file in it.',
      };
    const what = above.source.node(['modules'])
      ? '"campaign" to "modules" in'
      : '"modules: [campaign]" to';
    return { advice: `Add ${what} pack.yaml.`, fix: addToModules(above, module) };
  }
  const box = boxWith(subject, module);
  if (!box) return { advice: 'No box of this edition has them.' };
  return { advice: `Add ${quote(box)} to "uses".`, fix: addToUses(subject, box) };
}

function* wordsOfOtherPacks(subject: Subject): Iterable<Finding> {
  yield* unknownNamesWith('pack-not-in-use')(subject);
  if (!subject.knowsItsPacks || lacksGame(subject)) return;
  const modules = modulesOf(subject);
  for (const { module, path } of [...subject.mentions.needs, ...modeNeeds(subject)]) {
    if (modules.has(module)) continue;
    const { advice, fix } = remedyFor(module, subject);
    const written = subject.source.span(subject.inText(path), 'key');
    const word = quote(subject.source.text.slice(written.start, written.end));
    yield {
      path,
      part: 'key',
      message: `${word} needs the ${quote(module)} rules, which no pack in use turns on. ${advice}`,
      fix,
    };
  }
}

function* misplacedManifest({ file, draft }: Subject): Iterable<Finding> {
  if (isManifest(file) && draft.kind !== 'pack') {
    const message = `A file named pack.yaml describes the pack of its folder, so its kind must be "pack". Give this ${draft.kind} file another name.`;
    yield { path: ['kind'], message };
  }
}

function* builtInIds({ file, project, catalog, ownPack }: Subject): Iterable<Finding> {
  if (isManifest(file) && ownPack !== undefined && project.takesBuiltInId(file)) {
    const message = `${quote(ownPack)} is the id of a built-in pack, whose place this one would take. Give it another.`;
    yield { path: ['id'], message };
  }
  for (const pack of catalog.packs) {
    const manifest = pack.manifest.id === ownPack ? undefined : project.manifestFileOf(pack);
    if (manifest === undefined || !project.takesBuiltInId(manifest)) continue;
    const message = `This file builds on ${quote(pack.manifest.id)}, but ${manifest} has taken the id of that built-in pack. Give that pack another.`;
    yield { path: ['uses'], message, severity: 'warning' };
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
      'Tiles, cards, zombies and some keys and words belong to one box. `uses` tells players which boxes they need, and the engine which rules to apply. The words of campaigns need no box: `modules: [campaign]` in your `pack.yaml` turns them on.',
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
      'A board is played by the rules of one edition of Zombicide. They come from the packs under `uses`, and from the `pack.yaml` above the file. A pack that holds both editions names them in each file, and neither in its `pack.yaml`. A campaign and its missions share one edition.',
    ...examples(exampleMission({ uses: '⟦|zombicide-1e⟧' })),
    find: editionProblems,
  },
  {
    code: 'misplaced-manifest',
    file: 'pack.yaml',
    ...FATAL,
    title: 'pack.yaml does not describe a pack',
    explanation:
      'A `pack.yaml` makes its folder a pack, and says what the files in that folder build on. Missions and decks go in files of their own beside it.',
    ...examples(
      `${header('⟦deck|pack⟧', 'high-street', 'High Street')}\n⟦type: plain\ncards: [{ name: Spade }]|uses: [zombicide-1e]⟧\n`,
    ),
    find: misplacedManifest,
  },
  {
    code: 'built-in-id',
    ...FATAL,
    title: 'A pack has the id of a built-in one',
    explanation:
      'Files name a pack by its `id`, so a second pack with that id would change the rules and cards of every file that uses the built-in one. Give your pack an id of its own, and put the built-in one under `uses`. A deck can take the place of a built-in deck with `replaces`.',
    ...examples(`${header('pack', '⟦pariz|high-street⟧', 'High Street')}\nuses: [zombicide-2e]\n`),
    file: 'pack.yaml',
    find: builtInIds,
  },
];
