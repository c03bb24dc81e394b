import type { Findings } from './findings.ts';
import type { MapTexts } from './picture-map.ts';

const DIFFICULTIES: readonly (readonly [string, RegExp])[] = [
  ['very-hard', /^(very.hard|tr[eè]s difficile)$/i],
  ['hard', /^(hard|difficile)$/i],
  ['medium', /^(medium|normale?|moyen(ne)?)$/i],
  ['easy', /^(easy|facile)$/i],
  ['tutorial', /^(tutorial|tutoriel)$/i],
];
const MOST_SURVIVORS = 24;

/** `6`, `6+ survivors` or `4-6`. A count of players says nothing sure of the team. */
function survivorsIn(text = ''): { min: number; max?: number } | undefined {
  const [, least, most] =
    /^(\d+)(?:\s*(?:-|–|to|à)\s*(\d+))?\s*\+?\s*(?:surv\w*)?$/i.exec(text) ?? [];
  const [min, max] = [Number(least), Number(most ?? least)];
  return min >= 1 && min <= max && max <= MOST_SURVIVORS
    ? { min, ...(most && { max }) }
    : undefined;
}

/** `90 min`, `1h30` or `2 hours`. */
function minutesIn(text = ''): number | undefined {
  const [, hours = 0, minutes = 0] =
    /^(?:(\d)\s*h(?:ours?|eures?)?)?\s*(?:(\d{1,3})\s*(?:m\w*\.?|')?)?$/i.exec(text) ?? [];
  return 60 * Number(hours) + Number(minutes) || undefined;
}

/** A rule that begins with a few words and a stop or a colon has those as its title. */
function ruleOf(text: string, index: number): { title: string; text: string } {
  const [, title, rest] = /^([^.:!?\n]{2,40})[.:]\s+(\S.*)$/s.exec(text) ?? [];
  return title && rest ? { title: title.trim(), text: rest } : { title: `Rule ${index + 1}`, text };
}

/** The keys of a mission's heading. What fits no key goes into its description. */
export function headingOf(texts: MapTexts, findings: Findings): Record<string, unknown> {
  const difficulty = DIFFICULTIES.find(([, pattern]) => pattern.test(texts.difficulty ?? ''))?.[0];
  const [survivors, minutes] = [survivorsIn(texts.survivors), minutesIn(texts.duration)];
  const unread = Object.entries({
    Difficulty: !difficulty && texts.difficulty,
    Players: !survivors && texts.survivors,
    Duration: !minutes && texts.duration,
    Material: texts.material,
  }).flatMap(([label, text]) => (text ? `${label}: ${text}.` : []));
  if (unread.length > 0) findings.note(`These are kept as the description: ${unread.join(' ')}`);
  return {
    description: unread.join(' ') || undefined,
    authors: texts.authors?.length ? texts.authors : undefined,
    code: texts.code,
    difficulty,
    survivors,
    minutes,
  };
}

export function rulesOf({ rules = [] }: MapTexts, findings: Findings): object[] | undefined {
  if (rules.length === 0) return undefined;
  findings.note('The special rules are text: they are printed, but not enforced in test games.');
  return rules.map(ruleOf);
}
