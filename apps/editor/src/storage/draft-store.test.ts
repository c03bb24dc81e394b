import 'fake-indexeddb/auto';
import { StoreError } from '@shamble/browser';
import { expect, test } from 'vitest';
import { DraftStore, isDamaged, keyOf, newId } from './draft-store.ts';
import { pack, unpack } from './packing.ts';

const MINUTE = 60_000;

/** It is full when it would hold more than `room` drafts and versions. */
function storeOf(room = Number.POSITIVE_INFINITY) {
  const store = new DraftStore([], newId());
  const transact = store.database.transact.bind(store.database);
  store.database.transact = (work) =>
    transact(async (own) => {
      const result = await work(own);
      if ((await own.keys('')).length > room)
        throw new StoreError(new DOMException('', 'QuotaExceededError'));
      return result;
    });
  return store;
}

const stateOf = (text, minutes, more) => ({
  id: 'a',
  title: 'A',
  savedAt: (1000 + minutes) * MINUTE,
  content: pack({ active: 'a.yaml', files: new Map([['a.yaml', text]]) }),
  writer: 'this tab',
  ...more,
});
const save = (store, ...state) => store.save({ saved: stateOf(...state) });
const textOf = ({ content }) => unpack(content).files.get('a.yaml');
const versionsOf = async (store) => (await store.versions('a')).map(textOf);
const noise = (numbers) => Array.from({ length: numbers }, (_, index) => Math.sin(index)).join();

test('a version is made every two minutes', async () => {
  const store = storeOf();
  for (const [index, text] of ['one', 'two', 'three', 'four'].entries())
    await save(store, text, index * 0.9);
  expect(await versionsOf(store)).toEqual(['three', 'one']);
});

test('automatic versions stop at forty, and never push out a kept one', async () => {
  const store = storeOf();
  await store.keep((await save(store, 'kept', 0)).saved, true);
  for (let minute = 3; minute < 150; minute += 3) await save(store, `at ${minute}`, minute);
  const versions = await versionsOf(store);
  expect([versions.length, versions.at(-1)]).toEqual([41, 'kept']);
});

test('a save that wipes much of the draft keeps what was there', async () => {
  const store = storeOf();
  for (const [index, text] of ['one', noise(20), ''].entries())
    await save(store, text, index / 100);
  expect(await versionsOf(store)).toEqual([noise(20), 'one']);
});

test('in a full store, old automatic versions make room for a new version', async () => {
  const store = storeOf(3);
  for (const [index, text] of ['one', 'two', noise(20)].entries())
    await save(store, text, index * 5);
  expect(await save(store, '', 10.1)).toMatchObject({ evicted: 1, lacksVersion: false });
  expect(await versionsOf(store)).toEqual([noise(20), 'two']);
});

test('in a store full of kept versions, the draft is saved and the lack of a version is told', async () => {
  const store = storeOf(2);
  await store.keep((await save(store, 'kept', 0)).saved, true);
  await save(store, noise(20), 1);
  expect(await save(store, '', 1.1)).toMatchObject({ evicted: 0, lacksVersion: true });
  expect([textOf(await store.get('a')), ...(await versionsOf(store))]).toEqual(['', 'kept']);
});

test('a draft that cannot fit changes nothing', async () => {
  const store = storeOf(2);
  for (const [index, text] of ['one', 'two'].entries()) await save(store, text, index * 5);
  const bytes = new Map([
    ['x', new Uint8Array(1)],
    ['y', new Uint8Array(1)],
  ]);
  const saved = stateOf('three', 20, {
    assets: [
      ['x.png', 'x'],
      ['y.png', 'y'],
    ],
  });
  await expect(store.save({ saved, bytes })).rejects.toThrow('full');
  expect([textOf(await store.get('a')), ...(await versionsOf(store))]).toEqual(['two', 'one']);
});

test('two tabs that save in the same instant both keep their work', async () => {
  const store = storeOf();
  const base = (await save(store, 'start', 0)).saved.savedAt;
  await Promise.all(
    ['left', 'right'].map((tab) => store.save({ saved: stateOf(tab, 1, { writer: tab }), base })),
  );
  expect((await store.drafts()).map(textOf).sort()).toEqual(['left', 'right']);
});

test('a picture is stored once, and stays as long as a version has it', async () => {
  const store = storeOf();
  const [picture, assets] = [new Uint8Array([137, 0, 255]), [['cover.png', 'key']]];
  for (const minute of [0, 5])
    await store.save({
      saved: stateOf(`at ${minute}`, minute, { assets }),
      bytes: new Map([['key', picture]]),
    });
  await save(store, 'without it', 10);
  const versions = await store.versions('a');
  expect((await store.read(versions[0])).files.get('cover.png')).toEqual(picture);
  await store.removeVersion(versions[0]);
  expect(await store.database.keys('bytes/')).toHaveLength(1);
  await store.removeVersion(versions[1]);
  expect(await store.database.keys('bytes/')).toEqual([]);
});

test.each([['{"id":"a","tit'], [{ content: '1.abc' }], [null], [undefined]])(
  'a draft whose value is %j is listed as damaged, with its sound versions',
  async (value) => {
    const store = storeOf();
    for (const [index, text] of ['one', 'two'].entries()) await save(store, text, index * 5);
    await store.database.transact((own) =>
      value === undefined ? own.delete(keyOf.draft('a')) : own.put(keyOf.draft('a'), value),
    );
    expect((await store.drafts()).map(isDamaged)).toEqual([true]);
    expect(await versionsOf(store)).toEqual(['one']);
  },
);

test('a draft that is deleted takes its versions and games, and leaves other drafts', async () => {
  const store = storeOf();
  for (const id of ['a', 'ab']) {
    await save(store, 'one', 0, { id });
    await store.saveWork(new Map([[keyOf.work(id, 'a.yaml'), { game: 1 }]]));
  }
  await save(store, 'two', 5);
  await store.remove('a');
  expect(await store.database.keys('')).toEqual(['draft/ab', 'work/ab/a.yaml']);
});
