import * as z from 'zod';
import { format, header, kind } from '../common/header.ts';
import { publication } from '../common/publication.ts';
import { milestones } from '../common/sheets.ts';
import { declares, id, prose, provenance, refers, whole } from '../common/values.ts';

const mission = refers('mission');
const achievements = z.array(refers('achievement'));

const gate = {
  with: achievements.optional().describe('Only if the team has all these achievements.'),
  without: achievements.optional().describe('Only if the team has none of these.'),
};

const interlude = z.strictObject({
  title: prose.describe('Its heading.'),
  text: prose.describe('What to read out.'),
  provenance: provenance.optional(),
  unfolds: z
    .array(
      z.strictObject({
        ...gate,
        text: prose.describe('What to read out.'),
        cxp: whole(1, 20).optional().describe('Campaign experience for every survivor.'),
        achieve: achievements.optional().describe('Achievements that the team earns.'),
        provenance: provenance.optional(),
      }),
    )
    .default([])
    .describe('Passages that depend on what the team has achieved.'),
});
export type Interlude = z.infer<typeof interlude>;

const branch = z.strictObject({
  mission: mission.describe('The mission to play.'),
  label: prose.optional().describe('The option as players read it.'),
  ...gate,
});
export type Branch = z.infer<typeof branch>;

const chapter = z.strictObject({
  mission: mission.describe('The mission.'),
  interlude: interlude
    .optional()
    .describe('Read after the mission is won. After the last mission, it is the ending.'),
  next: z
    .union([refers('mission', ['end']), z.array(branch).min(1)])
    .optional()
    .describe('A mission, `end`, or branches to choose from. By default, the next in the list.'),
});
export type Chapter = z.infer<typeof chapter>;

export const campaign = z.strictObject({
  format,
  kind: kind('campaign'),
  ...header,
  ...publication,
  story: prose.optional().describe('The introduction to read out.'),
  survivors: whole(1, 12).default(6).describe('The size of the team.'),
  'suggested-team': z
    .array(refers('survivor'))
    .default([])
    .describe('The survivors who play unless the players pick others.'),
  'must-survive': z
    .array(id)
    .default([])
    .describe('Survivors or companions whose death in any mission loses the whole campaign.'),
  achievements: z
    .array(
      z.strictObject({
        id: declares('achievement').describe('A name for missions and branches.'),
        name: prose.describe('The keyword that players write down.'),
        provenance: provenance.optional(),
      }),
    )
    .default([])
    .describe('What the team can achieve.'),
  sheet: z
    .strictObject({
      milestones,
      skills: z.array(refers('skill')).describe('The campaign skills to choose from.'),
      provenance: provenance.optional(),
    })
    .optional()
    .describe('The campaign sheet. Without one, campaign experience earns nothing.'),
  chapters: z.array(chapter).min(1).describe('The missions, from the first.'),
});
export type Campaign = z.infer<typeof campaign>;
