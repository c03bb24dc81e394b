import * as z from 'zod';
import { format, header, kind } from '../common/header.ts';
import { declares, flag, prose, provenance } from '../common/values.ts';
import { abilities } from '../language/abilities.ts';

const skill = z.strictObject({
  id: declares('skill').describe('A name for survivors, cards and rules.'),
  name: prose.describe('The name that players see.'),
  text: prose.describe('What it does.'),
  provenance: provenance.optional(),
  bracketed: flag('Its name has a blank to fill, so Ultrared mode never offers it.'),
  abilities: abilities.min(1),
});
export type Skill = z.infer<typeof skill>;

export const skillSet = z.strictObject({
  format,
  kind: kind('skills'),
  ...header,
  skills: z.array(skill).min(1).describe('The skills.'),
});
