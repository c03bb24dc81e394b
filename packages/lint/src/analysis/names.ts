import type { Namespace } from '@shamble/schema';
import { groupBy } from '@shamble/schema/internal';
import type { Declaration } from './mentions.ts';

export interface NameIndex {
  /** By the name in lower case. */
  named: ReadonlyMap<string, readonly Declaration[]>;
  inNamespace: ReadonlyMap<string, readonly Declaration[]>;
}

export function indexNames(declarations: readonly Declaration[]): NameIndex {
  return {
    named: new Map(groupBy(declarations, ({ name }) => name.toLowerCase())),
    inNamespace: new Map(groupBy(declarations, ({ namespace }) => namespace)),
  };
}

/** The names that one file can use. The nearest layer comes first, and hides the others. */
export class Names {
  private readonly layers: readonly NameIndex[];

  constructor(layers: readonly NameIndex[]) {
    this.layers = layers;
  }

  /** Tile ids match in either letter case; other names only as they are spelt. */
  find(namespaces: readonly Namespace[], name: string): Declaration | undefined {
    const key = name.toLowerCase();
    for (const layer of this.layers) {
      for (const declaration of layer.named.get(key) ?? []) {
        const isSpelt = declaration.name === name || declaration.namespace === 'tile';
        if (isSpelt && namespaces.includes(declaration.namespace)) return declaration;
      }
    }
    return undefined;
  }

  /** Whatever has this name, in any namespace and letter case. */
  alike(name: string): Declaration[] {
    return this.layers.flatMap((layer) => layer.named.get(name.toLowerCase()) ?? []);
  }

  /** One declaration for each name in the namespaces. */
  all(namespaces: readonly Namespace[], most?: number): Declaration[] {
    const byName = new Map<string, Declaration>();
    for (const layer of this.layers) {
      for (const declaration of namespaces.flatMap((each) => layer.inNamespace.get(each) ?? [])) {
        if (byName.size === most) break;
        if (!byName.has(declaration.name)) byName.set(declaration.name, declaration);
      }
    }
    return [...byName.values()];
  }
}

/** The namespaces that packs fill. All others belong to one mission. */
export const PACK_NAMESPACES: readonly Namespace[] = [
  'pack',
  'tile',
  'card',
  'zombi-card',
  'deck',
  'skill',
  'survivor',
  'zombie',
  'mission',
  'setup',
  'achievement',
];

/** Only the editor services go by these. The game's own checks know which decks are shuffled together. */
export const CHECKED_BY_THEIR_GAME: readonly Namespace[] = ['zombi-card'];
