import type { ZoneId } from '../../board/index.ts';
import type { ZombieGroup } from '../../model/table.ts';
import type { Network } from '../../model/ways.ts';
import type { Fighter } from '../tactics/fighter.ts';
import type { Outlook } from '../tactics/outlook.ts';
import type { Company, Foe } from './company.ts';

export interface Waypoint {
  readonly zones: readonly ZoneId[];
  /** One survivor makes a `visit`; at a `stay` or an `exit`, everyone ends up. */
  readonly kind: 'visit' | 'stay' | 'exit';
  /** The members who are able to make the visit. */
  readonly visitors: readonly Fighter[];
}

/** Where a company has to go, in order. */
interface Route {
  readonly waypoints: readonly Waypoint[];
  /** The ways as they will be once the first waypoint has been visited, which may open a door. */
  readonly opened: Network;
  /** That visit lets zombies out, so it may be better to wait. */
  readonly isPerilous: boolean;
}

/** All that the look-ahead of a march starts from. */
export interface Orders {
  readonly company: Company;
  readonly route: Route;
  readonly outlook: Outlook;
  /** The worth of a zone's progress, and of one search. */
  readonly haste: number;
  readonly searchGain: number;
  readonly isRoom: (zone: ZoneId) => boolean;
  readonly prizeFor: (zombie: ZombieGroup) => number;
}

/** So many zombies, on average. */
export interface Mob {
  readonly foe: Foe;
  readonly zone: ZoneId;
  readonly count: number;
  /** Those left after the round that was last tried. */
  left: number;
}

/** The company and the zombies at the start of a round. */
export interface Camp {
  readonly zone: ZoneId;
  readonly visited: number;
  readonly mobs: readonly Mob[];
  /** By zone: the zombies that the company cannot kill. */
  readonly blockers: readonly number[];
  readonly depth: number;
}

/** One round of a march, up to the zombies' attacks. */
export interface Leg {
  readonly to: ZoneId;
  readonly visited: number;
  readonly worth: number;
  /** What the zombies that remain are likely to cost later. */
  readonly threat: number;
  readonly isOver: boolean;
}
