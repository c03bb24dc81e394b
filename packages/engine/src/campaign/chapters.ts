import {
  type Branch,
  type Campaign,
  type Catalog,
  type Chapter,
  contentsOf,
  type Interlude,
} from '@shamble/schema';
import { ContentError } from '../kernel/errors.ts';

const END = 'end';

function isOpen(gate: Pick<Branch, 'with' | 'without'>, achievements: readonly string[]): boolean {
  const has = (id: string): boolean => achievements.includes(id);
  return (gate.with ?? []).every(has) && !gate.without?.some(has);
}

export function chapterOf({ title, chapters }: Campaign, mission: string): Chapter {
  const chapter = chapters.find((each) => each.mission === mission);
  if (chapter) return chapter;
  const known = chapters.map((each) => each.mission).join(', ');
  throw new ContentError(`${title} has no mission \`${mission}\`. It has ${known}`);
}

/** Every way on from a mission, open or not. There are none at the end of the campaign. */
export function branchesOf(campaign: Campaign, mission: string): Branch[] {
  const { chapters } = campaign;
  const chapter = chapterOf(campaign, mission);
  const next = chapter.next ?? chapters[chapters.indexOf(chapter) + 1]?.mission ?? END;
  if (typeof next !== 'string') return next;
  return next === END ? [] : [{ mission: next }];
}

/** The ways on from a mission that has been won. */
export function branchesAfter(
  campaign: Campaign,
  mission: string,
  achievements: readonly string[],
): Branch[] {
  const branches = branchesOf(campaign, mission);
  const open = branches.filter((branch) => isOpen(branch, achievements));
  if (open.length > 0 || branches.length === 0) return open;
  throw new ContentError(`No branch after \`${mission}\` is open to the team's achievements`);
}

/** A chapter's interlude, with only the passages that a team with these achievements reads. */
export function interludeFor(
  { interlude }: Chapter,
  achievements: readonly string[],
): Interlude | undefined {
  if (!interlude) return undefined;
  return { ...interlude, unfolds: interlude.unfolds.filter((each) => isOpen(each, achievements)) };
}

/** Refuses achievements that none of the campaigns lists. */
export function checkAchievements(ids: readonly string[], within: Campaign | Catalog): void {
  const campaigns = 'chapters' in within ? [within] : contentsOf(within.packs, 'campaign');
  const known = campaigns.flatMap(({ achievements }) => achievements.map(({ id }) => id));
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return;
  const hint = known.length > 0 ? `There are ${known.join(', ')}` : 'No campaign in use has any';
  throw new ContentError(`There is no achievement \`${unknown}\`. ${hint}`);
}
