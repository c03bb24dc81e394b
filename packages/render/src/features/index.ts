import type { Narration } from '../narration/zombicide/texts.ts';
import { catacombs } from './catacombs/index.ts';
import type { Feature } from './feature.ts';
import { guillotine } from './guillotine/index.ts';

const listed = [catacombs, guillotine] as const;
export const features: readonly Feature[] = listed;

type Narrated = (typeof listed)[number]['narration'];
type KindsIn<Each, Part extends string> =
  Each extends Record<Part, infer Texts> ? keyof Texts : never;

/** The features' wordings of events or questions. The type names their kinds, so that none is missed. */
export function featureTexts<Part extends 'events' | 'questions'>(
  part: Part,
): Required<
  Pick<NonNullable<Narration[Part]>, KindsIn<Narrated, Part> & keyof NonNullable<Narration[Part]>>
> {
  return Object.assign({}, ...features.map(({ narration }) => narration?.[part]));
}
