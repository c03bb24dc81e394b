import { mkdirSync, readFileSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/shamble.ts';
import { bytesOf, SaveFile } from './save-file.ts';

const saveIn = () => join(folderWith({ 'route-66.replay.yaml': 'first' }), 'route-66.replay.yaml');

test('a second save keeps the whole id in its name, even one that ends in a number', () => {
  const path = saveIn();
  const names = ['second', 'third'].map((text) => basename(new SaveFile(path).write(() => text)));
  expect(names).toEqual(['route-66-2.replay.yaml', 'route-66-3.replay.yaml']);
});

test('a file that another game is replacing is left to it, unless that game was killed', () => {
  const path = saveIn();
  mkdirSync(`${path}.lock`);
  expect(new SaveFile(path, bytesOf(path)).write(() => 'mine')).not.toBe(path);
  expect(readFileSync(path, 'utf8')).toBe('first');
  utimesSync(`${path}.lock`, 0, 0);
  expect(new SaveFile(path, bytesOf(path)).write(() => 'mine')).toBe(path);
});
