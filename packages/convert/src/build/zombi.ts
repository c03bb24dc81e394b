import { MAIN_PILE, type ZombiCard, type ZombiCardType, type ZombiSide } from '@shamble/schema';
import { slug } from '@shamble/schema/internal';
import { take } from '../listing.ts';
import { type Draft, isBare } from './drafts.ts';
import { type Data, slotsOf } from './fit-card.ts';
import type { Prepared, Recipe, Sources } from './recipe.ts';

type Rating = 'wounds' | 'damage' | 'armor' | 'shots';

const LETTERS: Record<Rating, string> = { wounds: 'W', damage: 'D', armor: 'A', shots: 'S' };
const RATING = /\+?\d+ ?[WDAS]\b[, ]*/gi;

/** The first that a type line has decides, so "Item (Ammo)" is ammunition. */
const TYPE_WORDS: [word: RegExp, type: ZombiCardType][] = [
  [/combat/, 'combat-action'],
  [/instant/, 'instant'],
  [/action/, 'action'],
  [/character/, 'character'],
  [/\bally/, 'ally'],
  [/enhancement/, 'enhancement'],
  [/objective/, 'objective'],
  [/vehicle/, 'vehicle'],
  [/shared/, 'shared-item'],
  [/zombie/, 'zombie'],
  [/ammo|ammunition/, 'ammo'],
  [/gun\b/, 'gun'],
  [/melee|weapon/, 'melee'],
  [/armou?r/, 'armor'],
  [/item/, 'item'],
];

/** The ratings that each type must have. */
const NEEDED: Partial<Record<ZombiCardType, Rating[]>> = {
  character: ['wounds', 'damage'],
  ally: ['wounds', 'damage'],
  zombie: ['wounds', 'damage'],
  melee: ['damage'],
  gun: ['damage'],
  ammo: ['shots'],
  armor: ['armor'],
};

function typeOf({ fields }: Draft): ZombiCardType | undefined {
  const line = fields.get('type')?.toLowerCase() ?? '';
  const type = TYPE_WORDS.find(([word]) => word.test(line))?.[1];
  return type === 'item' && /\dS/i.test(fields.get('corner') ?? '') ? 'ammo' : type;
}

function sideOf(type: ZombiCardType | undefined): ZombiSide | undefined {
  if (type === 'zombie' || type === 'enhancement') return 'zombie';
  return !type || /action|instant|objective/.test(type) ? undefined : 'human';
}

/** Every type is one of Zombi's, all are of one side, and some card has ratings. */
export function looksLikeZombi(drafts: readonly Draft[]): boolean {
  const types = drafts.map(typeOf);
  const sides = new Set(types.flatMap((type) => sideOf(type) ?? []));
  const isRated = ({ fields }: Draft): boolean =>
    fields.has('wounds') || /\d[WD]\b/.test(fields.get('corner') ?? '');
  return !types.includes(undefined) && sides.size === 1 && drafts.some(isRated);
}

export function zombiRecipe({ listing, drafts, catalog }: Sources): Recipe {
  const known = new Map(
    [...catalog.decks.values()].flatMap((deck) =>
      deck.type === 'zombi' ? deck.cards.map((card) => [slug(card.name), card] as const) : [],
    ),
  );
  const knownCard = (draft: Draft): ZombiCard | undefined =>
    isBare(draft.fields.keys()) ? known.get(slug(draft.name)) : undefined;
  const sides = drafts.map((draft) => sideOf(knownCard(draft)?.type ?? typeOf(draft)));
  const votes = (wanted: ZombiSide): number => sides.filter((one) => one === wanted).length;
  const stated = drafts.map((draft) => take(draft.fields, 'side')?.toLowerCase()).find(Boolean);
  const side =
    stated === 'zombie' || (!stated && votes('zombie') > votes('human')) ? 'zombie' : 'human';
  const fits = (type: ZombiCardType): boolean => (sideOf(type) ?? side) === side;
  const note = (draft: Draft, message: string): void =>
    listing.note(draft.origins[0], `"${draft.name}" ${message}`);

  /** A card that the game cannot execute keeps its type and ratings as words. */
  const asText = (draft: Draft): Prepared => {
    const type = side === 'human' ? 'item' : 'action';
    const words = [
      take(draft.fields, 'type'),
      take(draft.fields, 'corner'),
      take(draft.fields, 'text'),
    ];
    const text = words.filter(Boolean).join('\n');
    if (text) draft.fields.set('text', text);
    note(draft, `has no type that the ${side} side plays, and became an ${type} that only prints`);
    return { base: { type }, slots: slotsOf(draft.fields) };
  };

  const asType = (draft: Draft, type: ZombiCardType): Prepared => {
    const line = take(draft.fields, 'type') ?? '';
    const base: Data = { type };
    readCorner(draft);
    if (/starting/i.test(line)) moveToStarting(draft);
    if (/(?:two|2)[- ]hand/i.test(line)) draft.fields.set('hands', '2');
    for (const rating of NEEDED[type] ?? []) {
      base[rating] = rating === 'wounds' || rating === 'shots' ? 1 : 0;
      if (!draft.fields.has(rating))
        note(draft, `shows no ${rating}, and was given ${base[rating]}`);
    }
    if (type === 'gun' && !draft.fields.has('ammo')) {
      base.ammo = 'ammo';
      note(draft, 'names no ammunition, so any will load it');
    }
    return { base, slots: slotsOf(draft.fields) };
  };

  return {
    head: { side },
    hasIds: true,
    prepare(draft) {
      const card = knownCard(draft);
      if (card && fits(card.type)) {
        note(draft, 'was given the rules of our card of that name');
        const { name, count, ...base } = card;
        return { base, slots: slotsOf(draft.fields) };
      }
      const type = typeOf(draft);
      return type && fits(type) ? asType(draft, type) : asText(draft);
    },
  };
}

/** Turns `4W, 1D` into ratings. Anything else in the corner stays a field. */
function readCorner({ fields }: Draft): void {
  const corner = fields.get('corner') ?? '';
  for (const [rating, letter] of Object.entries(LETTERS)) {
    const value = new RegExp(`(\\d+) ?${letter}\\b`, 'i').exec(corner)?.[1];
    if (value) fields.set(rating, value);
  }
  if (corner.replace(RATING, '') === '') fields.delete('corner');
}

function moveToStarting({ piles }: Draft): void {
  const copies = piles.get(MAIN_PILE);
  if (copies !== undefined && !piles.has('starting'))
    piles.set('starting', copies).delete(MAIN_PILE);
}
