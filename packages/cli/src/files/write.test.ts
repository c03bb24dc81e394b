import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/shamble.ts';
import { writeFile, writeFiles } from './write.ts';

test('makes the folders and leaves no draft behind', () => {
  const folder = folderWith();
  writeFile(join(folder, 'a/b.txt'), 'new');
  expect(readdirSync(join(folder, 'a'))).toEqual(['b.txt']);
  expect(readFileSync(join(folder, 'a/b.txt'), 'utf8')).toBe('new');
});

test('never overwrites unless asked', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  expect(() => writeFile(join(folder, 'a.txt'), 'new')).toThrow(/exists already.*--force/);
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('old');
  expect(readdirSync(folder)).toEqual(['a.txt']);
});

test('overwriting keeps a link a link, and the mode of the file', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  chmodSync(join(folder, 'a.txt'), 0o640);
  symlinkSync('a.txt', join(folder, 'link.txt'));
  writeFile(join(folder, 'link.txt'), 'new', { overwrite: true });
  expect(readFileSync(join(folder, 'a.txt'), 'utf8')).toBe('new');
  expect(lstatSync(join(folder, 'link.txt')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'a.txt')).mode & 0o777).toBe(0o640);
});

test('writes none of several files if one is in the way', () => {
  const folder = folderWith({ 'b.txt': 'old' });
  const files = new Map(['a.txt', 'b.txt'].map((name) => [join(folder, name), 'new']));
  expect(() => writeFiles(files)).toThrow('b.txt');
  expect(readdirSync(folder)).toEqual(['b.txt']);
});

test('names the cause when the path cannot be written', () => {
  const folder = folderWith({ 'a.txt': 'old' });
  expect(() => writeFile(folder, 'new', { overwrite: true })).toThrow('it is a folder');
  expect(() => writeFile(join(folder, 'a.txt/b'), 'new')).toThrow('is not a folder');
});

test('never replaces the source, by any of its names', () => {
  const folder = folderWith({ 'a.yaml': 'old' });
  symlinkSync('a.yaml', join(folder, 'link.csv'));
  const options = { overwrite: true, source: join(folder, 'a.yaml') };
  expect(() => writeFile(join(folder, 'link.csv'), 'new', options)).toThrow('being read');
  expect(readFileSync(join(folder, 'a.yaml'), 'utf8')).toBe('old');
});

test('lets an output replace an older save, and never a mission', () => {
  const mission = 'format: 1\nkind: mission\n';
  const folder = folderWith({ 'm.yaml': mission, 'save.yaml': 'format: 1\nkind: replay\n' });
  const options = { overwrite: true, sparesContent: true };
  expect(() => writeFile(join(folder, 'm.yaml'), 'new', options)).toThrow('mission');
  expect(readFileSync(join(folder, 'm.yaml'), 'utf8')).toBe(mission);
  writeFile(join(folder, 'save.yaml'), 'new', options);
  expect(readFileSync(join(folder, 'save.yaml'), 'utf8')).toBe('new');
});
