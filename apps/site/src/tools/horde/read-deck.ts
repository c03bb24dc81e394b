import { codePages, EncodingError, ImportError, importDeck, type LeftOut } from '@shamble/convert';
import {
  copiesByPile,
  decodeText,
  type HordeDeck,
  type Library,
  MAIN_PILE,
  parseContent,
} from '@shamble/schema';

export interface DeckReading {
  readonly deck?: HordeDeck;
  /** Why there is no deck, or else all that was left out or assumed. */
  readonly remarks: readonly string[];
  /** The file is not UTF-8. These are the encodings that it may be in, with their names. */
  readonly encodings?: Readonly<Record<string, string>>;
}

const skippedLine = ({ line, text, reason }: LeftOut): string =>
  `Line ${line} was skipped (${reason}): ${text}`;

function read(
  input: string | Uint8Array,
  library: Library,
  fileName?: string,
  encoding?: string,
): DeckReading {
  const text = typeof input === 'string' ? input : decodeText(input).text;
  const isOurs = /^["\s]*kind"?:\s*["']?\w/m.test(text);
  const imported = isOurs
    ? undefined
    : importDeck(input, { library, game: 'zombie-horde', fileName, encoding });
  const deck = imported?.deck ?? parseContent(input, fileName ?? 'deck');
  if (deck.kind !== 'deck' || deck.type !== 'horde')
    throw new Error('This is a Shamble file, but no Horde deck.');
  const piles = new Set(
    deck.cards.flatMap(({ count }) => copiesByPile(count).map(([pile]) => pile)),
  );
  if (!piles.delete(MAIN_PILE))
    throw new Error('The main deck is empty, so the Horde has no library.');
  const remarks = [
    ...(imported?.report.skipped.map(skippedLine) ?? []),
    ...[...piles].map((pile) => `The cards of the ${pile} pile stay out of the library.`),
    ...(imported?.report.notes.map(({ line, message }) =>
      line ? `Line ${line}: ${message}` : message,
    ) ?? []),
  ];
  return { deck, remarks };
}

/** Reads a deck list in any format that Shamble imports, or a Horde deck in its own. */
export function readDeck(
  input: string | Uint8Array,
  library: Library,
  fileName?: string,
  encoding?: string,
): DeckReading {
  try {
    return read(input, library, fileName, encoding);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    if (error instanceof EncodingError) return { remarks: [error.message], encodings: codePages };
    const skipped = error instanceof ImportError ? error.skipped : [];
    return { remarks: [error.message, ...skipped.map(skippedLine)] };
  }
}
