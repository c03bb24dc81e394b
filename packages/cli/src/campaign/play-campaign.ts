import { fillTeam, startCampaign } from '@shamble/engine';
import { CampaignSession } from '@shamble/play';
import { ContentError, type Progress } from '@shamble/schema';
import { UsageError } from '../exit.ts';
import { Autosave, type Origin } from '../play/autosave.ts';
import type { PlayOptions } from '../play/options.ts';
import { randomSeed, withBots } from '../play/play-game.ts';
import type { Screen } from '../play/screen.ts';
import { checkSurvivorIds } from '../seating/team.ts';
import { note } from '../terminal.ts';
import { type CampaignSource, referenceTo, sourceOf } from './source.ts';
import { TerminalCampaign } from './terminal-campaign.ts';

const FOR_ONE_MISSION = ['zombivors', 'modes', 'clock'] as const;
const FOR_THE_START = ['seed', 'players', 'survivors', 'mission', 'achievements'] as const;

function refuseFlags(
  options: PlayOptions,
  flags: readonly (keyof PlayOptions)[],
  why: string,
): void {
  const flag = flags.find((name) => options[name] !== undefined);
  if (flag) throw new UsageError(`--${flag} ${why}.`);
}

function firstProgress({ content, catalog, pack }: CampaignSource, options: PlayOptions): Progress {
  const { survivors, players, mission, achievements, seed = randomSeed() } = options;
  if (Array.isArray(survivors)) checkSurvivorIds(survivors, [...catalog.survivors.keys()]);
  try {
    const team = Array.isArray(survivors)
      ? fillTeam(content, catalog, survivors, survivors.length)
      : fillTeam(content, catalog, [], survivors);
    return startCampaign(content, { team, seed, players, pack, mission, achievements });
  } catch (error) {
    throw error instanceof ContentError ? new UsageError(`${error.message}.`) : error;
  }
}

async function runCampaign(
  source: CampaignSource,
  progress: Progress,
  origin: Origin,
  options: PlayOptions,
  screen: Screen,
): Promise<void> {
  refuseFlags(options, FOR_ONE_MISSION, 'is for a single mission, not a campaign');
  // The campaign may have been found in another pack than the save names.
  const campaign = new CampaignSession(source, {
    ...progress,
    of: referenceTo(source, origin.path),
  });
  const autosave = new Autosave(origin, options, (path) => ({
    ...campaign.progress,
    of: referenceTo(source, path),
  }));
  const surroundings = { catalog: source.catalog, screen, autosave, bots: withBots(options) };
  try {
    await new TerminalCampaign(campaign, surroundings).run();
  } finally {
    autosave.catchUp();
    if (autosave.written) note(`Saved. To go on: shamble play ${autosave.written}`);
  }
}

export function beginCampaign(
  source: CampaignSource,
  options: PlayOptions,
  screen: Screen,
): Promise<void> {
  const path = `${source.content.id}.progress.yaml`;
  return runCampaign(source, firstProgress(source, options), { path }, options, screen);
}

export function resumeCampaign(
  origin: Origin,
  progress: Progress,
  options: PlayOptions,
  screen: Screen,
): Promise<void> {
  refuseFlags(options, FOR_THE_START, 'cannot be changed in a saved campaign');
  return runCampaign(sourceOf(progress, origin.path), progress, origin, options, screen);
}
