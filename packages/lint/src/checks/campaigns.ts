import { causesIn } from '@shamble/engine';
import type { Campaign, Chapter, Path } from '@shamble/schema';
import { joinWords, quote } from '@shamble/schema/internal';
import type { Subject } from '../analysis/subject.ts';
import { oddTeamSizes, tooFewSurvivors } from './campaign-team.ts';
import { type Check, type Finding, inKind } from './check.ts';
import { exampleMission, examples, header } from './examples.ts';

const END = 'end';

interface Way {
  to: string;
  path: Path;
}

function waysOn({ chapters }: Campaign, index: number): Way[] {
  const next = chapters[index]?.next;
  const path = ['chapters', index, 'next'];
  if (next === undefined) return [{ to: chapters[index + 1]?.mission ?? END, path }];
  if (typeof next === 'string') return [{ to: next, path }];
  return next.map((branch, at) => ({ to: branch.mission, path: [...path, at, 'mission'] }));
}

function reachedFrom(campaign: Campaign, first: string): Set<string> {
  const reached = new Set([first]);
  for (const id of reached) {
    const index = campaign.chapters.findIndex((chapter) => chapter.mission === id);
    if (index >= 0) for (const { to } of waysOn(campaign, index)) reached.add(to);
  }
  return reached;
}

/** More would be too many cases to try. */
const MOST_GATES = 10;

/** Achievements with which no branch is open, leaving aside those that the interlude always gives. */
function lockingCase({ next, interlude }: Chapter): string | undefined {
  if (typeof next !== 'object') return undefined;
  const given = (interlude?.unfolds ?? []).flatMap((each) =>
    each.with || each.without ? [] : (each.achieve ?? []),
  );
  const gates = new Set(
    next.flatMap((branch) => [...(branch.with ?? []), ...(branch.without ?? [])]),
  );
  const open = [...gates].filter((id) => !given.includes(id));
  if (open.length > MOST_GATES) return undefined;
  for (let bits = 0; bits < 2 ** open.length; bits++) {
    const held = open.filter((_, at) => bits & (1 << at));
    const has = (id: string): boolean => held.includes(id) || given.includes(id);
    if (next.some((branch) => (branch.with ?? []).every(has) && !branch.without?.some(has)))
      continue;
    const terms = open.map((id) => `${has(id) ? 'with' : 'without'} ${quote(id)}`);
    return terms.length > 0 ? `A team ${joinWords(terms, 'and')}` : 'A team';
  }
  return undefined;
}

function* deadEnds(campaign: Campaign): Iterable<Finding> {
  const { chapters } = campaign;
  const ids = chapters.map((chapter) => chapter.mission);
  const strays = chapters
    .flatMap((_, index) => waysOn(campaign, index))
    .filter(({ to }) => to !== END && !ids.includes(to));
  for (const { to, path } of strays) {
    yield {
      path,
      message: `${quote(to)} is not one of the chapters, so the campaign cannot go on from it. Add it to them.`,
    };
  }
  for (const [index, chapter] of chapters.entries()) {
    const team = lockingCase(chapter);
    if (!team) continue;
    const message = `${team} has no branch to take after ${quote(chapter.mission)}. Add one that is open to it.`;
    yield { path: ['chapters', index, 'next'], part: 'key', message, severity: 'warning' };
  }
  if (strays.length > 0) return;
  const trapped = ids.findLastIndex(
    (id, index) => ids.indexOf(id) === index && !reachedFrom(campaign, id).has(END),
  );
  if (trapped >= 0) {
    const message = `From ${quote(ids[trapped] ?? '')} every way leads round in a circle, so the campaign never ends. Give a chapter "next: end".`;
    yield { path: ['chapters', trapped, 'next'], message };
  }
}

function* unreachedChapters(campaign: Campaign): Iterable<Finding> {
  const ids = campaign.chapters.map((chapter) => chapter.mission);
  const reached = reachedFrom(campaign, ids[0] ?? END);
  for (const [index, id] of ids.entries()) {
    const path = ['chapters', index, 'mission'];
    if (ids.indexOf(id) < index) {
      yield {
        path,
        message: `${quote(id)} is an earlier chapter too, and "next" always means that one.`,
      };
    } else if (!reached.has(id)) {
      yield {
        path,
        message: `No way leads to ${quote(id)}. Name it under the "next" of another chapter.`,
      };
    }
  }
}

