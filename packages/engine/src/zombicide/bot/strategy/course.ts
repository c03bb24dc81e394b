import type { ZoneId } from '../../board/index.ts';
import type { CardId, ZombieGroup } from '../../model/table.ts';
import type { Move } from '../tactics/moves.ts';

/** The car in which a survivor is to leave the board. */
export interface Ride {
  readonly car: string;
  readonly zone: ZoneId;
  /** Nobody else is still to get in. */
  readonly isFull: boolean;
  /** The cost of what is left to do, for someone who sits in it in that zone. */
  toGo(zone: ZoneId): number;
}

/** All that the mission asks of one survivor in one turn. */
export interface Course {
  /** Where the survivor's group means to end the round. */
  readonly rally: ZoneId;
  readonly ride: Ride | undefined;
  /** The cost of what is left to do from a zone: before the next step, or once it is done. */
  toGo(zone: ZoneId, hasAdvanced: boolean): number;
  /** Adds what is worth doing in a zone, apart from moving and fighting. */
  addJobs(zone: ZoneId, moves: Move[]): void;
  readonly prizeFor: (zombies: ZombieGroup) => number;
  readonly costOfFuel: (card: CardId) => number;
}
