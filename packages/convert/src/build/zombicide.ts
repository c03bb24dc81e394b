import { slug } from '@shamble/schema/internal';
import { type Listing, take } from '../listing.ts';
import { flagOf } from './cell-values.ts';
import { rangeOfDate } from './dated-range.ts';
import { type Draft, isBare } from './drafts.ts';
import { type Slot, slotsOf } from './fit-card.ts';
import type { Recipe, Sources } from './recipe.ts';

const FIGURES = ['range', 'dice', 'accuracy', 'damage'];
const WEAPON_KEYS = [...FIGURES, 'noisy', 'reload'];
const NOT_APPLICABLE = /^(?:[-–—/*]|n\/?a|none|melee)$/i;
const RANGE_ADVICE = '. If a spreadsheet made it a date, write it as "1 to 3"';

const SPELLINGS = new Map([
  ['noise', 'noisy'],
  ['makes-noise', 'noisy'],
  ['acc', 'accuracy'],
  ['to-hit', 'accuracy'],
  ['dmg', 'damage'],
  ['doors', 'opens-doors'],
  ['open-doors', 'opens-doors'],
  ['dual-wield', 'dual'],
]);

export function equipmentRecipe({ listing, catalog }: Sources): Recipe {
  const known = new Map([...catalog.cards.values()].map(({ name, id }) => [slug(name), id]));
  return {
    hasIds: true,
    prepare(draft) {
      const stated = take(draft.fields, 'reprint');
      const attack = /[1-9]/.test(draft.fields.get('range') ?? '') ? 'ranged' : 'melee';
      const slots = slotsOf(draft.fields).flatMap((slot) => {
        const key = SPELLINGS.get(slot.key) ?? slot.key;
        if (key === 'opens-doors') return doorOpening(slot, draft, listing) ?? [];
        return inWeapon({ ...slot, key, path: [key] }, attack, draft, listing);
      });
      const isGuessed = listing.type === undefined && isBare(slots.map(({ path }) => path[0]));
      const reprint = stated ?? (isGuessed ? known.get(slug(draft.name)) : undefined);
      return reprint ? { reprint } : { base: {}, slots };
    },
  };
}

/** A bare yes does not say how, and most tools are loud. */
function doorOpening(slot: Slot, { origins }: Draft, listing: Listing): Slot | undefined {
  const opens = flagOf(slot.cell);
  if (opens === false) return undefined;
  if (opens)
    listing.note(origins[0], 'it was taken to open doors "noisily"; the other way is "silently"');
  const reading =
    opens || /^nois/i.test(slot.cell)
      ? 'noisily'
      : /^silent/i.test(slot.cell)
        ? 'silently'
        : slot.cell;
  return { ...slot, path: ['opens-doors'], reading };
}

/** `ranged dice` belongs to the ranged attack, and a bare `dice` to the one that its range tells. */
function inWeapon(slot: Slot, attack: string, { origins }: Draft, listing: Listing): Slot[] {
  const [, kind, key = slot.key] = /^(melee|ranged)-(.+)$/.exec(slot.key) ?? [];
  if (!kind && !WEAPON_KEYS.includes(key)) return [slot];
  if (NOT_APPLICABLE.test(slot.cell)) return [];
  const reading = key === 'range' ? rangeOfDate(slot.cell) : undefined;
  if (reading) {
    const range = `${reading.min}-${reading.max}`;
    listing.note(
      origins[0],
      `a spreadsheet made the range a date, "${slot.cell}"; it was taken as ${range}`,
    );
  }
  const advice = key === 'range' ? RANGE_ADVICE : '';
  const objection = `"${slot.cell}" is not a weapon's ${key}${advice}`;
  // With a figure left at its default, it would be another weapon.
  return [
    { ...slot, path: [kind ?? attack, key], reading, ...(FIGURES.includes(key) && { objection }) },
  ];
}
