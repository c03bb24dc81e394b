import { catalogFor, type Deck, deckTypes, gameOfDeck, type Library } from '@shamble/schema';
import { blankFeatureCard, featureDeckTypes } from '@shamble/schema/internal';
import { ImportError } from '../import-error.ts';
import type { Listing } from '../listing.ts';
import type { Draft } from './drafts.ts';
import { isHordeToken } from './horde.ts';
import { looksLikeZombi } from './zombi.ts';

type DeckType = Deck['type'];

const GAMES = new Map(deckTypes.map((type) => [type, gameOfDeck(type) ?? 'plain'] as const));

/** Fields that give a type of deck away. */
const TELLING_FIELDS: [DeckType, RegExp][] = [
  ['spawn', /^(?:blue|activates)$/],
  ...featureDeckTypes.map((type): [DeckType, RegExp] => [
    type,
    new RegExp(`^(?:${Object.keys(blankFeatureCard(type)).join('|')})$`),
  ]),
  ['equipment', /^(?:accuracy|(?:melee|ranged)-dice|opens-doors)$/],
  ['horde', /^(?:scryfall-id|mana-cost|toughness|collector-number)$/],
];

/** What a deck can be imported for: each game that has decks, each of its packs, and `plain`. */
export function gamesOf(library: Library): string[] {
  const games: string[] = [...GAMES.values()];
  const packs = [...library.keys()].filter((id) =>
    games.includes(catalogFor(library, [id]).game ?? ''),
  );
  return [...new Set([...games, ...packs])].sort();
}

/** The type of the deck to make, and the packs that it uses. */
export function targetOf(
  listing: Listing,
  drafts: readonly Draft[],
  { library, game }: { library: Library; game?: string | undefined },
): { type: DeckType; uses: string[] } {
  const games = gamesOf(library);
  if (game !== undefined && !games.includes(game)) {
    throw new ImportError(
      `There is no game "${game}" with decks. Choose from: ${games.join(', ')}.`,
    );
  }
  const types = [...GAMES.keys()];
  const stated = types.find((type) => type === listing.type);
  const seen = stated ?? typeByContent(listing, drafts);
  const wanted = game && (catalogFor(library, [game]).game ?? game);
  const allowed = types.filter((type) => !wanted || GAMES.get(type) === wanted);
  const type = allowed.includes(seen) ? seen : (allowed[0] ?? 'plain');
  // Only a source that states this very type is taken to the letter.
  if (type !== stated) [listing.type, listing.uses] = [undefined, undefined];
  if (type === 'plain' && !stated && !game) {
    listing.note(undefined, 'no game was recognised: these are plain cards, to print and convert');
  }
  if (game && library.has(game)) return { type, uses: [game] };
  const core = [...library.values()].find(({ manifest }) => manifest.game === GAMES.get(type));
  const uses = listing.uses?.filter((id) => library.has(id)) ?? [];
  for (const id of listing.uses ?? []) {
    if (!library.has(id))
      listing.note(undefined, `"${id}" is no built-in pack, and was left out of "uses"`);
  }
  return { type, uses: uses.length === 0 && core ? [core.manifest.id] : uses };
}

function typeByContent({ source }: Listing, drafts: readonly Draft[]): DeckType {
  if (source === 'magic-list' || source === 'mtgo-dek' || source === 'cockatrice') return 'horde';
  const keys = [...new Set(drafts.flatMap(({ fields }) => [...fields.keys()]))];
  const told = TELLING_FIELDS.find(([, field]) => keys.some((key) => field.test(key)));
  if (told) return told[0];
  if (looksLikeZombi(drafts)) return 'zombi';
  const isMagic = ({ name, fields }: Draft): boolean =>
    fields.has('type') ? /^Creature [—-]/.test(fields.get('type') ?? '') : isHordeToken(name);
  return drafts.some(isMagic) ? 'horde' : 'plain';
}
