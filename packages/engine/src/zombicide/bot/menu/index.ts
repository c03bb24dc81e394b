import type { ZoneId } from '../../board/index.ts';
import type { Answer } from '../../model/protocol.ts';
import { DEED as F } from '../judgement/features.ts';
import type { Sheet } from '../judgement/sheet.ts';
import type { Reading } from '../reading/reading.ts';
import { Arsenal } from './attacking.ts';
import { addBoardings, addDrives } from './driving.ts';
import { addSteps, addWindfalls } from './errands.ts';
import { addSearches, addTidying, addTrade } from './foraging.ts';
import { Menu } from './menu.ts';
import { addOpenings } from './opening.ts';
import { addDashes, addWalks } from './walking.ts';

export type { Menu } from './menu.ts';

/** All that a survivor might set out to do, described on a sheet. */
export function menuFor(
  reading: Reading,
  options: readonly Answer[],
  sheet: Sheet,
  trodden: readonly ZoneId[],
): Menu {
  const menu = new Menu(reading, options, sheet);
  const walks = addWalks(menu, trodden);
  const [here] = walks;
  if (menu.add(here, { answer: { kind: 'end-turn' }, cost: 0 })) sheet.flag(F.end, true);
  if (menu.add(here, { answer: { kind: 'make-noise' } })) sheet.flag(F.makeNoise, true);
  addTidying(menu, here);
  addDrives(menu, here);

  const arsenal = new Arsenal(menu);
  for (const spot of [...walks, ...addDashes(menu, walks)]) {
    addSteps(menu, spot);
    if (spot.actions === 0 && !menu.hasFreeActions) continue;
    arsenal.addAttacks(spot);
    addSearches(menu, spot);
    addTrade(menu, spot);
    addOpenings(menu, spot);
    addWindfalls(menu, spot);
    addBoardings(menu, spot);
  }
  return menu;
}
