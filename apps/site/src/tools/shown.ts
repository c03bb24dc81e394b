import { findGame } from '../lib/games.ts';
import { entriesOf } from '../packs/entries.ts';
import { type Tool, tools } from './directory.ts';

/** The tools of the games that the site shows. The campaign sheet serves any pack's campaign. */
export const shownTools: Tool[] = tools.filter(({ id, rules }) =>
  id === 'campaign' ? entriesOf('campaign').length > 0 : Object.keys(rules).some(findGame),
);
