import type { Geometry } from '@shamble/engine';
import type { Cell } from '@shamble/schema';
import { type Child, element } from '../../svg/index.ts';
import { centreOf, type Point } from '../coordinates.ts';
import type { Overlay } from '../scene.ts';
import { boxOfZone } from '../zone-layout.ts';
import { areaOf, outlineOf } from './floors.ts';
import { ALARM, SELECTION, WHITE } from './palette.ts';
import { disc, line, movedTo } from './shapes.ts';

type Wash = Exclude<Overlay['kind'], 'route'>;

/** Each kind has an outline of its own, so that it differs by more than its colour. */
const WASHES: Readonly<
  Record<Wash, { fill: string; opacity: number; stroke: string; dashes?: string }>
> = {
  highlight: { fill: SELECTION, opacity: 0.25, stroke: SELECTION },
  night: { fill: '#1b2559', opacity: 0.35, stroke: 'none' },
  light: { fill: '#fff27a', opacity: 0.7, stroke: '#a88400', dashes: '2 6' },
  heat: { fill: ALARM, opacity: 0.7, stroke: 'none' },
  problem: { fill: ALARM, opacity: 0.15, stroke: ALARM, dashes: '10 6' },
};

export function drawWash(kind: Wash, cells: readonly Cell[], strength = 1): Child {
  const { fill, opacity, stroke, dashes } = WASHES[kind];
  return [
    element('path', { d: areaOf(cells), fill, 'fill-opacity': opacity * strength }),
    line(outlineOf(cells), stroke, 3, { 'stroke-dasharray': dashes }),
  ];
}

export function drawRoute(points: readonly Point[]): Child {
  const [first] = points;
  const last = points.at(-1);
  if (!first || !last) return undefined;
  const d = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  return [
    line(d, WHITE, 7, { 'stroke-linecap': 'round' }),
    line(d, SELECTION, 3.5, { 'stroke-linecap': 'round' }),
    movedTo(first, disc(6, WHITE, { stroke: SELECTION, 'stroke-width': 3 })),
    movedTo(last, disc(7, SELECTION, { stroke: WHITE })),
  ];
}

export function drawOverlay(geometry: Geometry, { kind, zones, strength }: Overlay): Child {
  const drawing =
    kind === 'route'
      ? drawRoute(zones.flatMap((zone) => boxOfZone(geometry, zone) ?? []).map(centreOf))
      : zones.map((zone) => drawWash(kind, geometry.zones[zone]?.cells ?? [], strength));
  return element('g', { 'data-overlay': kind, 'pointer-events': 'none' }, drawing);
}
