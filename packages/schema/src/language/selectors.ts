import * as z from 'zod';
import type { Namespace } from '../common/annotations.ts';
import { dangerLevel, oneOrMore, refers } from '../common/values.ts';
import { terrain } from '../kinds/tiles.ts';
import { comparison } from './amounts.ts';

/** What lies on a board beside the figures. Rules call them all tokens. */
export const tokenKinds = [
  'objective',
  'door',
  'spawn',
  'car',
  'switch',
  'barricade',
  'token',
] as const satisfies readonly Namespace[];
export type TokenKind = (typeof tokenKinds)[number];

const pick = z
  .enum(['each', 'random', 'chosen'])
  .optional()
  .describe('Where several match: `each` of them (the default), a `random` one or a `chosen` one.');
export type PickMode = NonNullable<z.infer<typeof pick>>;

export const cards = oneOrMore(refers('card', ['any', 'weapon'])).describe(
  'Equipment, by id or tag; or `weapon`, or `any`.',
);
export type Cards = z.infer<typeof cards>;

export const zombies = oneOrMore(refers(['zombie', 'figure'], ['any'])).describe(
  'Zombies, by type, by tag or by the id of one figure; or `any`.',
);
export type Zombies = z.infer<typeof zombies>;

/** Tokens of some kinds, by id or tag. */
export function tokenNames(
  kinds: TokenKind | readonly TokenKind[],
): z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]> {
  return oneOrMore(refers(kinds, ['all', 'any', 'event.token']));
}

const placeNames = oneOrMore(
  refers(
    ['cell', 'area', ...tokenKinds, 'figure', 'companion', 'survivor'],
    ['start', 'exit', 'anywhere', 'event.zone'],
  ),
);

const placeQuery = z.strictObject({
  within: placeNames.optional().describe('Only zones of these places.'),
  except: placeNames.optional().describe('Not the zones of these places.'),
  terrain: oneOrMore(terrain).optional().describe('Only zones of this terrain.'),
  tiles: oneOrMore(refers('tile')).optional().describe('Only zones on these tiles.'),
  pick,
});

export const place = z.union([...placeNames.options, placeQuery]).meta({
  id: 'place',
  description:
    'Zones: a cell, an area, wherever something named is now, `start`, `exit`, `event.zone`, a list of those, or a query.',
});
export type Place = z.infer<typeof place>;

const tokenQuery = z.strictObject({
  named: tokenNames(tokenKinds).optional().describe('Only tokens with this id or tag.'),
  kind: z.enum(tokenKinds).optional().describe('Only tokens of this kind.'),
  in: place.optional().describe('Only tokens in this place.'),
  aboard: tokenNames('car').optional().describe('Only tokens loaded into these cars.'),
  pick,
});

export const tokens = z.union([...tokenNames(tokenKinds).options, tokenQuery]).meta({
  id: 'tokens',
  description: 'Tokens: an id, a tag, `event.token`, a list of those, or a query.',
});
export type Tokens = z.infer<typeof tokens>;

const survivorNames = oneOrMore(
  refers(['survivor', 'companion'], ['all', 'any', 'event.survivor']),
);

const survivorQuery = z.strictObject({
  named: survivorNames.optional().describe('Only these survivors.'),
  except: survivorNames.optional().describe('Not these survivors.'),
  in: place.optional().describe('Only survivors in this place.'),
  holding: cards.optional().describe('Only survivors who have one of these cards.'),
  carrying: tokenNames('token').optional().describe('Only survivors who carry such tokens.'),
  load: comparison.optional().describe('With `carrying`: how many of them.'),
  leading: refers('companion', ['any']).optional().describe("Only this companion's leader."),
  level: dangerLevel.optional().describe('Only survivors at this danger level or above.'),
  'in-car': z.boolean().optional().describe('Only survivors in a car, or only those on foot.'),
  experience: z
    .enum(['least', 'most'])
    .optional()
    .describe('Of those, only the ones with the least or the most experience.'),
  pick,
});

export const who = z.union([...survivorNames.options, survivorQuery]).meta({
  id: 'who',
  description:
    'Survivors: an id, `all`, `event.survivor`, a list of those, or a query. A companion counts only when named.',
});
export type Who = z.infer<typeof who>;
