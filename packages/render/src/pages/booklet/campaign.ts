import { branchesOf } from '@shamble/engine';
import type { Branch, Campaign, Chapter, Mission, Provenance } from '@shamble/schema';
import type { Language } from '../../languages/language.ts';
import { type Block, section } from '../blocks.ts';
import { ONE_COLUMN } from '../columns.ts';
import { listItem } from '../prose.ts';
import type { Book, Part } from './book.ts';

function achievementNames({ achievements }: Campaign, ids: readonly string[] = []): string[] {
  return ids.map((id) => achievements.find((each) => each.id === id)?.name ?? id);
}

/** "If the team has A and lacks B", or nothing where there is no condition. */
function gateText(
  gate: Pick<Branch, 'with' | 'without'>,
  campaign: Campaign,
  language: Language,
): string | undefined {
  const earned = language.list(achievementNames(campaign, gate.with));
  const lacking = language.list(achievementNames(campaign, gate.without));
  return earned || lacking ? language.say('booklet.gate', { earned, lacking }) : undefined;
}

const interludeKey = (campaign: Campaign, { mission }: Chapter): string =>
  `${campaign.id} ${mission}`;

function interludeNumber({ chapters }: Campaign, chapter: Chapter): number {
  return chapters.filter(({ interlude }) => interlude).indexOf(chapter) + 1;
}

/** Where to go from a mission that is won. */
function wayOn(book: Book, campaign: Campaign, chapter: Chapter, language: Language): Block[] {
  const prose = book.proseOf(campaign);
  const branches = branchesOf(campaign, chapter.mission);
  const play = ({ mission }: Branch): string =>
    language.say('booklet.play', {
      title: book.missions.get(mission) ?? mission,
      page: book.pageOf(mission),
    });
  const [only] = branches;
  if (!only) return prose.blocks(language.say('booklet.won'));
  if (branches.length === 1) return prose.blocks(play(only));
  return [
    ...prose.blocks(language.say('booklet.choose')),
    ...branches.flatMap((branch) => {
      const gate = gateText(branch, campaign, language);
      return listItem(
        prose.titled(branch.label, gate && language.sentence(gate), play(branch)),
        '•',
      );
    }),
  ];
}

/** Closes a mission's sheet. What an interlude leads to is told only there. */
export function afterMission(
  book: Book,
  campaign: Campaign,
  { id }: Mission,
  language: Language,
): Block[] {
  const chapter = campaign.chapters.find(({ mission }) => mission === id);
  if (!chapter) return [];
  const values = {
    number: interludeNumber(campaign, chapter),
    page: chapter.interlude && book.pageOf(interludeKey(campaign, chapter)),
  };
  const blocks = chapter.interlude
    ? book.proseOf(campaign).blocks(language.say('booklet.read-interlude', values))
    : wayOn(book, campaign, chapter, language);
  return section(language.say('booklet.after'), blocks);
}

export function campaignPart(book: Book, campaign: Campaign): Part {
  const { language, catalog, subject } = book;
  const prose = book.proseOf(campaign);
  const named = (ids: readonly string[]): string =>
    language.list(ids.map((id) => book.people.get(id) ?? catalog.survivors.get(id)?.name ?? id));
  const { survivors, 'suggested-team': team, 'must-survive': vital, chapters } = campaign;
  const first = chapters[0]?.mission ?? '';
  const steps = [
    language.say('booklet.team', { count: survivors, team: named(team) }),
    vital.length > 0 &&
      language.say('booklet.must-survive', { names: named(vital), count: vital.length }),
    chapters.some(({ interlude }) => interlude) && language.say('booklet.interludes-wait'),
    language.say('booklet.keep-sheet', { page: book.pageOf(`${campaign.id} sheet`) }),
    language.say('booklet.play', {
      title: book.missions.get(first) ?? first,
      page: book.pageOf(first),
    }),
  ];
  const blocks = [
    ...(campaign === subject ? [] : prose.pictureBlocks(campaign.picture)),
    ...prose.blocks(campaign.story, 'italic'),
    ...section(
      language.say('booklet.how-to-start'),
      steps.flatMap((step) => (step ? listItem(prose.blocks(step), '•') : [])),
    ),
  ];
  return { title: campaign.title, pages: book.textPages(campaign.title, blocks, 12, ONE_COLUMN) };
}

/** Each has a page of its own, and the contents give only its number. */
export function interludeParts(book: Book, campaign: Campaign): Part[] {
  const { language } = book;
  const prose = book.proseOf(campaign);
  const marked = (text: string, provenance: Provenance | undefined): string =>
    provenance?.source === 'stand-in' ? `${text} (${language.say('stand-in')})` : text;
  return campaign.chapters.flatMap((chapter): Part[] => {
    const { interlude } = chapter;
    if (!interlude) return [];
    const title = language.say('booklet.interlude', { number: interludeNumber(campaign, chapter) });
    const passages = interlude.unfolds.flatMap(
      ({ text, cxp, achieve, provenance, ...gate }): Block[] => {
        const condition = gateText(gate, campaign, language);
        const gains = [
          cxp && language.say('booklet.gain-cxp', { count: cxp }),
          achieve?.length &&
            language.say('booklet.achieve', {
              names: language.list(achievementNames(campaign, achieve)),
            }),
        ];
        return [
          ...(condition
            ? [{ kind: 'heading', text: marked(condition, provenance), minor: true } as const]
            : []),
          ...prose.blocks(text),
          ...prose.blocks(gains.filter(Boolean).join(' ')),
        ];
      },
    );
    const blocks = [
      ...prose.blocks(
        language.say('booklet.not-yet', {
          title: book.missions.get(chapter.mission) ?? chapter.mission,
        }),
        'bold',
      ),
      { kind: 'space', lines: 6 } as const,
      ...section(marked(interlude.title, interlude.provenance), [
        ...prose.blocks(interlude.text),
        ...passages,
      ]),
      ...section(language.say('booklet.next'), wayOn(book, campaign, chapter, language)),
    ];
    return [
      {
        key: interludeKey(campaign, chapter),
        title,
        group: language.say('booklet.interludes'),
        pages: book.textPages(title, blocks, 12, ONE_COLUMN),
      },
    ];
  });
}
