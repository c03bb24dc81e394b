import type { Geometry, ZoneId } from '@shamble/engine';
import { boxOfZone, type Point, segmentOfSide } from '@shamble/render';
import type { VNode } from 'preact';
import type { OpenBoard } from '../board/gestures.ts';
import { routeTool } from '../board/tools.ts';
import { legsOf } from './walk.ts';

const BADGE = 10;

function centreOf(geometry: Geometry, zone: ZoneId): Point {
  const { x = 0, y = 0, width = 0, height = 0 } = boxOfZone(geometry, zone) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

/** The middle of the door or the gap between two zones, so that the line crosses no wall. */
function thresholdOf({ zones, borders, doors }: Geometry, from: ZoneId, to: ZoneId): Point[] {
  const border = borders[zones[from]?.exits.find(({ zone }) => zone === to)?.border ?? -1];
  const door = border && doors[border.door];
  const ends = (door ? [door] : (border?.gaps ?? [])).map(segmentOfSide);
  const mean = (axis: keyof Point): number =>
    ends.reduce((sum, end) => sum + end.from[axis] + end.to[axis], 0) / (2 * ends.length);
  return ends.length > 0 ? [{ x: mean('x'), y: mean('y') }] : [];
}

function lineOf(geometry: Geometry, way: readonly ZoneId[]): string {
  return way
    .flatMap((zone, index) => [
      ...thresholdOf(geometry, way[index - 1] ?? -1, zone),
      centreOf(geometry, zone),
    ])
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');
}

/** The walkthrough on the board: a line from the start, and each step's number where it is done. */
export function RouteMarks({ board: { editor, scene } }: { board: OpenBoard }): VNode | null {
  if (editor.tool.value !== routeTool) return null;
  const { latest, stale } = editor.walkthrough.value;
  // A stale walkthrough's zones may be those of another layout.
  if (!latest || stale || latest.steps.length === 0) return null;
  const [{ geometry }, legs] = [scene, legsOf(scene, latest.steps)];
  const isDim = (index: number): boolean => (editor.pointedStep.value ?? index) !== index;
  return (
    <g class="route">
      {['casing', 'line'].map((layer) =>
        legs.map(({ way }, index) => (
          <polyline
            key={layer + index}
            class={layer}
            data-dim={isDim(index)}
            points={lineOf(geometry, way)}
          />
        )),
      )}
      {legs.map(({ stop }, index) => {
        const box = stop === undefined ? undefined : boxOfZone(geometry, stop);
        if (!box) return null;
        const earlier = legs.slice(0, index).filter((leg) => leg.stop === stop).length;
        const [x, y] = [
          box.x + BADGE + 4 + earlier * (2 * BADGE + 1),
          box.y + box.height - BADGE - 4,
        ];
        return (
          <g key={index} data-dim={isDim(index)} transform={`translate(${x} ${y})`}>
            <circle r={BADGE} />
            <text dy="0.35em">{index + 1}</text>
          </g>
        );
      })}
    </g>
  );
}
