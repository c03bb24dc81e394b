import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { ContentError, filesOf, type Pack, type PackFile, parseContent } from '@shamble/schema';
import type { RuleIndex } from '../src/rule-index.ts';
import { indexRules } from './index-rules.ts';

interface Compiled {
  packs: Pack[];
  /** By the id of the pack. */
  rules: Record<string, RuleIndex>;
  /** By `<pack>/<path>`. */
  sources: Record<string, string>;
  problems: string[];
}

/** Reads every pack in a folder but the community's. What is invalid is reported and left out. */
export function compileContent(content: string): Compiled {
  const compiled: Compiled = { packs: [], rules: {}, sources: {}, problems: [] };
  const ids = readdirSync(content, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'community')
    .map(({ name }) => name)
    .sort();
  for (const id of ids) {
    const folder = join(content, id);
    // Replays are records of play, which nothing builds on, and would swell every bundle.
    const pack = readPack(id, textsIn(folder, /^(?!replays\/).*\.ya?ml$/), compiled);
    if (pack) compiled.packs.push(pack);
    const skills = pack ? filesOf(pack, 'skills').flatMap((file) => file.content.skills) : [];
    const { rules, problems } = indexRules(textsIn(folder, /^rules\/.*\.mdx$/), skills);
    compiled.rules[id] = rules;
    compiled.problems.push(...problems.map((problem) => `content/${id}/${problem}`));
  }
  return compiled;
}

function textsIn(folder: string, pattern: RegExp): Map<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll(sep, '/'))
    .filter((path) => pattern.test(path))
    .sort();
  return new Map(paths.map((path) => [path, readFileSync(join(folder, path), 'utf8')]));
}

function readPack(
  id: string,
  texts: ReadonlyMap<string, string>,
  { sources, problems }: Compiled,
): Pack | undefined {
  const files: PackFile[] = [];
  for (const [path, text] of texts) {
    try {
      files.push({ path, content: parseContent(text, `content/${id}/${path}`) });
      sources[`${id}/${path}`] = text;
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      problems.push(error.message);
    }
  }
  const manifest = files.find(({ path }) => path === 'pack.yaml')?.content;
  if (manifest?.kind === 'pack' && manifest.id === id) {
    return { manifest, files: files.filter(({ content }) => content !== manifest) };
  }
  problems.push(`content/${id} needs a valid pack.yaml with "id: ${id}".`);
  return undefined;
}
