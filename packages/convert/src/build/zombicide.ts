import { slug } from '@shamble/schema/internal';
import type { Listing } from '../listing.ts';
import { flagOf } from './cell-values.ts';
import { type Draft, isBare, take } from './drafts.ts';
import { type Slot, slotsOf } from './fit-card.ts';
import type { Recipe, Sources } from './recipe.ts';

const WEAPON_KEYS = ['range', 'dice', 'accuracy', 'damage', 'noisy', 'reload'];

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
      const isGuessed = listing.type === undefined && isBare(draft);
      const reprint =
        take(draft, 'reprint') ?? (isGuessed ? known.get(slug(draft.name)) : undefined);
      if (reprint) return { reprint };
      const attack = /[1-9]/.test(draft.fields.get('range') ?? '') ? 'ranged' : 'melee';
      const slots = slotsOf(draft.fields).map((slot) => {
        const key = SPELLINGS.get(slot.key) ?? slot.key;
        if (key === 'opens-doors') return doorOpening(slot, draft, listing);
        return inWeapon({ ...slot, key, path: [key] }, attack);
      });
      return { base: {}, slots: slots.filter((slot) => slot !== undefined) };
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
function inWeapon(slot: Slot, attack: string): Slot {
  const [, kind, key] = /^(melee|ranged)-(.+)$/.exec(slot.key) ?? [];
  if (kind && key) return { ...slot, path: [kind, key] };
  return WEAPON_KEYS.includes(slot.key) ? { ...slot, path: [attack, slot.key] } : slot;
}
