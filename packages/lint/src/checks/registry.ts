import { policyChecks } from '../policy/checks.ts';
import { POLICY_TOPIC } from '../policy/rulings.ts';
import { proseChecks } from '../prose/checks.ts';
import { amendmentChecks } from './amendments.ts';
import { assetCheck } from './assets.ts';
import { boxChecks } from './box.ts';
import { campaignChecks } from './campaigns.ts';
import type { Check, CheckDoc } from './check.ts';
import { deckChecks } from './decks.ts';
import { diceChecks } from './dice.ts';
import { doorChecks } from './doors.ts';
import { finishabilityChecks } from './finishability.ts';
import { idleKeyCheck } from './idle-keys.ts';
import { idleChecks } from './idle-parts.ts';
import { nameChecks } from './names.ts';
import { packChecks } from './packs.ts';
import { idlePileCheck, wrongDrawCheck } from './piles.ts';
import { placementChecks } from './placement.ts';
import { readingChecks, shapeChecks } from './reading.ts';
import { ruleChecks } from './rules.ts';
import { saveChecks } from './saves.ts';
import { tileChecks } from './tiles.ts';
import { uncheckedFileCheck } from './unchecked-files.ts';
import { waiverChecks } from './waivers.ts';
import { wordingChecks } from './wording.ts';
import { zombiChecks } from './zombi-decks.ts';

/** In the order in which they run: a check that needs a sound file comes after the fatal ones. */
const topics: Record<string, readonly Check[]> = {
  'Reading the file': readingChecks,
  'Keys and values': shapeChecks,
  Packs: [...packChecks, ...amendmentChecks, assetCheck, uncheckedFileCheck],
  Names: nameChecks,
  'Tiles and boxes': [...tileChecks, ...boxChecks],
  'The board': [...placementChecks, ...doorChecks],
  'Special rules': [...ruleChecks, wrongDrawCheck],
  Finishability: finishabilityChecks,
  'What can never matter': [...idleChecks, idleKeyCheck, idlePileCheck],
  'Wording and languages': wordingChecks,
  Campaigns: campaignChecks,
  'Saved games': saveChecks,
  Decks: [...deckChecks, ...zombiChecks],
  Dice: diceChecks,
  'Links and rules pages': proseChecks,
  [POLICY_TOPIC]: policyChecks(() => registry),
  Waivers: waiverChecks,
};

export const registry: readonly (Check & CheckDoc)[] = Object.entries(topics).flatMap(
  ([topic, list]) =>
    list.map((check) => ({
      ...check,
      topic,
      canBeWaived: !check.fatal && topic !== 'Waivers' && check !== uncheckedFileCheck,
    })),
);

/** Every code that the validator reports, with its explanation and examples. */
export const checks: readonly CheckDoc[] = registry.map(({ find, needs, slow, ...doc }) => doc);
