import type { Geometry, ZoneId } from '@shamble/engine';
import type { BoardScene, WalkthroughStep } from '@shamble/render';

/** The zones after `from` on a shortest way to the nearest of the goals, if there is a way. */
function wayTo(
  { zones }: Geometry,
  from: ZoneId,
  goals: readonly ZoneId[],
  isOpen: (border: number) => boolean,
): ZoneId[] | undefined {
  const ways = new Map<ZoneId, ZoneId[]>([[from, []]]);
  for (const [zone, way] of ways) {
    if (goals.includes(zone)) return way;
    for (const exit of zones[zone]?.exits ?? [])
      if (!ways.has(exit.zone) && isOpen(exit.border)) ways.set(exit.zone, [...way, exit.zone]);
  }
  return undefined;
}

export interface Leg {
  /** The zones walked through, both ends included. After a jump, such as a tunnel, just the last. */
  readonly way: readonly ZoneId[];
  /** Where the step is done, if it has a place. */
  readonly stop: ZoneId | undefined;
}

/** Joins a walkthrough's steps up on foot. A closed door is passed only once a step has opened it. */
export function legsOf(
  { geometry, fixtures, pieces }: BoardScene,
  steps: readonly WalkthroughStep[],
): Leg[] {
  const openedFrom = new Set<ZoneId>();
  const isOpen = (id: number): boolean => {
    const border = geometry.borders[id];
    if (!border || border.door < 0 || fixtures[border.door]?.open) return true;
    return border.zones.some((zone) => openedFrom.has(zone));
  };
  let here = pieces.find(({ kind }) => kind === 'start')?.zone;
  return steps.map(({ kind, zones }) => {
    const from = here;
    // Rules and switches open doors too, from anywhere.
    const way =
      from === undefined
        ? undefined
        : (wayTo(geometry, from, zones, isOpen) ?? wayTo(geometry, from, zones, () => true));
    const stop = way ? (way.at(-1) ?? from) : zones[0];
    if (stop === undefined) return { way: [], stop };
    here = stop;
    if (kind === 'open') openedFrom.add(stop);
    return { way: way && from !== undefined ? [from, ...way] : [stop], stop };
  });
}
