import { contentSchemas } from '@shamble/schema';
import { childForm, type Form, formOf, optionsOf } from '@shamble/schema/internal';

const within = (forms: Form[], step: string | number): Form[] =>
  forms.flatMap((form) => childForm(form, step) ?? []).flatMap(optionsOf);

const keysOf = (forms: Form[]): ReadonlySet<string> =>
  new Set(forms.flatMap((form) => (form.type === 'map' ? [...form.keys.keys()] : [])));

const DECKS = optionsOf(formOf(contentSchemas.deck));
const DECK_KEYS = keysOf(DECKS);
const CARD_KEYS = keysOf(within(within(DECKS, 'cards'), 0));
/** Keys that the rows themselves, or columns with their own spelling, stand for. */
const STATED_OTHERWISE = ['format', 'kind', 'title', 'type', 'uses', 'side', 'cards', 'reprints'];

/** Whether this key of a deck has a column of its own in our CSV. */
export function isDeckKey(key: string): boolean {
  return DECK_KEYS.has(key) && !STATED_OTHERWISE.includes(key);
}

/** Whether a card of any type of deck has this key. */
export function isCardKey(key: string): boolean {
  return CARD_KEYS.has(key);
}
