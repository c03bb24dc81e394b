// Tells taps, drags, pans and pinches apart.
import type { Point } from '@shamble/render';
import type { Path } from '@shamble/schema';

/** A point of the board, and the thing drawn there. */
export interface Hit {
  readonly point: Point;
  readonly path: Path | undefined;
}

export interface PointerHandlers {
  onTap?(hit: Hit): void;
  onHover?(hit: Hit | undefined): void;
  /** A drag starts. Return what to do where it ends, or nothing to pan. */
  onGrab?(hit: Hit): ((to: Point | undefined) => void) | undefined;
}

interface Lens {
  toBoard(client: Point): Point;
  pan(from: Point, to: Point): void;
  zoom(factor: number, fixed: Point): void;
}

const TAP_PIXELS = 5;

const clientOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

function pathUnder(target: EventTarget | null): Path | undefined {
  const written =
    target instanceof Element
      ? target.closest('[data-path]')?.getAttribute('data-path')
      : undefined;
  return written?.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));
}

export function trackPointers(
  surface: SVGSVGElement,
  lens: Lens,
  handlers: () => PointerHandlers,
): void {
  const down = new Map<number, Point>();
  let press: { hit: Hit; client: Point } | undefined;
  let drop: ((to: Point | undefined) => void) | undefined;

  const hitOf = (event: MouseEvent): Hit => ({
    point: lens.toBoard(clientOf(event)),
    path: pathUnder(event.target),
  });

  surface.addEventListener('pointerdown', (event) => {
    down.set(event.pointerId, clientOf(event));
    press =
      down.size === 1 && event.button === 0
        ? { hit: hitOf(event), client: clientOf(event) }
        : undefined;
    if (event.button < 2) surface.setPointerCapture(event.pointerId);
    else down.clear();
  });

  surface.addEventListener('pointermove', (event) => {
    const [before, now] = [down.get(event.pointerId), clientOf(event)];
    if (press && distance(press.client, now) < TAP_PIXELS) return;
    if (press) drop = handlers().onGrab?.(press.hit);
    press = undefined;
    if (!before || drop) return handlers().onHover?.(hitOf(event));
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) lens.zoom(distance(now, other) / distance(before, other), lens.toBoard(other));
    else lens.pan(lens.toBoard(before), lens.toBoard(now));
    down.set(event.pointerId, now);
  });

  const release = (event: PointerEvent): void => {
    const isCancelled = event.type === 'pointercancel';
    down.delete(event.pointerId);
    if (press && !isCancelled) handlers().onTap?.(press.hit);
    drop?.(isCancelled ? undefined : hitOf(event).point);
    [press, drop] = [undefined, undefined];
  };
  surface.addEventListener('pointerup', release);
  surface.addEventListener('pointercancel', release);
  surface.addEventListener('pointerleave', () => handlers().onHover?.(undefined));

  surface.addEventListener('wheel', (event) => {
    event.preventDefault();
    lens.zoom(Math.exp(-Math.max(-100, Math.min(100, event.deltaY)) / 400), hitOf(event).point);
  });

  // A tool or a tile dragged from a palette is in hand, so its drop is a tap.
  surface.addEventListener('dragover', (event) => {
    event.preventDefault();
    handlers().onHover?.(hitOf(event));
  });
  surface.addEventListener('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length === 0) handlers().onTap?.(hitOf(event));
  });
}
