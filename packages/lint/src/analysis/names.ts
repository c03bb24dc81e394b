import type { Namespace } from '@shamble/schema';
import type { Declaration } from './mentions.ts';

/** Declarations by their name in lower case. */
export type NameIndex = ReadonlyMap<string, readonly Declaration[]>;

export function indexNames(declarations: Iterable<Declaration>): NameIndex {
  const index = new Map<string, Declaration[]>();
  for (const declaration of declarations) {
    const key = declaration.name.toLowerCase();
    const alike = index.get(key);
    if (alike) alike.push(declaration);
    else index.set(key, [declaration]);
  }
  return index;
}

/** The names that one file can use. The nearest layer comes first, and hides the others. */
export class Names {
  private readonly layers: readonly NameIndex[];
  private readonly listed = new Map<string, Declaration[]>();

  constructor(layers: readonly NameIndex[]) {
    this.layers = layers;
  }

  /** Tile ids match in either letter case; other names only as they are spelt. */
  find(namespaces: readonly Namespace[], name: string): Declaration | undefined {
    const key = name.toLowerCase();
    for (const layer of this.layers) {
      for (const declaration of layer.get(key) ?? []) {
        const isSpelt = declaration.name === name || declaration.namespace === 'tile';
        if (isSpelt && namespaces.includes(declaration.namespace)) return declaration;
      }
    }
    return undefined;
  }

  /** Whatever has this name, in any namespace and letter case. */
  alike(name: string): Declaration[] {
    return this.layers.flatMap((layer) => layer.get(name.toLowerCase()) ?? []);
  }

  /** One declaration for each name in the namespaces. */
  all(namespaces: readonly Namespace[]): Declaration[] {
    const known = this.listed.get(namespaces.join());
    if (known) return known;
    const byName = new Map<string, Declaration>();
    for (const declaration of this.layers.flatMap((layer) => [...layer.values()].flat())) {
      const isNew = namespaces.includes(declaration.namespace) && !byName.has(declaration.name);
      if (isNew) byName.set(declaration.name, declaration);
    }
    const all = [...byName.values()];
    this.listed.set(namespaces.join(), all);
    return all;
  }
}

/** The namespaces that packs fill. All others belong to one mission. */
export const PACK_NAMESPACES: readonly Namespace[] = [
  'pack',
  'tile',
  'card',
  'deck',
  'skill',
  'survivor',
  'zombie',
  'mission',
  'setup',
  'achievement',
];
