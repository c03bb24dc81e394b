import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../testing/shamble.ts';
import { SaveSlot } from './save-slot.ts';

test('a second save keeps the whole id in its name, even one that ends in a number', () => {
  const path = join(folderWith({ 'route-66.replay.yaml': 'first' }), 'route-66.replay.yaml');
  const names = ['second', 'third'].map((text) => basename(new SaveSlot(path).write(text)));
  expect(names).toEqual(['route-66-2.replay.yaml', 'route-66-3.replay.yaml']);
});
