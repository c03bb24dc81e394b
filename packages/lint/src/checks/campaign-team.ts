import { type Campaign, catalogFor } from '@shamble/schema';
import { counted, quote } from '@shamble/schema/internal';
import { addablePacks } from '../analysis/editions.ts';
import type { Subject } from '../analysis/subject.ts';
import type { Finding } from './check.ts';
import { addToUses } from './fixes.ts';

/** A pack of one of the missions that would fill the team. */
function packForTeam(campaign: Campaign, subject: Subject): string | undefined {
  const { project, catalog, ownPack } = subject;
  const addable = addablePacks(subject).map(({ manifest }) => manifest.id);
  const fills = (pack: string): boolean =>
    catalogFor(project.definitions, [...campaign.uses, pack], ownPack).survivors.size >=
    campaign.survivors;
  return campaign.chapters
    .flatMap(({ mission }) => project.playable(catalog.packs, mission) ?? [])
    .flatMap((played) => (played.kind === 'mission' ? played.uses : []))
    .find((pack) => addable.includes(pack) && fills(pack));
}

export function* tooFewSurvivors(campaign: Campaign, subject: Subject): Iterable<Finding> {
  const { size } = subject.catalog.survivors;
  if (size >= campaign.survivors) return;
  const pack = packForTeam(campaign, subject);
  const smaller = size > 0 ? 'Lower "survivors", or add' : 'Add';
  const advice = pack
    ? `The packs of its missions do not count: add ${quote(pack)} to its own "uses".`
    : `${smaller} a pack with survivors to "uses".`;
  yield {
    path: [subject.source.node(['survivors']) ? 'survivors' : 'kind'],
    message: `The campaign needs a team of ${campaign.survivors}, but its packs have ${size === 0 ? 'no survivors' : counted(size, 'survivor')}. ${advice}`,
    fix: pack === undefined ? undefined : addToUses(subject, pack),
  };
}

export function* oddTeamSizes(
  { chapters, survivors }: Campaign,
  { project, catalog }: Subject,
): Iterable<Finding> {
  for (const [index, { mission }] of chapters.entries()) {
    const played = project.playable(catalog.packs, mission);
    if (played?.kind !== 'mission') continue;
    const { min, max = Infinity } = played.survivors;
    if (min <= survivors && survivors <= max) continue;
    const limit =
      survivors < min
        ? `at least ${counted(min, 'survivor')}`
        : `at most ${counted(max, 'survivor')}`;
    yield {
      path: ['chapters', index, 'mission'],
      message: `${quote(mission)} is made for ${limit}, but the campaign's team has ${survivors}. Set "survivors" in either file so that they agree.`,
    };
  }
}
