import {
  type Catalog,
  catalogFor,
  contentsOf,
  type Deck,
  decksInPlay,
  FORMAT,
  gameOf,
  gameOfDeck,
  type Library,
  type Pack,
  withPacks,
} from '@shamble/schema';
import { games } from '../games.ts';
import { ContentError } from '../kernel/errors.ts';
import type { Subject } from '../replay/replay.ts';
import { readCarried } from '../replay/sources.ts';

const PACK = 'swapped-deck';

/** The deck in a pack of its own, with the skills and zombies that it may need from its home. */
function packOf(deck: Deck, home: Catalog, inUse: readonly Pack[]): Pack {
  const uses = inUse.map(({ manifest }) => manifest.id);
  const header = { format: FORMAT, kind: 'pack', id: PACK, title: deck.title, uses };
  const manifest = readCarried(JSON.stringify(header), 'pack.yaml');
  if (manifest.kind !== 'pack') throw new TypeError('The manifest is of another kind');
  const strangers = home.packs.filter((pack) => !uses.includes(pack.manifest.id));
  const contents = [...contentsOf(strangers, 'skills'), ...contentsOf(strangers, 'zombies'), deck];
  return {
    manifest,
    files: contents.map((content, index) => ({ path: `${index}.yaml`, content })),
  };
}

/**
 * The subject played with another deck. That takes the place of the deck with its id, of those
 * that it `replaces`, and of any Horde; otherwise it is shuffled in with the rest.
 */
export function withDeck(subject: Subject, deck: Deck, home: Catalog): Subject {
  const { content, catalog, seating } = subject;
  if (gameOfDeck(deck.type) !== gameOf(content)) {
    throw new ContentError(`${content.title} has no use for a deck of the type \`${deck.type}\`.`);
  }
  const inUse = catalog.packs.filter(({ manifest }) => manifest.id !== PACK);
  // It was asked for, so it is played whatever it builds on.
  const guest = { ...deck, uses: [] };
  const library = withPacks(new Map(), [...inUse, packOf(guest, home, inUse)]);
  const swapped = catalogFor(library, content.uses, PACK);
  if (!decksInPlay(swapped, deck.type).includes(guest)) {
    throw new ContentError(
      `Another deck in use replaces \`${deck.id}\`, so it would not be played.`,
    );
  }
  return {
    content: games[gameOf(content)].withDeck(content, deck),
    catalog: swapped,
    pack: PACK,
    seating,
  };
}

export function hasSwappedDeck({ pack }: Subject): boolean {
  return pack === PACK;
}

/** A Horde or Zombi deck in the standard set-up of its game. Other decks need a mission. */
export function subjectForDeck(deck: Deck, home: Catalog, builtIn: Library): Subject | undefined {
  for (const [pack, { files }] of builtIn) {
    for (const { content } of files) {
      if (content.kind !== 'setup' || content.id !== 'standard') continue;
      if (content.game !== gameOfDeck(deck.type)) continue;
      const catalog = catalogFor(builtIn, content.uses, pack);
      return withDeck({ content, catalog, pack, seating: {} }, deck, home);
    }
  }
  return undefined;
}
