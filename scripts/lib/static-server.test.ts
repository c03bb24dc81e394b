import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { serve } from './static-server.mjs';

const site = mkdtempSync(join(tmpdir(), 'shamble-site-'));
mkdirSync(join(site, 'rules'));
writeFileSync(join(site, 'index.html'), 'home');
writeFileSync(join(site, 'rules/index.html'), 'rules');
writeFileSync(join(site, '404.html'), 'lost');
afterAll(() => rmSync(site, { recursive: true }));

async function start(options) {
  const { address, server } = await serve(site, options);
  onTestFinished(() => void server.close());
  return address;
}

test('serves under a sub-path, on loopback, and nothing outside that path', async () => {
  const address = await start({ port: '0', base: 'fan/club' });
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/fan\/club\/$/);
  expect(await (await fetch(address)).text()).toBe('home');
  const outside = await fetch(new URL('/rules/', address));
  expect([outside.status, await outside.text()]).toEqual([404, 'lost']);
});

test('adds the final slash to a folder, keeping the query', async () => {
  const address = await start({ port: '0' });
  const response = await fetch(`${address}rules?open=m02`);
  expect([response.url, await response.text()]).toEqual([`${address}rules/?open=m02`, 'rules']);
});

test('moves on from a taken port, unless that port was asked for', async () => {
  const first = new URL(await start({}));
  expect(new URL(await start({})).port).not.toBe(first.port);
  await expect(start({ port: first.port })).rejects.toThrow(`Port ${first.port} is in use`);
});
