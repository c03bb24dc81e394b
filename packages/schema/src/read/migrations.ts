import type { MapNode } from './yaml-node.ts';

/**
 * Turns a file of one format into the next. It works on the positioned tree and not on data, so
 * that findings in an old file still point at the right text.
 */
export type Migration = (root: MapNode) => MapNode;

/** The first takes format 1 to 2, and so on: there is one fewer than the current format. */
export const migrations: readonly Migration[] = [];

export function migrate(root: MapNode, format: number, steps = migrations): MapNode {
  return steps.slice(format - 1).reduce((tree, step, index) => {
    const next = step(tree);
    const entries = next.entries.map(({ key, value }) =>
      key.text === 'format' && value.type === 'scalar'
        ? { key, value: { ...value, value: format + index + 1 } }
        : { key, value },
    );
    return { ...next, entries };
  }, root);
}
