import { slug } from '../names.ts';
import { isBare, take } from './drafts.ts';
import { type Slot, slotsOf } from './fit-card.ts';
import type { Recipe, Sources } from './recipe.ts';

const WEAPON_KEYS = ['range', 'dice', 'accuracy', 'damage', 'noisy', 'reload'];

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
      return { base: {}, slots: slotsOf(draft.fields).map((slot) => inWeapon(slot, attack)) };
    },
  };
}

/** `ranged dice` belongs to the ranged attack, and a bare `dice` to the one that its range tells. */
function inWeapon(slot: Slot, attack: string): Slot {
  const [, kind, key] = /^(melee|ranged)-(.+)$/.exec(slot.key) ?? [];
  if (kind && key) return { ...slot, path: [kind, key] };
  return WEAPON_KEYS.includes(slot.key) ? { ...slot, path: [attack, slot.key] } : slot;
}
