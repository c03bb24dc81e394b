import { MAIN_PILE } from '@shamble/schema';

export type Source =
  'magic-list' | 'mtgo-dek' | 'cockatrice' | 'dvorak' | 'lackey' | 'mush' | 'csv' | 'tsv';

/** Where something stood in the source. Lines count from 1. */
export interface Origin {
  line: number;
  text: string;
}

export interface Skipped extends Origin {
  reason: string;
}

/** A line that was skipped, or a part of a file that has no lines to speak of. */
export type LeftOut = Omit<Skipped, 'line'> & { line?: number | undefined };

/** A guess that was made, or something that could not be kept as it was. */
export interface Note {
  line?: number;
  message: string;
}

/** Copies of one card, as its source describes them. */
export interface Entry {
  origin: Origin;
  name: string;
  count: number;
  pile: string;
  /** All else that the source says of it, by key in lower case with hyphens. */
  fields: ReadonlyMap<string, string>;
}

export interface EntryDraft {
  name: string;
  count?: number | undefined;
  pile?: string | undefined;
  fields?: Iterable<readonly [key: string, value: string | undefined]>;
}

/** What a reader found, whatever the format and before it is any game's deck. */
export class Listing {
  source: Source;
  title: string | undefined;
  description: string | undefined;
  readonly authors: string[] = [];
  /** The deck's type and packs, where the source states them. */
  type: string | undefined;
  uses: string[] | undefined;
  /** Its other keys, such as `replaces`, as our own CSV spells them. */
  readonly deckCells = new Map<string, string>();
  /** The type of each card that stood under a heading such as "Lands", by its name. */
  readonly typesByHeading = new Map<string, string>();
  readonly entries: Entry[] = [];
  readonly skipped: Skipped[] = [];
  readonly notes: Note[] = [];

  constructor(source: Source) {
    this.source = source;
  }

  add(origin: Origin, { name, count = 1, pile = MAIN_PILE, fields = [] }: EntryDraft): void {
    const filled = [...fields].flatMap(([key, value]): [string, string][] =>
      value?.trim() ? [[key, value.trim()]] : [],
    );
    this.entries.push({ origin, name: name.trim(), count, pile, fields: new Map(filled) });
  }

  skip({ line, text }: Origin, reason: string): void {
    this.skipped.push({ line, text, reason });
  }

  note(origin: Origin | undefined, message: string): void {
    this.notes.push(origin ? { line: origin.line, message } : { message });
  }
}

export function linesOf(text: string): Origin[] {
  return text.split('\n').map((line, index) => ({ line: index + 1, text: line }));
}

/** Removes a field and gives its value. */
export function take(fields: Map<string, string>, key: string): string | undefined {
  const value = fields.get(key);
  fields.delete(key);
  return value;
}
