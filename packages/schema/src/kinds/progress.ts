import * as z from 'zod';
import { format, kind } from '../common/header.ts';
import { id, prose } from '../common/values.ts';

/** A saved campaign. */
export const progress = z.strictObject({
  format,
  kind: kind('progress'),
  title: prose.describe('The title of the campaign.'),
  campaign: id.describe('Its id.'),
});
export type Progress = z.infer<typeof progress>;
