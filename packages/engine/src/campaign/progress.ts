import {
  type Campaign,
  FORMAT,
  type Interlude,
  type Progress,
  type SurvivorSheet,
} from '@shamble/schema';
import { ContentError } from '../kernel/errors.ts';
import { distinct, itemAt } from '../kernel/piles.ts';
import { addCxp, blankSheet } from '../zombicide/modules/campaign/sheets.ts';
import { branchesAfter, chapterOf, checkAchievements, interludeFor } from './chapters.ts';

export interface CampaignStart {
  readonly team: readonly string[];
  readonly seed: string;
  readonly players?: number | undefined;
  /** Where the campaign is to be found again. */
  readonly pack?: string | undefined;
  readonly file?: string | undefined;
  /** For an author who wants to try a later mission. */
  readonly mission?: string | undefined;
  readonly achievements?: readonly string[] | undefined;
}

/** How a mission went, from the engine or from players at a table. */
export interface MissionReport {
  readonly result: 'won' | 'lost';
  readonly cause?: string;
  /** The sheets as the mission left them, kept cards included. Others stay as they are. */
  readonly sheets?: readonly SurvivorSheet[];
  readonly achievements?: readonly string[];
  /** The survivors and companions who died. */
  readonly dead?: readonly string[];
  /** Every survivor was knocked out or dead. */
  readonly wipedOut?: boolean;
}

export interface MissionRecorded {
  readonly progress: Progress;
  /** What to read now. Its rewards are already in `progress`. */
  readonly interlude?: Interlude | undefined;
}

export function startCampaign(campaign: Campaign, start: CampaignStart): Progress {
  const { team, seed, players, pack, file, achievements = [] } = start;
  checkAchievements(achievements, campaign);
  if (players !== undefined && players > team.length)
    throw new ContentError(
      `${players} players need at least as many survivors, not ${team.length}`,
    );
  return {
    format: FORMAT,
    kind: 'progress',
    title: campaign.title,
    of: { id: campaign.id, ...(pack && { pack }), ...(file && { file }) },
    seed,
    ...(players && { players }),
    mission: chapterOf(campaign, start.mission ?? itemAt(campaign.chapters, 0).mission).mission,
    stage: 'to-play',
    team: distinct(team).map(blankSheet),
    dead: [],
    achievements: distinct(achievements),
    history: [],
  };
}

function expectStage(progress: Progress, stage: Progress['stage'], otherwise: string): void {
  if (progress.stage !== stage) throw new ContentError(otherwise);
}

function withGains(progress: Progress, report: MissionReport): Progress {
  const members = progress.team.map(({ survivor }) => survivor);
  return {
    ...progress,
    team: progress.team.map(
      (sheet) => report.sheets?.find(({ survivor }) => survivor === sheet.survivor) ?? sheet,
    ),
    dead: distinct([...progress.dead, ...members.filter((id) => report.dead?.includes(id))]),
    achievements: distinct([...progress.achievements, ...(report.achievements ?? [])]),
  };
}

function withInterlude(progress: Progress, passages: Interlude['unfolds'] = []): Progress {
  const cxp = passages.reduce((sum, passage) => sum + (passage.cxp ?? 0), 0);
  const earned = passages.flatMap(({ achieve }) => achieve ?? []);
  return {
    ...progress,
    team: progress.team.map((sheet) =>
      progress.dead.includes(sheet.survivor) ? sheet : addCxp(sheet, cxp),
    ),
    achievements: distinct([...progress.achievements, ...earned]),
  };
}

function movedOn(campaign: Campaign, progress: Progress): Progress {
  const [first, second] = branchesAfter(campaign, progress.mission, progress.achievements);
  if (!first) return { ...progress, stage: 'won' };
  return second ? { ...progress, stage: 'at-a-fork' } : { ...progress, mission: first.mission };
}

/** Enters the result of the mission that the team had come to. A defeat puts the sheets back as it began. */
export function recordMission(
  campaign: Campaign,
  before: Progress,
  report: MissionReport,
): MissionRecorded {
  expectStage(before, 'to-play', 'The campaign has no mission to play now');
  const { game: _, 'at-table': start = before, ...saved } = before;
  const { result, cause } = report;
  const attempt = { mission: before.mission, result, ...(cause && { cause }) };
  const { team, achievements } = start;
  const defeated = { ...saved, team, achievements, history: [...before.history, attempt] };
  if (report.wipedOut || campaign['must-survive'].some((id) => report.dead?.includes(id)))
    return { progress: { ...defeated, stage: 'lost' } };
  if (result === 'lost') return { progress: defeated };

  const won = withGains(saved, report);
  const history = [...before.history, { ...attempt, achievements: won.achievements }];
  const gained = { ...won, history };
  const interlude = interludeFor(chapterOf(campaign, before.mission), gained.achievements);
  return { progress: movedOn(campaign, withInterlude(gained, interlude?.unfolds)), interlude };
}

export function takeBranch(campaign: Campaign, progress: Progress, mission: string): Progress {
  expectStage(progress, 'at-a-fork', 'The campaign is not at a fork');
  const open = branchesAfter(campaign, progress.mission, progress.achievements);
  if (!open.some((branch) => branch.mission === mission))
    throw new ContentError(`No open branch leads to \`${mission}\``);
  return { ...progress, mission, stage: 'to-play' };
}

/** Goes back to the start of the mission that lost the campaign, which the rules do not allow. */
export function takeBackDefeat(progress: Progress): Progress {
  expectStage(progress, 'lost', 'The campaign is not lost');
  return { ...progress, stage: 'to-play' };
}
