import type { ZoneId } from '../../board/index.ts';
import type { Step } from '../../finishability/step.ts';
import type { Actor } from '../../model/module.ts';
import type { Survivor } from '../../model/table.ts';
import type { Network } from '../../model/ways.ts';
import type { Larder } from '../gear/larder.ts';
import type { Kit, Quartermaster } from '../gear/quartermaster.ts';
import type { Field } from '../route/atlas.ts';
import type { Bearings } from '../route/bearings.ts';
import type { Itinerary } from '../route/itinerary.ts';
import type { Fighter } from './fighter.ts';
import type { Lures } from './lures.ts';
import type { Outlook } from './outlook.ts';
import type { Pack } from './pack.ts';

/** A survivor or companion on the board. */
export interface Member {
  readonly survivor: Survivor;
  readonly zone: ZoneId;
  readonly fighter: Fighter;
  readonly kit: Kit;
  /** Its turn in this round is still to come. */
  readonly isWaiting: boolean;
}

/** A weapon worth a detour. */
export interface Treasure {
  readonly field: Field;
  readonly gain: number;
}

/** All that the bot makes of the table, for one decision of one survivor's turn. */
export interface Reading extends Actor {
  readonly walking: Network;
  readonly self: Member;
  readonly mates: readonly Member[];
  /** The worst-armed of the team. */
  readonly neediest: Kit;
  /** The greatest damage that anyone in the team can deal. */
  readonly teamDamage: number;
  /** The experience that the survivor can gain without raising the danger level. */
  readonly xpToSpare: number;
  readonly isAnyDeathFatal: boolean;

  readonly packs: readonly Pack[];
  readonly packIn: readonly (Pack | undefined)[];
  readonly lures: Lures;
  readonly outlook: Outlook;

  readonly stores: Quartermaster;
  readonly larder: Larder;
  readonly treasure: Treasure | undefined;

  readonly itinerary: Itinerary;
  readonly bearings: Bearings;
  /** The way to the next stop, with the zombies counted in. */
  readonly safeWay: Field | undefined;
  /** The steps that ask for a kill. */
  readonly hunts: readonly Step[];
  /** The draws that the mission's cards are likely to take. */
  readonly drawsToGo: number;
  /** All that is left to do, in zones of walking. */
  readonly work: number;
  readonly stalled: number;
}

export const zombiesAt = ({ packIn }: Reading, zone: ZoneId): number =>
  packIn[zone]?.tally.count ?? 0;
