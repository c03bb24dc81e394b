import { expect, test } from 'vitest';
import { viewOf, WHOLE_BOARD, zoomed } from './camera.ts';

const whole = { x: 0, y: 0, width: 400, height: 200 };

test('zooming keeps the point under the pointer in its place', () => {
  const camera = zoomed(whole, WHOLE_BOARD, 2, { x: 100, y: 200 });
  expect(viewOf(whole, camera)).toEqual({ x: 50, y: 100, width: 200, height: 100 });
});
