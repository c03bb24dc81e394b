import * as z from 'zod';
import { prose } from './values.ts';

// No leading slash, drive or `..`, so that a path cannot leave its pack.
const INSIDE_PACK = /^(?![/\\]|[A-Za-z][A-Za-z0-9+.-]*:)(?!(?:.*[/\\])?\.\.[/\\])/;

function pathInPack(asset: 'picture' | 'font', example: string): z.ZodOptional<z.ZodString> {
  return z
    .string()
    .min(1)
    .regex(INSIDE_PACK, `a ${asset} is a file inside the pack, as in \`${example}\``)
    .meta({ asset })
    .optional();
}

export const picture = pathInPack('picture', 'pictures/cover.jpg').describe(
  "A PNG or JPEG file, by its path from the pack's folder.",
);

export const font = pathInPack('font', 'fonts/NotoSansJP.ttf').describe(
  "A TrueType or OpenType file, by its path from the pack's folder. It prints the characters that our font lacks.",
);

/** The keys of what an author publishes as a whole: a mission, a campaign or a pack. */
export const publication = {
  version: z.string().min(1).max(40).optional().describe('Which revision it is, such as `1.2`.'),
  license: prose
    .optional()
    .describe("The terms on which others may use it. By default, its pack's."),
  tags: z
    .array(prose.max(40))
    .max(20)
    .optional()
    .describe('Words to find it by, such as `escort` or `night`.'),
  picture,
  font,
};
