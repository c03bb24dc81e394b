// The built editor in Chromium: what it loads before the board can be used, and what a keystroke costs.
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { getChromium } from '../scripts/lib/browsers.mjs';
import { atMost, type Target } from './lib/target.ts';

const DIST = join(import.meta.dirname, '../apps/editor/dist');
const M05 = '?open=toxic-city-mall/missions/m05-mall-raid.yaml';
const FRAME_MS = 1000 / 60;
const KEYSTROKES = 200;
const PATIENCE_MS = 20_000;

function megabytesOf(paths: Iterable<string>): number {
  const sizes = [...paths].map((path) => gzipSync(readFileSync(join(DIST, path))).length);
  return sizes.reduce((sum, size) => sum + size) / 1e6;
}

/**
 * Runs in the page. It stamps each key, and the end of the frame in which the board and the
 * problems first agree that the exit has left the board, or come back.
 */
const STAMPS = `{
  let isSound = true;
  addEventListener('keydown', () => console.timeStamp('key'), true);
  new MutationObserver(() => {
    const hasExit = document.querySelector('[data-path="board.exit"]') !== null;
    const hasError = document.querySelector('.problem.error') !== null;
    if (hasExit === isSound || hasError === hasExit) return;
    isSound = hasExit;
    requestAnimationFrame(() => setTimeout(() => console.timeStamp('fresh')));
  }).observe(document.body, { childList: true, subtree: true });
}`;

/** The processor time of all that the page's thread does between the stamps, painting included. */
async function keystrokeCosts(page: Page): Promise<number[]> {
  await page.locator('[data-path="board.exit"]').click();
  await page.getByRole('textbox', { name: 'The file as text' }).focus();
  await page.keyboard.press('End');
  await page.evaluate(STAMPS);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const stamps = new EventEmitter();
  session.on('Performance.metrics', ({ title, metrics }) => {
    stamps.emit(title, metrics.find(({ name }) => name === 'TaskDuration')?.value);
  });
  const costs: number[] = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const [[start], [end]] = await Promise.all([
      once(stamps, 'key', { signal }),
      once(stamps, 'fresh', { signal }),
      page.keyboard.press(stroke % 2 === 0 ? '9' : 'Backspace'),
    ]);
    costs.push(1000 * (end - start));
  }
  return costs.sort((a, b) => a - b);
}

export default async function benchmark(): Promise<Target[]> {
  const loaded = new Set<string>();
  const files = sirv(DIST, { dev: true });
  const server = createServer((request, response) => {
    loaded.add(request.url?.replace(/\?.*/, '').replace(/\/$/, '/index.html') ?? '');
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({ executablePath: await getChromium() });
  try {
    const page = await browser.newPage({ viewport: { width: 1366, height: 800 } });
    const foreign: string[] = [];
    page.context().on('request', (request) => {
      if (!request.url().startsWith(origin)) foreign.push(request.url());
    });
    // A phone shows no text until it is asked for, so it loads only what the board needs.
    await page.setViewportSize({ width: 390, height: 720 });
    await page.goto(origin + M05);
    await page.locator('[data-path="board.exit"]').waitFor();
    const forBoard = megabytesOf([...loaded].filter((path) => !path.includes('.worker')));
    await page.setViewportSize({ width: 1366, height: 800 });
    await page.getByRole('button', { name: 'Show the text' }).click();
    await page.locator('.view-lines').waitFor();
    await page.locator('.problems[aria-busy=false]').waitFor();
    await page.waitForLoadState('networkidle');
    const megabytes = megabytesOf(loaded);
    console.log(`Before the board can be used: ${forBoard.toFixed(2)} MB gzipped`);
    console.log(
      `With the text and the slow checks: ${loaded.size} files, ${megabytes.toFixed(2)} MB gzipped`,
    );

    const costs = await keystrokeCosts(page);
    const at = (share: number): number => costs[Math.ceil(share * costs.length) - 1] ?? Number.NaN;
    console.log(
      `A keystroke in M05: median ${at(0.5).toFixed(1)} ms, 95th percentile ${at(0.95).toFixed(1)} ms`,
    );
    return [
      atMost(
        1,
        'Keystroke to fresh problems and board, frames at the 95th percentile',
        at(0.95) / FRAME_MS,
      ),
      atMost(0.6, 'Loaded before the first edit on the board, MB gzipped', forBoard),
      atMost(0, 'Requests to another origin', foreign.length),
    ];
  } finally {
    await browser.close();
    server.close();
  }
}
