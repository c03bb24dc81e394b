import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readZip, zipOf } from './zip.ts';

test('a zipped pack comes back whole, open at a mission', () => {
  const files = new Map([
    ['pack.yaml', 'id: é'],
    ['missions/a.yaml', 'broken: ['],
    ['README.md', '# Hi'],
  ]);
  expect(readZip(zipOf('mine', files))).toEqual({ files, active: 'missions/a.yaml', leftOut: [] });
});

test('pictures and paths that leave the pack are left out, by name', () => {
  const names = ['pack.yaml', 'map.png', '../up.yaml', '__MACOSX/._pack.yaml'];
  const { files, leftOut } = readZip(
    zipSync(Object.fromEntries(names.map((name) => [name, strToU8('a')]))),
  );
  expect([[...files.keys()], leftOut]).toEqual([['pack.yaml'], ['map.png', '../up.yaml']]);
});

test('what is no pack says so', () => {
  expect(() => readZip(strToU8('hello'))).toThrow('not a zip file');
  expect(() => readZip(zipOf('mine', new Map([['README.md', '']])))).toThrow('no YAML file');
});
