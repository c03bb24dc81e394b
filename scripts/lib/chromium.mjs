import { Failure } from './failure.mjs';
import { findOnPath, isFile, run } from './shell.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @returns {string | undefined} the browser that SHAMBLE_CHROMIUM names, or one on PATH */
export function findChromium() {
  const chosen = process.env.SHAMBLE_CHROMIUM;
  if (!chosen) return NAMES.map(findOnPath).find(Boolean);
  const path = isFile(chosen) ? chosen : findOnPath(chosen);
  if (!path) throw new Failure(`SHAMBLE_CHROMIUM is "${chosen}", but there is no such program.`);
  return path;
}

/** @returns {Promise<string>} the path of a Chromium, installed first if there is none */
export async function getChromium() {
  const found = findChromium();
  if (found) return found;
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    console.error('No Chromium found: installing it with apt-get.');
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    await run('apt-get', ['update', '-qq'], { env });
    await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], { env });
    const installed = findChromium();
    if (installed) return installed;
  }
  console.error(
    "No Chromium found: using Playwright's download. Set SHAMBLE_CHROMIUM to use yours.",
  );
  await run('playwright', ['install', '--no-shell', 'chromium']);
  const { chromium } = await import('@playwright/test');
  return chromium.executablePath();
}
