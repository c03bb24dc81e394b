import type { ZoneId } from '../../board/index.ts';
import type { Network } from '../../model/ways.ts';
import type { Fighter } from '../tactics/fighter.ts';

export interface Waypoint {
  readonly zones: readonly ZoneId[];
  /** One survivor makes a `visit`; at a `stay` or an `exit`, everyone ends up. */
  readonly kind: 'visit' | 'stay' | 'exit';
  /** The members who are able to make the visit. */
  readonly visitors: readonly Fighter[];
}

/** Where a company has to go, in order. */
export interface Route {
  readonly waypoints: readonly Waypoint[];
  /** The ways as they will be once the first waypoint has been visited, which may open a door. */
  readonly opened: Network;
  /** That visit lets zombies out, so it may be better to wait. */
  readonly isPerilous: boolean;
}
