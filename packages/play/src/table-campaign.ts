// A campaign whose missions are played on a real table, with the players marking the sheets.
import { Chance, interludeFor } from '@shamble/engine';
import type { Campaign, Interlude, Progress, SurvivorSheet } from '@shamble/schema';

export type KeepRoll = NonNullable<Progress['keep-rolls']>[number];

/** A mission under way on a screen was set up from the sheets, so it cannot outlast a change. */
function edited({ game: _, ...progress }: Progress): Progress {
  return progress;
}

/** Notes how things stand as the mission's start, at the first thing that only a mission brings. */
function inMission(
  progress: Progress,
): Progress & { 'at-table': NonNullable<Progress['at-table']> } {
  const { team, achievements, 'at-table': start = { team, achievements, spent: {} } } = progress;
  return { ...edited(progress), 'at-table': start };
}

/** Makes the sheets as they stand the ones that a defeat brings back. */
export function startMissionNow({ 'at-table': _, ...progress }: Progress): Progress {
  return progress;
}

/** Puts a survivor's changed sheet in its place. A Unique weapon on it leaves whoever had it. */
export function markSheet(progress: Progress, sheet: SurvivorSheet): Progress {
  const isTheirs = ({ survivor }: SurvivorSheet): boolean => survivor === sheet.survivor;
  const before = progress.team.find(isTheirs);
  const isGain = sheet.cxp !== before?.cxp || `${sheet.unique}` !== `${before.unique}`;
  const marked = isGain && progress.stage === 'to-play' ? inMission(progress) : edited(progress);
  const start = marked['at-table'];
  return {
    ...marked,
    team: marked.team.map((each) =>
      isTheirs(each)
        ? sheet
        : { ...each, unique: each.unique.filter((card) => !sheet.unique.includes(card)) },
    ),
    // A card is kept from the mission before, however late it is written down.
    ...(start && {
      'at-table': {
        ...start,
        team: start.team.map((each) => (isTheirs(each) ? { ...each, kept: sheet.kept } : each)),
      },
    }),
  };
}

export function markAchievements(progress: Progress, achievements: string[]): Progress {
  return { ...(progress.stage === 'to-play' ? inMission(progress) : progress), achievements };
}

/** Sets how many Bonus Actions a survivor has spent in this mission. */
export function markSpent(progress: Progress, survivor: string, count: number): Progress {
  const { 'at-table': start, ...rest } = inMission(progress);
  return { ...rest, 'at-table': { ...start, spent: { ...start.spent, [survivor]: count } } };
}

/** Rolls for a card with this Keep value. A roll that is undone comes out the same again. */
export function rollToKeep(
  progress: Progress,
  survivor: string,
  card: string,
  keep: number,
): Progress {
  const { seed, history, 'keep-rolls': rolls = [] } = progress;
  const dice = Chance.fromSeed(`${seed}/keep/${rolls.length}`).rollMany(keep);
  return { ...progress, 'keep-rolls': [...rolls, { after: history.length, survivor, card, dice }] };
}

/** What the team read after a mission. An early save does not say what it had achieved by then. */
export function interludeAfter(
  campaign: Campaign,
  { mission, result, achievements }: Progress['history'][number],
): Interlude | undefined {
  const chapter = campaign.chapters.find((each) => each.mission === mission);
  const interlude = result === 'won' && chapter && interludeFor(chapter, achievements ?? []);
  if (!interlude) return undefined;
  return {
    ...interlude,
    unfolds: interlude.unfolds.filter((each) => achievements || !each.without),
  };
}
