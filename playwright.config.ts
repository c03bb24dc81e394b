import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/lib/chromium.mjs';

const port = process.env.SHAMBLE_TEST_PORT ?? '4380';
const baseURL = `http://127.0.0.1:${port}/`;

export default defineConfig({
  testDir: 'apps',
  testMatch: '*/e2e/*.spec.ts',
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 15_000 },
  workers: 2,
  reporter: 'list',
  use: {
    baseURL,
    actionTimeout: 30_000,
    // Otherwise every test would download the whole site. The offline tests turn it on.
    serviceWorkers: 'block',
    // Without a path, Playwright uses the Chromium that it downloaded.
    channel: 'chromium',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--no-first-run',
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
      ],
    },
  },
  webServer: { command: `node scripts/serve.mjs apps/site/dist --port ${port}`, url: baseURL },
});
