import * as z from 'zod';
import { format, header, kind } from '../common/header.ts';
import { publication } from '../common/publication.ts';
import { declares, prose, refers, whole } from '../common/values.ts';
import { scenario } from '../mission/scenario.ts';

function range(limit: number): z.ZodType<{ min: number; max?: number | undefined }> {
  return z
    .strictObject({
      min: whole(1, limit).describe('The least.'),
      max: whole(1, limit).optional().describe('The most. Leave it out if there is no limit.'),
    })
    .refine(({ min, max }) => max === undefined || min <= max, {
      message: '`max` is less than `min`',
      path: ['max'],
    });
}

export const difficulties = ['tutorial', 'easy', 'medium', 'hard', 'very-hard'] as const;

export const mission = z.strictObject({
  format,
  kind: kind('mission'),
  ...header,
  ...publication,
  id: declares('mission').describe('A short name for links and campaigns, such as `pharmacy-run`.'),
  code: prose.optional().describe('Its number in a book or series, such as `M02`.'),
  difficulty: z.enum(difficulties).optional().describe('How hard its author finds it.'),
  survivors: range(24).default({ min: 6 }).describe('How many survivors it is made for.'),
  players: range(24).optional().describe('How many players it is made for, if that matters.'),
  minutes: z
    .union([whole(1, 10_000), range(10_000)])
    .optional()
    .describe('How long it takes: a number, or `min` and `max`.'),
  story: prose.optional().describe('The introduction to read out.'),
  translates: refers('mission').optional().describe('The mission of which it is a translation.'),
  wording: z
    .strictObject({
      setup: z.array(prose).min(1).optional().describe('The steps of set-up.'),
      defeat: z.array(prose).min(1).optional().describe('The ways to lose.'),
    })
    .optional()
    .describe('Your own words for parts of the sheet, instead of the generated ones.'),
  'tiles-needed': z
    .array(refers('tile'))
    .optional()
    .describe('The tiles that the printed mission lists, where the board is a stand-in.'),
  rulings: z
    .array(prose)
    .optional()
    .describe('How unclear points of the printed mission are read here.'),
  ...scenario.shape,
});
export type Mission = z.infer<typeof mission>;
