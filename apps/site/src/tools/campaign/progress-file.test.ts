import { startCampaign } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { expect, test } from 'vitest';
import { campaignsIn } from './data.ts';
import { readProgress, savedText } from './progress-file.ts';

const campaigns = campaignsIn([...builtInLibrary.values()], builtInLibrary);
const [{ campaign, pack }] = campaigns;
const progress = startCampaign(campaign, { team: ['fred', 'amy'], seed: '1', pack });
const [fred] = progress.team;
const reread = (changes) =>
  readProgress(savedText({ ...progress, ...changes }), 'ours.yaml', campaigns);

test('an export is imported as it was', () => {
  expect(reread({})).toMatchObject(progress);
});

test.each([
  [{ title: 'Elsewhere', of: { id: 'elsewhere' } }, /a game of Elsewhere/],
  [{ mission: 'm99' }, /^ours.yaml:9:10 .* has no mission "m99"/],
  [{ achievements: ['knighted'] }, /^ours.yaml:\d+:5 .* no achievement "knighted"/],
  [{ team: [fred, fred] }, /^ours.yaml:18:15 "fred" is in the team twice/],
  [{ team: [{ ...fred, survivor: 'frde' }] }, /^ours.yaml:12:15 .* Did you mean "fred"\?/],
  [{ team: [{ ...fred, kept: ['spork'], skills: ['flying'] }] }, /"flying".*\n.*"spork"/],
  [{ stage: 'at-a-fork' }, /no fork after/],
])('%j is refused', (changes, reason) => {
  expect(() => reread(changes)).toThrow(reason);
});
