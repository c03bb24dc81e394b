import { Document, isCollection, isScalar, stringify, visit } from 'yaml';

const LINE_WIDTH = 100;

/** A value on one line, as it is written inside a cell. */
export function flowYaml(value: unknown): string {
  return stringify(value, {
    flow: true,
    lineWidth: 0,
    aliasDuplicateObjects: false,
    blockQuote: false,
  }).trim();
}

/** A deck as one would write it by hand: whatever is short enough stands on one line. */
export function deckYaml(deck: unknown): string {
  const document = new Document(deck, { aliasDuplicateObjects: false, compat: 'yaml-1.1' });
  visit(document, {
    Collection(_, node, above) {
      const parent = above.at(-1);
      const isCardList =
        above.length === 3 &&
        parent &&
        'key' in parent &&
        isScalar(parent.key) &&
        parent.key.value === 'cards';
      if (above.length === 1 || isCardList) return;
      const line = JSON.stringify(node);
      const indent = above.filter(isCollection).length * 2;
      node.flow = line.length + indent < LINE_WIDTH && !line.includes('\\n');
      return node.flow ? visit.SKIP : undefined;
    },
  });
  return document.toString({ lineWidth: 0 });
}
