import { gainFromTidying } from '../gear/arranging.ts';
import type { Pile } from '../gear/inventories.ts';
import { DEED as F } from '../judgement/features.ts';
import { type Reading, zombiesAt } from '../reading/reading.ts';
import { effortFrom } from '../route/route-map.ts';
import type { Menu, Spot } from './menu.ts';

const FREE_SEARCH = ['search'] as const;
/** Less than this is not worth an action, even if there is nothing else to do. */
const TRIFLE = 0.5;
/** The gain that counts as 1 as a feature. */
const GOOD_GAIN = 4;

function describeDraw({ reading, rows }: Menu, pile: Pile, cards: number): void {
  const { inventories, self, neediest } = reading;
  rows.count(F.gain, (cards * inventories.gainFromDraw(pile, self.kit)) / GOOD_GAIN);
  rows.count(F.gainForNeediest, (cards * inventories.gainFromDraw(pile, neediest)) / GOOD_GAIN);
}

export function maySearchAt(reading: Reading, { zone, way }: Spot): boolean {
  // Where the survivor stands, the options say whether a skill allows another search.
  const isSpent = way.length > 0 && reading.turn.used.includes('search');
  return !isSpent && zombiesAt(reading, zone) === 0;
}

export function addSearches(menu: Menu, spot: Spot): void {
  const { reading, rows } = menu;
  const { scene, profile, itinerary, loot, self, inventories, neediest } = reading;
  const maySearch = maySearchAt(reading, spot);
  const isRoom = spot.way.length === 0 || effortFrom(itinerary.rooms, spot.zone) === 0;
  if (maySearch && isRoom && menu.add(spot, { answer: { kind: 'search' }, free: FREE_SEARCH })) {
    rows.flag(F.search, true);
    rows.put(F.searchForMission, reading.drawsToGo > 0 ? profile.searchCards : 0);
    rows.put(F.ambush, 10 * loot.ambushChance);
    describeDraw(menu, loot.deck, profile.searchCards);
  }
  for (const token of scene.tokensIn(spot.zone)) {
    const find = (maySearch || token.kind === 'crate') && loot.findAt(scene, token, self.kit);
    if (!find) continue;
    const { answer, pile, isEndless } = find;
    const gain = Math.max(
      inventories.gainFromDraw(pile, self.kit),
      inventories.gainFromDraw(pile, neediest),
    );
    const free = token.kind === 'crate' ? [] : FREE_SEARCH;
    if (gain < TRIFLE || !menu.add(spot, { answer, free })) continue;
    rows.flag(F.find, true);
    rows.flag(F.findIsEndless, isEndless);
    describeDraw(menu, pile, 1);
  }
}

/** The best trade with anyone at a spot. */
export function addTrade(menu: Menu, spot: Spot): void {
  const { inventories, self, mates } = menu.reading;
  let partner: string | undefined;
  let most = TRIFLE;
  for (const { zone, kit, survivor } of spot.actions > 0 ? mates : []) {
    const gain =
      zone === spot.zone && !survivor.companion ? inventories.deal(self.kit, kit).gain : 0;
    if (gain > most) [partner, most] = [survivor.id, gain];
  }
  if (partner === undefined || !menu.add(spot, { answer: { kind: 'trade', with: partner } }))
    return;
  menu.rows.flag(F.trade, true);
  menu.rows.count(F.gain, most / GOOD_GAIN);
}

export function addTidying(menu: Menu, here: Spot): void {
  const { inventories, scene, survivor } = menu.reading;
  const gain = here.actions > 0 ? gainFromTidying(inventories, scene, survivor) : 0;
  if (gain <= TRIFLE || !menu.add(here, { answer: { kind: 'reorganize' } })) return;
  menu.rows.flag(F.tidy, true);
  menu.rows.count(F.gain, gain / GOOD_GAIN);
}
