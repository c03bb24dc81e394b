// Tells taps, drags, pans and pinches apart.
import type { Point } from '@shamble/render';
import type { Path } from '@shamble/schema';

/** A point of the board, and the thing drawn there. */
export interface Hit {
  readonly point: Point;
  readonly path: Path | undefined;
}

export interface PointerHandlers {
  /** `isRepeat` marks the second click of a double click. */
  onTap?(hit: Hit, isRepeat: boolean): void;
  onHover?(hit: Hit | undefined): void;
  /** A drag starts. Return what to do where it ends, or nothing to pan. */
  onGrab?(hit: Hit): ((to: Point | undefined) => void) | undefined;
}

interface CameraControls {
  toBoard(client: Point): Point;
  pan(from: Point, to: Point): void;
  zoom(factor: number, fixed: Point): void;
}

/** How far a press may slip and still be a tap, and how far beside a thing it may land, in pixels. */
const MOUSE = { slip: 5, reach: 0 };
const FINGER = { slip: 10, reach: 20 };

const clientOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

const toleranceOf = (event: MouseEvent): typeof MOUSE =>
  event instanceof PointerEvent && event.pointerType === 'touch' ? FINGER : MOUSE;

function thingNear(surface: Element, event: MouseEvent): Element | undefined {
  const under = event.target instanceof Element ? event.target.closest('[data-path]') : null;
  const [{ reach }, { x, y }] = [toleranceOf(event), clientOf(event)];
  if (under || reach === 0) return under ?? undefined;
  const [nearest] = [...surface.querySelectorAll('[data-path]')]
    .map((thing) => {
      const { left, right, top, bottom, width, height } = thing.getBoundingClientRect();
      // Each thing is as large as a fingertip, at least, but no larger than it need be.
      const [dx, dy] = [Math.abs(x - (left + right) / 2), Math.abs(y - (top + bottom) / 2)];
      const isNear = dx <= Math.max(reach, width / 2) && dy <= Math.max(reach, height / 2);
      return { thing, gap: isNear ? Math.hypot(dx, dy) : Number.POSITIVE_INFINITY };
    })
    .filter(({ gap }) => Number.isFinite(gap))
    .sort((one, other) => one.gap - other.gap);
  return nearest?.thing;
}

function pathOf(thing: Element | undefined): Path | undefined {
  const written = thing?.getAttribute('data-path');
  return written?.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

export function trackPointers(
  surface: SVGSVGElement,
  camera: CameraControls,
  handlers: () => PointerHandlers,
): void {
  const down = new Map<number, Point>();
  let press: { hit: Hit; client: Point } | undefined;
  let tap: Hit | undefined;
  let drop: ((to: Point | undefined) => void) | undefined;

  const hitOf = (event: MouseEvent): Hit => ({
    point: camera.toBoard(clientOf(event)),
    path: pathOf(thingNear(surface, event)),
  });

  surface.addEventListener('pointerdown', (event) => {
    down.set(event.pointerId, clientOf(event));
    // A second finger makes a pinch of what began as a drag.
    drop?.(undefined);
    drop = undefined;
    press =
      down.size === 1 && event.button === 0
        ? { hit: hitOf(event), client: clientOf(event) }
        : undefined;
    if (event.button < 2) surface.setPointerCapture(event.pointerId);
    else down.clear();
  });

  surface.addEventListener('pointermove', (event) => {
    const [before, now] = [down.get(event.pointerId), clientOf(event)];
    if (press && distance(press.client, now) < toleranceOf(event).slip) return;
    if (press) drop = handlers().onGrab?.(press.hit);
    press = undefined;
    if (!before || drop) {
      handlers().onHover?.(hitOf(event));
      if (before) down.set(event.pointerId, now);
      return;
    }
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom(distance(now, other) / distance(before, other), camera.toBoard(other));
    else camera.pan(camera.toBoard(before), camera.toBoard(now));
    down.set(event.pointerId, now);
  });

  const release = (event: PointerEvent): void => {
    const isCancelled = event.type === 'pointercancel';
    down.delete(event.pointerId);
    tap = isCancelled ? undefined : press?.hit;
    drop?.(isCancelled ? undefined : hitOf(event).point);
    [press, drop] = [undefined, undefined];
  };
  // Only the click that follows knows whether it is half of a double click.
  surface.addEventListener('click', ({ detail }) => {
    if (tap) handlers().onTap?.(tap, detail > 1);
    tap = undefined;
  });
  surface.addEventListener('pointerup', release);
  surface.addEventListener('pointercancel', release);
  surface.addEventListener('pointerleave', () => handlers().onHover?.(undefined));

  surface.addEventListener('wheel', (event) => {
    event.preventDefault();
    camera.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400), hitOf(event).point);
  });

  // A tool or a tile dragged from a palette is in hand, so its drop is a tap.
  surface.addEventListener('dragover', (event) => {
    event.preventDefault();
    handlers().onHover?.(hitOf(event));
  });
  surface.addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length === 0) handlers().onTap?.(hitOf(event), false);
  });
}
