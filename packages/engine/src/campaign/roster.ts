import type { Campaign, Catalog, Progress } from '@shamble/schema';
import { ContentError } from '../kernel/errors.ts';
import { distinct } from '../kernel/piles.ts';
import { blankSheet } from '../zombicide/modules/campaign/sheets.ts';

/** A full team: those whom the players name, then the suggested ones, then any others. */
export function fillTeam(
  campaign: Campaign,
  catalog: Catalog,
  named: readonly string[] = [],
  size = Math.max(campaign.survivors, named.length),
): string[] {
  const known = [...catalog.survivors.keys()];
  const stranger = named.find((id) => !known.includes(id));
  if (stranger !== undefined)
    throw new ContentError(`There is no survivor \`${stranger}\`. There are ${known.join(', ')}`);
  if (size > known.length)
    throw new ContentError(`The packs in use have ${known.length} survivors, not ${size}`);
  return distinct([...named, ...campaign['suggested-team'], ...known]).slice(0, size);
}

/** The dead whose players have yet to pick someone else. */
export function vacanciesOf({ team, dead }: Progress): string[] {
  return team.map(({ survivor }) => survivor).filter((id) => dead.includes(id));
}

/** The survivors who have neither died nor a place in the team. */
export function recruitsFor({ team, dead }: Progress, catalog: Catalog): string[] {
  const used = [...dead, ...team.map(({ survivor }) => survivor)];
  return [...catalog.survivors.keys()].filter((id) => !used.includes(id));
}

/**
 * Gives a dead survivor's place to a recruit, who inherits only their Unique weapons. With no
 * recruit the team goes on one short, and its first living member takes the weapons.
 */
export function replaceSurvivor(progress: Progress, dead: string, recruit?: string): Progress {
  const { team } = progress;
  const place = team.findIndex(({ survivor }) => survivor === dead);
  const unique = team[place]?.unique;
  if (!unique || !progress.dead.includes(dead))
    throw new ContentError(`${dead} is not a dead member of the team`);
  if (recruit === undefined) {
    const rest = team.toSpliced(place, 1);
    const heir = rest.find(({ survivor }) => !progress.dead.includes(survivor));
    const inherit = rest.map((sheet) =>
      sheet === heir ? { ...sheet, unique: [...sheet.unique, ...unique] } : sheet,
    );
    return { ...progress, team: inherit };
  }
  if (progress.dead.includes(recruit) || team.some(({ survivor }) => survivor === recruit))
    throw new ContentError(`${recruit} has already been played in this campaign`);
  return { ...progress, team: team.with(place, { ...blankSheet(recruit), unique }) };
}
