import { Document, isMap, isScalar, isSeq, visit, type YAMLSeq } from 'yaml';
import type { Content } from './kinds/content.ts';
import { utf8Of } from './read/decode.ts';
import { limits } from './read/limits.ts';

function listsUnder(name: string, document: Document): YAMLSeq[] {
  const lists: YAMLSeq[] = [];
  visit(document, {
    Pair(_, { key, value }) {
      if (isScalar(key) && key.value === name && isSeq(value)) lists.push(value);
    },
  });
  return lists;
}

function isReadable(document: Document, text: string): boolean {
  let values = 0;
  visit(document, { Node: () => void values++ });
  return values <= limits.values && utf8Of(text).length <= limits.bytes;
}

/**
 * A saved game or campaign as YAML, with one answer to a line. A game too long for the reader's
 * limits loses its earliest logs, since its answers can bring them back.
 */
export function savedText(saved: Extract<Content, { kind: 'replay' | 'progress' }>): string {
  const document = new Document(saved, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  for (const answer of listsUnder('answers', document).flatMap(({ items }) => items)) {
    if (isMap(answer)) answer.flow = true;
  }
  const logs = listsUnder('log', document);
  for (;;) {
    const text = document.toString({ lineWidth: 0 });
    if (logs.length === 0 || isReadable(document, text)) return text;
    for (const log of logs.splice(0, Math.ceil(logs.length / 4))) log.items = [];
  }
}
