import type { HordeCard } from '@shamble/schema';
import { slug } from '@shamble/schema/internal';
import { type Draft, isBare, take } from './drafts.ts';
import { type Data, slotsOf } from './fit-card.ts';
import type { Recipe, Sources } from './recipe.ts';

const TOKEN_ENDING = /\s+\(?tokens?\)?$/i;

/** The two tokens that nearly every horde is made of. */
const TOKENS = new Map<string, Data>([
  ['zombie', { token: true, type: 'Creature — Zombie', power: 2, toughness: 2 }],
  ['zombie-giant', { token: true, type: 'Creature — Zombie Giant', power: 5, toughness: 5 }],
]);

export function isHordeToken(name: string): boolean {
  return TOKENS.has(slug(name.replace(TOKEN_ENDING, '')));
}

export function hordeRecipe({ listing, catalog }: Sources): Recipe {
  const cards = [...catalog.decks.values()].flatMap((deck) =>
    deck.type === 'horde' ? deck.cards : [],
  );
  const known = new Map(cards.map((card) => [slug(card.name), card]));

  const recognise = (draft: Draft): Data => {
    const key = slug(draft.name.replace(TOKEN_ENDING, ''));
    const token = TOKENS.get(key);
    const card = known.get(key);
    const origin = draft.origins[0];
    if (token)
      listing.note(
        origin,
        `"${draft.name}" was taken as the ${token.power}/${token.toughness} token`,
      );
    else if (card)
      listing.note(origin, `"${draft.name}" was given the rules of our card of that name`);
    return token ?? (card ? rulesOf(card) : TOKEN_ENDING.test(draft.name) ? { token: true } : {});
  };

  return {
    hasFields: true,
    prepare(draft) {
      const base = listing.type === undefined && isBare(draft) ? recognise(draft) : {};
      for (const [written, key] of [
        ['collector-number', 'number'],
        ['mana-cost', 'cost'],
      ] as const) {
        const value = draft.fields.has(key) ? undefined : take(draft, written);
        if (value) draft.fields.set(key, value);
      }
      const [, power, toughness] =
        /^([\d*+]+)\/([\d*+]+)$/.exec(draft.fields.get('corner') ?? '') ?? [];
      if (power && toughness && listing.type === undefined) {
        draft.fields.set('power', power).set('toughness', toughness).delete('corner');
      }
      return { base, slots: slotsOf(draft.fields) };
    },
  };
}

function rulesOf({ name, count, set, number, ...rules }: HordeCard): Data {
  return rules;
}
