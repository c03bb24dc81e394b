import { join } from 'node:path';
import { Failure } from './failure.mjs';
import { findOnPath, isFile, ROOT, run } from './shell.mjs';

const BROWSERS = {
  chromium: {
    setting: 'SHAMBLE_CHROMIUM',
    programs: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
    debian: 'chromium',
  },
  firefox: {
    setting: 'SHAMBLE_FIREFOX',
    programs: ['firefox-esr', 'firefox'],
    debian: 'firefox-esr',
  },
};

/**
 * @param {keyof typeof BROWSERS} name
 * @returns {string | undefined} the program that the browser's setting names, or one on PATH
 */
export function findBrowser(name) {
  const { setting, programs } = BROWSERS[name];
  const chosen = process.env[setting];
  if (!chosen) return programs.map(findOnPath).find(Boolean);
  const path = isFile(chosen) ? chosen : findOnPath(chosen);
  if (!path) throw new Failure(`${setting} is "${chosen}", but there is no such program.`);
  return path;
}

/**
 * @param {keyof typeof BROWSERS} name
 * @returns {Promise<string | undefined>} the browser, from Debian if it is missing and we may
 */
async function findOrInstall(name) {
  const found = findBrowser(name);
  if (found || process.getuid?.() !== 0 || !findOnPath('apt-get')) return found;
  const { debian } = BROWSERS[name];
  console.error(`Installing ${debian} with apt-get.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run('apt-get', ['update', '-qq'], { env });
  await run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', debian], { env });
  return findBrowser(name);
}

/** @returns {Promise<string>} the path of a Chromium, installed first if there is none */
export async function getChromium() {
  const found = await findOrInstall('chromium');
  if (found) return found;
  console.error(
    "No Chromium found: using Playwright's download. Set SHAMBLE_CHROMIUM to use yours.",
  );
  await run('playwright', ['install', '--no-shell', 'chromium']);
  const { chromium } = await import('@playwright/test');
  return chromium.executablePath();
}

/** @returns {Promise<string>} the path of a stock Firefox, installed first if there is none */
export async function getFirefox() {
  const found = await findOrInstall('firefox');
  if (found) return found;
  if (!findOnPath('micromamba')) {
    throw new Failure('The browser tests need Firefox. Install it, or set SHAMBLE_FIREFOX.');
  }
  const home = join(ROOT, '.toolchain', 'firefox');
  const program = join(home, 'bin', 'firefox');
  if (isFile(program)) return program;
  console.error('Fetching Firefox from conda-forge into .toolchain/');
  await run('micromamba', ['create', '-y', '-q', '-p', home, '-c', 'conda-forge', 'firefox']);
  return program;
}
