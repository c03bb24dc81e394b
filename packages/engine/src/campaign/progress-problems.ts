import {
  type Campaign,
  catalogFor,
  contentsOf,
  type Library,
  type Path,
  type Progress,
  type SurvivorSheet,
  withScenario,
} from '@shamble/schema';
import { guess } from '@shamble/schema/internal';
import { distinct } from '../kernel/piles.ts';
import { findMission } from './missions.ts';

/** The ids that a saved game of one campaign may hold. */
export type CampaignIds = Readonly<
  Record<'survivor' | 'skill' | 'card' | 'achievement' | 'mission', readonly string[]>
>;

export interface ProgressProblem {
  readonly path: Path;
  readonly message: string;
}

/** Throws a `ContentError` if one of the campaign's missions is not in the library. */
export function idsInCampaign(campaign: Campaign, library: Library, pack?: string): CampaignIds {
  const missions = campaign.chapters.map(({ mission }) => mission);
  const own = catalogFor(library, campaign.uses, pack);
  const catalogs = missions
    .map((id) => findMission(campaign, id, library, pack))
    .map(({ catalog, content }) => withScenario(catalog, content));
  const campaigns = [campaign, ...contentsOf(own.packs, 'campaign')];
  return {
    survivor: [...own.survivors.keys()],
    skill: [...own.skills.keys()],
    card: distinct([own, ...catalogs].flatMap(({ cards }) => [...cards.keys()])),
    achievement: distinct(campaigns.flatMap((each) => each.achievements.map(({ id }) => id))),
    mission: missions,
  };
}

type Mention = readonly [kind: keyof CampaignIds, id: string, path: Path];

const listed = (kind: keyof CampaignIds, ids: readonly string[], ...path: Path): Mention[] =>
  ids.map((id, index) => [kind, id, [...path, index]]);

function mentionsIn(team: readonly SurvivorSheet[], ...path: Path): Mention[] {
  return team.flatMap(({ survivor, skills, kept, unique }, index) => [
    ['survivor', survivor, [...path, index, 'survivor']] as const,
    ...listed('skill', skills, ...path, index, 'skills'),
    ...listed('card', kept, ...path, index, 'kept'),
    ...listed('card', unique, ...path, index, 'unique'),
  ]);
}

function twiceIn(team: readonly SurvivorSheet[], ...path: Path): ProgressProblem[] {
  return team.flatMap(({ survivor }, index) =>
    team.findIndex((sheet) => sheet.survivor === survivor) === index
      ? []
      : {
          path: [...path, index, 'survivor'],
          message: `"${survivor}" is in the team twice. Delete one of the sheets.`,
        },
  );
}

/** All that keeps a saved campaign from being played on. */
export function problemsOfProgress(
  progress: Progress,
  campaign: Campaign,
  ids: CampaignIds,
): ProgressProblem[] {
  const { team, mission, stage, dead, achievements, 'at-table': start } = progress;
  const mentions: Mention[] = [
    ['mission', mission, ['mission']],
    ...mentionsIn(team, 'team'),
    ...listed('survivor', dead, 'dead'),
    ...listed('achievement', achievements, 'achievements'),
    ...mentionsIn(start?.team ?? [], 'at-table', 'team'),
    ...listed('achievement', start?.achievements ?? [], 'at-table', 'achievements'),
  ];
  const unknown = mentions
    .filter(([kind, id]) => !ids[kind].includes(id))
    .map(([kind, id, path]) => {
      const meant = guess(id, ids[kind])?.name;
      const hint = meant === undefined ? '' : ` Did you mean "${meant}"?`;
      return { path, message: `${campaign.title} has no ${kind} "${id}".${hint}` };
    });
  const chapter = campaign.chapters.find((each) => each.mission === mission);
  const lacksFork = stage === 'at-a-fork' && chapter && typeof chapter.next !== 'object';
  return [
    ...unknown,
    ...twiceIn(team, 'team'),
    ...twiceIn(start?.team ?? [], 'at-table', 'team'),
    ...(lacksFork ? [{ path: ['stage'], message: `There is no fork after "${mission}".` }] : []),
  ];
}
