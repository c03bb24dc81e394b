import { startCampaign } from '@shamble/engine';
import { expect, test } from 'vitest';
import { campaignDataOf } from './data.ts';
import { readProgress, savedText } from './progress-file.ts';

const { campaign, pack } = campaignDataOf('pariz');
const progress = startCampaign(campaign, { team: ['fred', 'a-fan-survivor'], seed: '1', pack });
const reread = (changes) =>
  readProgress(savedText({ ...progress, ...changes }), 'ours.yaml', campaign);

test('an export is imported as it was', () => {
  expect(reread({})).toEqual(progress);
});

test.each([
  [{ title: 'Elsewhere', of: { id: 'elsewhere' } }, 'ours.yaml is a game of Elsewhere'],
  [{ mission: 'm99' }, 'has no mission `m99`'],
  [{ achievements: ['knighted'] }, 'no achievement `knighted`'],
])('%j is refused', (changes, reason) => {
  expect(() => reread(changes)).toThrow(reason);
});
