import { builtInLibrary } from '@shamble/packs';
import { parseContent } from '@shamble/schema';
import { runExample } from '../examples/index.ts';
import type { Match } from '../kernel/match.ts';
import type { ZombicideTypes } from './model/protocol.ts';

/** Plays the body of an example file, which may be indented, and throws if it fails. */
export function given(body: string, uses = 'toxic-city-mall'): Match<ZombicideTypes> {
  const indent = /^\n?( *)/.exec(body)?.[1] ?? '';
  const header = `format: 1\nkind: example\nid: test\ntitle: Test\nuses: [${uses}]\n`;
  const example = parseContent(header + body.replaceAll(`\n${indent}`, '\n'));
  if (example.kind !== 'example') throw new Error('The text is not an example');
  const { match, failures } = runExample(example, builtInLibrary);
  if (failures.length > 0) {
    throw new Error(
      failures.map(({ path, message }) => `${path.join('.')}: ${message}`).join('\n'),
    );
  }
  return match as Match<ZombicideTypes>;
}
