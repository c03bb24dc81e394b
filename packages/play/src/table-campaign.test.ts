import { recordMission, startCampaign } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { contentsOf, parseContent } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { expect, test } from 'vitest';
import {
  interludeAfter,
  markAchievements,
  markSheet,
  markSpent,
  rollToKeep,
  startMissionNow,
} from './table-campaign.ts';

const [campaign] = contentsOf([builtInLibrary.get('pariz')], 'campaign');
const begin = (place = 0) =>
  startCampaign(campaign, {
    team: ['fred', 'amy'],
    seed: '1',
    mission: campaign.chapters[place].mission,
  });
const mark = (progress, seat, changes) =>
  markSheet(progress, { ...progress.team[seat], ...changes });
const ended = (progress, report) => recordMission(campaign, progress, report).progress;

test('a defeat brings back the sheets as the mission began, but for the card kept before it', () => {
  const start = begin();
  const gained = markSpent(markAchievements(mark(start, 0, { cxp: 2 }), ['old-tome']), 'fred', 1);
  const { team, achievements, ...rest } = ended(mark(gained, 1, { kept: ['saber'] }), {
    result: 'lost',
  });
  expect(team).toEqual([start.team[0], { ...start.team[1], kept: ['saber'] }]);
  expect([achievements, rest['at-table']]).toEqual([[], undefined]);
  expect(ended(gained, { result: 'won' }).team[0].cxp).toBe(2);
  expect(ended(startMissionNow(gained), { result: 'lost' }).team[0].cxp).toBe(2);
});

test('a Unique weapon moves', () => {
  const both = mark(mark(begin(), 0, { unique: ['joyeuse'] }), 1, { unique: ['joyeuse'] });
  expect(both.team.map(({ unique }) => unique)).toEqual([[], ['joyeuse']]);
});

test("only the living gain an interlude's CXP, and it can be read again as it was", () => {
  const won = ended(markAchievements(begin(2), ['old-tome']), { result: 'won', dead: ['amy'] });
  const passages = campaign.chapters[2].interlude.unfolds;
  const tome = passages.find((passage) => passage.with?.includes('old-tome'));
  expect(won.team.map(({ cxp }) => cxp)).toEqual([tome.cxp, 0]);
  expect(interludeAfter(campaign, won.history[0]).unfolds).toContain(tome);
  expect(interludeAfter(campaign, { ...won.history[0], achievements: [] }).unfolds).not.toContain(
    tome,
  );
});

test('all that is marked goes into the file', () => {
  const marked = rollToKeep(markSpent(begin(), 'fred', 1), 'fred', 'saber', 3);
  expect(marked['keep-rolls'][0].dice).toHaveLength(3);
  expect(parseContent(savedText(marked))).toMatchObject(marked);
});
