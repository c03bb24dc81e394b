import * as z from 'zod';
import { oneOrMore, refers, whole } from '../common/values.ts';
import { abilities } from './abilities.ts';
import { amount, amountFrom } from './amounts.ts';
import { cards, place, who, zombies } from './selectors.ts';
import { type OneWord, oneWordOf, word } from './words.ts';

const restrictable = z.enum([
  'move',
  'search',
  'open-door',
  'take-objective',
  'take-crate',
  'pick-up',
  'melee',
  'ranged',
  'trade',
  'make-noise',
  'enter-car',
  'drive',
]);
/** The actions that a mission can forbid or make dearer. */
export type RestrictableAction = z.infer<typeof restrictable>;

const scope = {
  action: oneOrMore(restrictable).describe('Which actions.'),
  who: who.optional().describe('Only for these survivors.'),
  in: place.optional().describe('Only for survivors in this place.'),
};

export const actionScope = z.strictObject(scope);

export const standingRuleWords = {
  forbid: word(
    actionScope,
    'Survivors cannot take these actions.',
    'forbid: { action: search, in: G2 }',
  ),
  allow: word(
    z.strictObject({
      ...scope,
      action: oneOrMore(z.enum(['search', 'open-door', 'take-objective', 'pick-up'])).describe(
        'Which actions.',
      ),
    }),
    'Survivors may take these actions even from a seat in a car, and search even in a street.',
    'allow: { action: search, in: G2 }',
  ),
  cost: word(
    z.strictObject({ ...scope, add: amountFrom(1, 5).describe('So many more actions.') }),
    'These actions cost more.',
    'cost: { action: move, in: G2, add: 1 }',
  ),
  grant: word(
    z.strictObject({ to: who, abilities }),
    'Survivors have these abilities.',
    'grant: { to: { in: G2 }, abilities: [{ attack: { range: 1 } }] }',
  ),
  'fixed-weapon': word(
    z.strictObject({ card: refers('card').describe('The weapon.'), at: place }),
    'A weapon stays in a place, where one survivor in each round may attack with it.',
    'fixed-weapon: { card: rifle, at: G2 }',
  ),
  actions: word(
    z.strictObject({ zombie: zombies, add: amountFrom(-3, 5).describe('So many more actions.') }),
    'Zombies have more actions in each activation, or fewer.',
    'actions: { zombie: runner, add: 1 }',
  ),
  invulnerable: word(zombies, 'Nothing kills these zombies.', 'invulnerable: abomination'),
  'stay-put': word(
    z.strictObject({
      zombie: zombies,
      on: whole(1, 6).optional().describe('Only when a die shows this or more.'),
    }),
    'These zombies do not move.',
    'stay-put: { zombie: abomination, on: 4 }',
  ),
  'only-activate': word(
    zombies,
    'A card that would spawn these zombies activates those on the board instead.',
    'only-activate: abomination',
  ),
  'skip-zombies': word(
    z.strictObject({
      zombie: zombies,
      in: place.optional().describe('Only the cards for this place.'),
    }),
    'A zombie card that would bring or activate these zombies is discarded, and another is drawn.',
    'skip-zombies: { zombie: abomination }',
  ),
  'skip-cards': word(
    z.strictObject({ cards, in: place.optional().describe('Only for survivors in this place.') }),
    'A survivor who draws one of these cards discards it, and draws another.',
    'skip-cards: { cards: gasoline, in: G2 }',
  ),
  'spawn-as': word(
    z.strictObject({
      zombie: zombies,
      as: refers('zombie').describe('The type that comes instead.'),
      in: place.optional().describe('Only in this place.'),
    }),
    'Where a card would bring these zombies, as many of another type come.',
    'spawn-as: { zombie: walker, as: runner, in: G2 }',
  ),
  'drawn-to': word(
    z.strictObject({ zombie: zombies, at: place }),
    'These zombies make for the nearest zone of a place, whatever they see or hear. They still attack whoever they meet.',
    'drawn-to: { zombie: any, at: G2 }',
  ),
  unnoticed: word(
    who,
    'Zombies neither see, hear nor attack these survivors.',
    'unnoticed: { in: G2 }',
  ),
  sight: word(
    z.strictObject({
      range: amountFrom(0, 12).describe('So many zones.'),
      from: place.optional().describe('Only from this place.'),
    }),
    'Survivors and zombies see no farther than this.',
    'sight: { range: 1 }',
  ),
  'no-spawns': word(
    place,
    'No zombie card is drawn for this place, as a room or as a spawn zone.',
    'no-spawns: G2',
  ),
  dormant: word(place, 'Zombies in this place neither activate nor spawn.', 'dormant: G2'),
  noise: word(
    z.strictObject({ at: place, amount }),
    'A place has so much noise on top of its tokens.',
    'noise: { at: G2, amount: 3 }',
  ),
  noisiest: word(place, 'These zones count as the noisiest of all.', 'noisiest: G2'),
  daylight: word(place, 'It is never night in this place.', 'daylight: G2', { needs: 'night' }),
};

/** A change to the game's rules that lasts while its conditions hold. */
export type StandingRule = OneWord<typeof standingRuleWords>;

export const standingRule: z.ZodType<StandingRule> = oneWordOf('standing rule', standingRuleWords);
