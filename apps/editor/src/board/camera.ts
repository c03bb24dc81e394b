import type { Box, Point } from '@shamble/render';

/** A view of the board, relative to the box that shows all of it. */
export interface Camera extends Point {
  readonly zoom: number;
}

export const WHOLE_BOARD: Camera = { x: 0, y: 0, zoom: 1 };
const ZOOM = { least: 0.5, most: 10 };

export function viewOf(whole: Box, { x, y, zoom }: Camera): Box {
  const [width, height] = [whole.width / zoom, whole.height / zoom];
  return {
    x: whole.x + x + (whole.width - width) / 2,
    y: whole.y + y + (whole.height - height) / 2,
    width,
    height,
  };
}

/** Zooms so that a point of the board, by default the view's centre, stays where it is. */
export function zoomed(whole: Box, camera: Camera, factor: number, fixed?: Point): Camera {
  const zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, camera.zoom * factor));
  const x = fixed ? fixed.x - whole.x - whole.width / 2 : camera.x;
  const y = fixed ? fixed.y - whole.y - whole.height / 2 : camera.y;
  const kept = camera.zoom / zoom;
  return { zoom, x: x + (camera.x - x) * kept, y: y + (camera.y - y) * kept };
}

export function panned(camera: Camera, from: Point, to: Point): Camera {
  return { ...camera, x: camera.x + from.x - to.x, y: camera.y + from.y - to.y };
}

export function around(one: Box, other: Box): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.width, other.x + other.width);
  const bottom = Math.max(one.y + one.height, other.y + other.height);
  return { x, y, width: right - x, height: bottom - y };
}
