import type { ZoneId } from '../../board/index.ts';
import type { Network } from '../../model/ways.ts';

export interface Waypoint {
  readonly zones: readonly ZoneId[];
  /** One survivor makes a `visit`; at a `stay` or an `exit`, everyone ends up. */
  readonly kind: 'visit' | 'stay' | 'exit';
}

/** Where a company has to go, in order. */
export interface Route {
  readonly waypoints: readonly Waypoint[];
  /** The ways as they will be once the first waypoint has been visited, which may open a door. */
  readonly opened: Network;
}
