import {
  type Campaign,
  type Catalog,
  catalogFor,
  type Deck,
  type Mission,
  type PackFile,
  type Setup,
} from '@shamble/schema';
import { type Game, library, packs } from '../lib/games.ts';
import { href } from '../lib/href.ts';

const ADDRESSES = {
  mission: (pack: string, id: string) => `missions/${pack}/${id}/`,
  setup: (pack: string, id: string) => `setups/${pack}/${id}/`,
  campaign: (pack: string, id: string) => `campaigns/${pack}/${id}/`,
  deck: (pack: string, id: string) => `packs/${pack}/decks/${id}/`,
};

interface Contents {
  mission: Mission;
  setup: Setup;
  campaign: Campaign;
  deck: Deck;
}

type PagedKind = keyof Contents;

/** A file that has a page of its own. */
export interface Entry<Kind extends PagedKind = PagedKind> {
  game: Game;
  /** Inside its pack. */
  path: string;
  content: Contents[Kind];
  catalog: Catalog;
  href: string;
}

export interface Route<Props> {
  params: Record<string, string>;
  props: Props;
}

export function entriesOf<Kind extends PagedKind>(
  kind: Kind,
  games: readonly Game[] = packs,
): Entry<Kind>[] {
  const isOfKind = (file: PackFile): file is PackFile<Contents[Kind]> => file.content.kind === kind;
  return games.flatMap((game) =>
    game.pack.files.filter(isOfKind).map(({ path, content }) => ({
      game,
      path,
      content,
      catalog: catalogFor(library, content.uses, game.id),
      href: href(ADDRESSES[kind](game.id, content.id)),
    })),
  );
}

/** The static paths of a page at `[pack]/[id]`. */
export function routesOf<Kind extends PagedKind>(kind: Kind): Route<Entry<Kind>>[] {
  return entriesOf(kind).map((entry) => ({
    params: { pack: entry.game.id, id: entry.content.id },
    props: entry,
  }));
}

export function editorHref(game: Game, path: string): string {
  return href(`editor/?open=${game.id}/${encodeURIComponent(path).replaceAll('%2F', '/')}`);
}
