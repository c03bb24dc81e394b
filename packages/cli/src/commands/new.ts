import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { builtInLibrary } from '@shamble/packs';
import {
  idFor,
  type Naming,
  packTemplate,
  type TemplateKind,
  template,
  templateKinds,
  titleFor,
} from '@shamble/packs/templates';
import { Argument, Command } from 'commander';
import { isFolder } from '../files/walk.ts';
import { writeFiles } from '../files/write.ts';
import { note, print, safeLine } from '../terminal.ts';

type Kind = TemplateKind | 'pack';

const YAML_ENDING = /\.ya?ml$/i;

export const command = new Command('new')
  .description('write a mission, deck, campaign or pack to start from')
  .addArgument(new Argument('<kind>', 'what to start').choices([...templateKinds, 'pack']))
  .argument('[path]', 'the file to write, or the folder of the pack; its name gives the id')
  .option('--title <title>', 'the name that players see')
  .option('--force', 'replace files that exist')
  .action((kind: Kind, given: string | undefined, options: { title?: string; force?: boolean }) => {
    const path = pathFor(kind, given, idFor(options.title ?? '') ?? `my-${kind}`);
    const files = filesFor(kind, path, namingFor(kind, path, options.title));
    writeFiles(files, { overwrite: options.force });
    for (const file of files.keys()) print(safeLine(file));
    note(`Check it at any time with: shamble validate ${path}`);
  });

function pathFor(kind: Kind, given: string | undefined, name: string): string {
  if (kind === 'pack') return given || name;
  if (!given || /[/\\]$/.test(given) || (existsSync(given) && isFolder(given))) {
    return join(given ?? '', `${name}.yaml`);
  }
  return YAML_ENDING.test(given) ? given : `${given}.yaml`;
}

function namingFor(kind: Kind, path: string, title: string | undefined): Naming {
  const name = basename(resolve(path)).replace(YAML_ENDING, '');
  const id = idFor(name) ?? `my-${kind}`;
  return {
    // A pack with the id of a built-in one would take its place.
    id: kind === 'pack' && builtInLibrary.has(id) ? `my-${id}` : id,
    title: title?.trim() || titleFor(name) || titleFor(id),
  };
}

function filesFor(kind: Kind, path: string, naming: Naming): Map<string, string> {
  if (kind !== 'pack') return new Map([[path, template(kind, naming)]]);
  return new Map([...packTemplate(naming)].map(([file, text]) => [join(path, file), text]));
}
