import { gainFromTidying } from '../gear/arranging.ts';
import type { Pile } from '../gear/quartermaster.ts';
import { DEED as F } from '../judgement/features.ts';
import { type Reading, zombiesAt } from '../reading/reading.ts';
import { effortFrom } from '../route/atlas.ts';
import type { Menu, Spot } from './menu.ts';

const FREE_SEARCH = ['search'] as const;
/** Less than this is not worth an action, even if there is nothing else to do. */
const TRIFLE = 0.5;
/** The gain that counts as 1 on the sheet. */
const GOOD_GAIN = 4;

function describeDraw({ reading, sheet }: Menu, pile: Pile, cards: number): void {
  const { stores, self, neediest } = reading;
  sheet.count(F.gain, (cards * stores.gainFromDraw(pile, self.kit)) / GOOD_GAIN);
  sheet.count(F.gainForNeediest, (cards * stores.gainFromDraw(pile, neediest)) / GOOD_GAIN);
}

export function maySearchAt(reading: Reading, { zone, way }: Spot): boolean {
  // Where the survivor stands, the options say whether a skill allows another search.
  const isSpent = way.length > 0 && reading.turn.used.includes('search');
  return !isSpent && zombiesAt(reading, zone) === 0;
}

export function addSearches(menu: Menu, spot: Spot): void {
  const { reading, sheet } = menu;
  const { scene, profile, itinerary, larder, self, stores, neediest } = reading;
  const maySearch = maySearchAt(reading, spot);
  const isRoom = spot.way.length === 0 || effortFrom(itinerary.rooms, spot.zone) === 0;
  if (maySearch && isRoom && menu.add(spot, { answer: { kind: 'search' }, free: FREE_SEARCH })) {
    sheet.flag(F.search, true);
    sheet.put(F.searchForMission, reading.drawsToGo > 0 ? profile.searchCards : 0);
    sheet.put(F.ambush, 10 * larder.ambushChance);
    describeDraw(menu, larder.deck, profile.searchCards);
  }
  for (const token of scene.tokensIn(spot.zone)) {
    const find = (maySearch || token.kind === 'crate') && larder.findAt(scene, token, self.kit);
    if (!find) continue;
    const { answer, pile, isEndless } = find;
    const gain = Math.max(stores.gainFromDraw(pile, self.kit), stores.gainFromDraw(pile, neediest));
    const free = token.kind === 'crate' ? [] : FREE_SEARCH;
    if (gain < TRIFLE || !menu.add(spot, { answer, free })) continue;
    sheet.flag(F.find, true);
    sheet.flag(F.findIsEndless, isEndless);
    describeDraw(menu, pile, 1);
  }
}

/** The best trade with anyone at a spot. */
export function addTrade(menu: Menu, spot: Spot): void {
  const { stores, self, mates } = menu.reading;
  let partner: string | undefined;
  let most = TRIFLE;
  for (const { zone, kit, survivor } of spot.actions > 0 ? mates : []) {
    const gain = zone === spot.zone && !survivor.companion ? stores.deal(self.kit, kit).gain : 0;
    if (gain > most) [partner, most] = [survivor.id, gain];
  }
  if (partner === undefined || !menu.add(spot, { answer: { kind: 'trade', with: partner } }))
    return;
  menu.sheet.flag(F.trade, true);
  menu.sheet.count(F.gain, most / GOOD_GAIN);
}

export function addTidying(menu: Menu, here: Spot): void {
  const { stores, scene, survivor } = menu.reading;
  const gain = here.actions > 0 ? gainFromTidying(stores, scene, survivor) : 0;
  if (gain <= TRIFLE || !menu.add(here, { answer: { kind: 'reorganize' } })) return;
  menu.sheet.flag(F.tidy, true);
  menu.sheet.count(F.gain, gain / GOOD_GAIN);
}
