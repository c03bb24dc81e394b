import { expect } from '@playwright/test';
import { button, linesOf, pointOf, test, textOf, thing } from './helpers.ts';

test.use({ hasTouch: true, isMobile: true });

const SCREENS = [
  [320, 568],
  [568, 320],
  [390, 720],
  [844, 390],
  [820, 1180],
];

async function dragByFinger(page, [x0, y0], [x1, y1]) {
  const session = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  await send('touchStart', [{ x: x0, y: y0 }]);
  for (const share of [0.3, 0.6, 1, 1])
    await send('touchMove', [{ x: x0 + (x1 - x0) * share, y: y0 + (y1 - y0) * share }]);
  await send('touchEnd', []);
}

for (const [width, height] of SCREENS)
  test(`at ${width} by ${height} the board has most of the screen, and is edited by touch`, async ({
    page,
  }) => {
    const tap = async (...place) => page.touchscreen.tap(...(await pointOf(page, ...place)));
    const actions = page.getByRole('group', { name: 'The selection' });
    await page.setViewportSize({ width, height });
    await page.goto('editor/');
    await page.getByRole('button', { name: /^Small mission/ }).tap();
    await expect(page.getByRole('dialog')).toBeHidden();
    const board = await page.getByRole('application').boundingBox();
    expect((board.width * board.height) / (width * height)).toBeGreaterThan(0.5);

    // A finger lands beside a door as often as on it.
    const [x, y] = await pointOf(page, 'F3', -0.5);
    await page.touchscreen.tap(x - 16, y);
    await button(actions, 'Remove it').tap();
    await tap('H2');
    const turn = await button(actions, 'Turn the tile').boundingBox();
    expect(Math.min(turn.width, turn.height)).toBeGreaterThanOrEqual(40);
    await button(actions, 'Turn the tile').tap();
    await button(page, 'Tiles').tap();
    await button(page, 'Tile 2B').tap();
    await tap('B4', 0, 1.3);
    await button(page, 'Select').tap();
    await tap('A1');
    await dragByFinger(page, await pointOf(page, 'A1'), await pointOf(page, 'D3'));
    await expect(thing(page, 'board.start')).toBeInViewport();

    const text = await textOf(page);
    expect(text).toMatch(/\[1B, 5B 270\].*\[2B, empty\].*start: D3/s);
    expect(text).not.toContain('key: keys');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await expect(linesOf(page), 'Monaco loads only when the text is shown').toHaveCount(0);
  });
