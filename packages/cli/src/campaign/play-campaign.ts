import { fillTeam, startCampaign } from '@shamble/engine';
import type { Progress } from '@shamble/schema';
import { ContentError } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { UsageError } from '../exit.ts';
import { checkWritable } from '../files/write.ts';
import type { PlayOptions } from '../play/options.ts';
import { SaveSlot } from '../play/save-slot.ts';
import type { Screen } from '../play/screen.ts';
import { randomSeed } from '../play/sittings.ts';
import { checkSurvivorIds } from '../seating/team.ts';
import { note } from '../terminal.ts';
import { CampaignSitting, type Saves } from './sitting.ts';
import { type CampaignSource, referenceTo, sourceOf } from './source.ts';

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
  file: { path: string; owned?: boolean },
  options: PlayOptions,
  screen: Screen,
): Promise<void> {
  const { save, force, bots = [] } = options;
  refuseFlags(options, FOR_ONE_MISSION, 'is for a single mission, not a campaign');
  if (save) checkWritable(save, { overwrite: force });
  const slot = new SaveSlot(file.path, save ? { path: save, owned: force } : file);
  let written: string | undefined;
  const saves: Saves = {
    write(latest, path, how) {
      const of = referenceTo(source, path ?? written ?? (save || file.path));
      written = slot.write(savedText({ ...latest, of }), path, how);
      return written;
    },
    keepLast: () => slot.disown(),
    autosave(latest) {
      if (save !== false) this.write(latest);
    },
  };
  try {
    const located = { ...progress, of: referenceTo(source, file.path) };
    await new CampaignSitting(source, located, { screen, saves, bots }).run();
  } finally {
    if (written) note(`Saved. To go on: shamble play ${written}`);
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
  path: string,
  progress: Progress,
  options: PlayOptions,
  screen: Screen,
): Promise<void> {
  refuseFlags(options, FOR_THE_START, 'cannot be changed in a saved campaign');
  return runCampaign(sourceOf(progress, path), progress, { path, owned: true }, options, screen);
}
