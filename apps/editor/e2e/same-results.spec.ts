import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { build } from 'vite';
import { PACKS, playSeeded } from './seeded-games.ts';

const SEED = 'Élodie 7';
let script = '';

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('./seeded-games.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, name: 'games', formats: ['iife'] } },
  });
  script = output[0].code;
});

for (const pack of PACKS) {
  test(`a seeded game of ${pack} ends in the same state in Chromium as in Node`, async ({
    page,
  }) => {
    await page.addScriptTag({ content: script });
    const inChromium = await page.evaluate(
      ([id, seed]) => globalThis.games.playSeeded(id, seed),
      [pack, SEED],
    );
    const inNode = playSeeded(pack, SEED);
    expect(inChromium).toEqual(inNode);
    expect(inNode.every(({ decisions }) => decisions > 0)).toBe(true);
    expect(playSeeded(pack, 'another seed')).not.toEqual(inNode);
  });
}