function* neverGranted(campaign: Campaign, { project, catalog }: Subject): Iterable<Finding> {
  if (campaign.achievements.length === 0) return;
  const granted = new Set<string>();
  for (const chapter of campaign.chapters) {
    const played = project.playable(catalog.packs, chapter.mission);
    // A mission with errors might grant anything.
    if (played?.kind !== 'mission') return;
    const byRules = causesIn(played, 'achieve').map(({ achievement }) => achievement);
    const byStory = chapter.interlude?.unfolds.flatMap(({ achieve }) => achieve ?? []) ?? [];
    for (const id of [...byRules, ...byStory]) granted.add(id);
  }
  for (const [index, { id }] of campaign.achievements.entries()) {
    if (granted.has(id)) continue;
    const message = `No mission or interlude of the campaign grants ${quote(id)}. Add "achieve" to one, or delete it.`;
    yield { path: ['achievements', index, 'id'], message };
  }
}

const packFiles = {
  'pack.yaml': `${header('pack', 'high-street', 'High Street')}\nuses: [zombicide-1e]\n`,
  'corner-shop.yaml': exampleMission(),
  'bus-stop.yaml': exampleMission({ title: 'Bus Stop' }).replace('corner-shop', 'bus-stop'),
};

function campaignWith(lines: string): Pick<Check, 'failing' | 'mended' | 'packFiles'> {
  return {
    ...examples(`${header('campaign', 'last-bus', 'The Last Bus')}\n\n${lines}\n`),
    packFiles,
  };
}

export const campaignChecks: Check[] = [
  {
    code: 'campaign-dead-end',
    severity: 'error',
    title: 'A campaign cannot go on, or cannot end',
    explanation:
      'From every chapter some way must lead to the end, and `next` may name only chapters. Branches that all depend on achievements draw a warning when some mix of achievements opens none of them; waive it if no team can have that mix.',
    ...campaignWith(
      'chapters:\n  - mission: corner-shop\n  - mission: bus-stop\n    next: ⟦corner-shop|end⟧',
    ),
    needs: 'resolved',
    find: inKind('campaign', deadEnds),
  },
  {
    code: 'too-few-survivors',
    severity: 'error',
    title: "A campaign's packs have too few survivors for its team",
    explanation:
      'The team is picked before the first mission, from the packs that the campaign or its `pack.yaml` uses. The `uses` of its missions do not count. Without `survivors`, the team has 6 members.',
    ...campaignWith('⟦|uses: [zombicide-1e]\n⟧chapters:\n  - mission: corner-shop'),
    packFiles: { ...packFiles, 'pack.yaml': `${header('pack', 'high-street', 'High Street')}\n` },
    needs: 'resolved',
    find: inKind('campaign', tooFewSurvivors),
  },
  {
    code: 'team-size-mismatch',
    severity: 'warning',
    title: "A mission is not made for the campaign's team",
    explanation:
      'Every mission of a campaign is played by a team of the size under its `survivors`. A mission that does not give its own `survivors` is made for 6 or more.',
    ...campaignWith('survivors: ⟦4|6⟧\nchapters:\n  - mission: corner-shop'),
    needs: 'resolved',
    find: inKind('campaign', oddTeamSizes),
  },
  {
    code: 'unreached-chapter',
    severity: 'warning',
    title: 'No way leads to a chapter',
    explanation:
      'A campaign starts with its first chapter. Each chapter leads to its `next`, or else to the one below it.',
    ...campaignWith('chapters:\n  - mission: corner-shop⟦\n    next: end|⟧\n  - mission: bus-stop'),
    needs: 'resolved',
    find: inKind('campaign', unreachedChapters),
  },
  {
    code: 'achievement-never-granted',
    severity: 'warning',
    title: 'An achievement is never granted',
    explanation:
      'An achievement is earned through `achieve`, in a rule of one of the missions or in an interlude. Branches and passages that depend on one that is never earned are never seen.',
    ...campaignWith(`achievements:
  - { id: timetable, name: Timetable }

chapters:
  - mission: corner-shop⟦|
    interlude:
      title: Behind the counter
      text: The shopkeeper kept everything.
      unfolds:
        - { text: One bus still runs., achieve: [timetable] }⟧
  - mission: bus-stop`),
    needs: 'resolved',
    find: inKind('campaign', neverGranted),
  },
];
