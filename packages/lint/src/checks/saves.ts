import {
  CONTENT_VERSION,
  compileGame,
  idsInCampaign,
  problemsOfProgress,
  subjectOfReplay,
} from '@shamble/engine';
import {
  type Campaign,
  ContentError,
  filesOf,
  type Library,
  type Progress,
  type Replay,
} from '@shamble/schema';
import { quote } from '@shamble/schema/internal';
import type { Subject } from '../analysis/subject.ts';
import { type Check, FATAL, type Finding, inKind, together } from './check.ts';
import { exampleMission, examples, header } from './examples.ts';

interface Found {
  campaign: Campaign;
  pack: string | undefined;
}

/** From the file that the save names, or else from any pack, the one that it names first. */
function campaignOf(
  { of }: Progress,
  { file, project }: Subject,
  library: Library,
): Found | undefined {
  const named = of.file === undefined ? undefined : project.reachedFrom(file, of.file);
  if (named?.content.kind === 'campaign' && named.content.id === of.id)
    return { campaign: named.content, pack: project.packOf(named.file) };
  for (const pack of [library.get(of.pack ?? '') ?? [], ...library.values()].flat()) {
    const found = filesOf(pack, 'campaign').find(({ content }) => content.id === of.id);
    if (found) return { campaign: found.content, pack: pack.manifest.id };
  }
  return undefined;
}

function orFinding(find: () => Finding[], ...path: string[]): Finding[] {
  try {
    return find();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return [{ path, part: 'key', message: error.message.replace(/\.?$/, '.') }];
  }
}

function unfitProgress(progress: Progress, subject: Subject): Finding[] {
  const library = subject.project.library();
  const found = campaignOf(progress, subject, library);
  if (!found) {
    const message = `The campaign ${quote(progress.of.id)} is not to be found, so the save cannot be checked. Set "file" to the way from here to it.`;
    return [{ path: ['of', 'id'], message, severity: 'warning' }];
  }
  const { campaign, pack } = found;
  return orFinding(
    () => problemsOfProgress(progress, campaign, idsInCampaign(campaign, library, pack)),
    'of',
  );
}

function unfitReplay(replay: Replay, { project }: Subject): Finding[] {
  // An older game is played with the built-in packs of its day, which only `play` has.
  if (replay['content-version'] !== CONTENT_VERSION) return [];
  return orFinding(() => {
    const { content, catalog, seating } = subjectOfReplay(replay, project.builtIn);
    compileGame(content, catalog, seating);
    return [];
  }, 'of');
}

const packFiles = {
  'pack.yaml': `${header('pack', 'high-street', 'High Street')}\nuses: [zombicide-1e]\n`,
  'corner-shop.yaml': exampleMission(),
  'last-bus.yaml': `${header('campaign', 'last-bus', 'The Last Bus')}\n\nchapters:\n  - mission: corner-shop\n`,
};

const savedCampaign = (team: string): string => `format: 1
kind: progress
end-marked: true
title: The Last Bus
of: { id: last-bus, pack: high-street }
seed: "7"
mission: corner-shop
stage: to-play
team:
  - { survivor: amy, cxp: 2 }
${team}`;

export const saveChecks: Check[] = [
  {
    code: 'cut-off',
    ...FATAL,
    title: 'A save has lost its end',
    explanation:
      'A saved game or campaign closes with `end: true`. Without that line, a download or a copy stopped short, and what is left would play as a smaller team or a shorter game. Use a whole copy. If there is none, adding the line goes on with what is left.',
    ...examples(savedCampaign('⟦|  - { survivor: doug, cxp: 3 }\nend: true\n⟧')),
    packFiles,
  },
  {
    code: 'unfit-save',
    ...FATAL,
    title: 'A save does not fit its game',
    explanation:
      'A saved campaign may name only the missions, survivors, skills, cards and achievements that its campaign has, and each survivor once. A saved game must be one that can be set up. `play` and the campaign sheet make this same check.',
    ...examples(savedCampaign('  - { survivor: ⟦duog|doug⟧, cxp: 3 }\nend: true\n')),
    packFiles,
    needs: 'whole',
    find: together(inKind('progress', unfitProgress), inKind('replay', unfitReplay)),
  },
];
