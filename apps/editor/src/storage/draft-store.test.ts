import { expect, test } from 'vitest';
import { DraftStore } from './draft-store.ts';
import { unpack } from './packing.ts';

const MINUTE = 60_000;

function storeOf(room = Number.POSITIVE_INFINITY) {
  const items = new Map();
  return new DraftStore({
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      if ([...new Map(items).set(key, value).values()].join('').length > room)
        throw new Error('Quota');
      items.set(key, value);
    },
  });
}

const save = (store, text, minutes) =>
  store.save(
    'a',
    'A',
    { active: 'a.yaml', files: new Map([['a.yaml', text]]) },
    (1000 + minutes) * MINUTE,
  );
const textOf = ({ content }) => unpack(content).files.get('a.yaml');
const noise = (numbers) => Array.from({ length: numbers }, (_, index) => Math.sin(index)).join();

test('a version is kept every two minutes, up to forty', () => {
  const store = storeOf();
  for (const [index, text] of ['one', 'two', 'three', 'four'].entries())
    save(store, text, index * 0.9);
  expect(store.versions('a').map(textOf)).toEqual(['three', 'one']);
  for (let minute = 10; minute < 200; minute += 3) save(store, 'more', minute);
  expect(store.versions('a')).toHaveLength(40);
});

test('a save that wipes much of the draft keeps what was there', () => {
  const store = storeOf();
  for (const [index, text] of ['one', noise(20), ''].entries()) save(store, text, index / 100);
  expect(store.versions('a').map(textOf)).toEqual([noise(20), 'one']);
});

test('old versions make room for the draft, and are counted', () => {
  const store = storeOf(450);
  for (const [index, text] of ['one', 'two', 'three'].entries()) save(store, text, index * 5);
  expect(save(store, noise(14), 20).evicted).toBe(1);
  expect(store.versions('a').map(textOf)).toEqual(['two']);
});

test('a draft that cannot fit changes nothing', () => {
  const store = storeOf(450);
  for (const [index, text] of ['one', 'two'].entries()) save(store, text, index * 5);
  expect(() => save(store, noise(100), 20)).toThrow('full');
  expect([store.get('a'), ...store.versions('a')].map(textOf)).toEqual(['two', 'one']);
});
