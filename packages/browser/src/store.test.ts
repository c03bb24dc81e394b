import 'fake-indexeddb/auto';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Store, StoreError } from './store.ts';

/** Its entries are its own keys, as in a browser. */
const webStorage = () =>
  Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    removeItem(key) {
      delete this[key];
    },
  });

const counting = {
  prefix: 'old/',
  async move(key, text, store) {
    await store.put(key, [...((await store.get(key)) ?? []), text]);
  },
};

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', webStorage());
});
afterEach(() => vi.unstubAllGlobals());

test('lists what lies under a prefix', async () => {
  const store = new Store('test');
  await store.transact(async (writing) => {
    for (const key of ['a/2', 'b/1', 'a/1', 'a/é', 'a']) await writing.put(key, { key });
    await writing.delete('a/2');
  });
  expect(await store.keys('a/')).toEqual(['a/1', 'a/é']);
  expect(await new Store('test').entries('b/')).toEqual([['b/1', { key: 'b/1' }]]);
});

test('writes nothing of a transaction that throws', async () => {
  const store = new Store('test');
  const failing = store.transact(async (writing) => {
    await writing.put('half', 1);
    throw new RangeError('Stop');
  });
  await expect(failing).rejects.toThrow(RangeError);
  expect(await store.get('half')).toBeUndefined();
});

test('loses no change of two tabs that write at once, and tells the other tab', async () => {
  const tabs = [new Store('test'), new Store('test')];
  const heard = new Promise((resolve) => tabs[0].watch(resolve));
  const add = (tab) =>
    tab.transact(async (writing) => writing.put('sum', ((await writing.get('sum')) ?? 0) + 1));
  await Promise.all([...tabs, ...tabs, ...tabs].map(add));
  expect(await tabs[0].get('sum')).toBe(6);
  expect(await heard).toEqual(['sum']);
});

test('moves entries out of localStorage once, though two tabs open together', async () => {
  Object.assign(localStorage, { 'old/draft': 'text', theme: 'dark' });
  const tabs = [new Store('test', [counting]), new Store('test', [counting])];
  expect(await Promise.all(tabs.map((tab) => tab.get('old/draft')))).toEqual([['text'], ['text']]);
  expect({ ...localStorage }).toEqual({ theme: 'dark' });

  localStorage['old/draft'] = 'from an old tab';
  expect(await new Store('test', [counting]).get('old/draft')).toEqual(['text', 'from an old tab']);
});

test('leaves localStorage as it was where there is no room to move it', async () => {
  localStorage['old/draft'] = 'text';
  const full = () => Promise.reject(new DOMException('No', 'QuotaExceededError'));
  const reading = new Store('test', [{ prefix: 'old/', move: full }]).get('old/draft');
  await expect(reading).rejects.toMatchObject({ trouble: 'full' });
  expect({ ...localStorage }).toEqual({ 'old/draft': 'text' });
});

test('says so where the browser forbids storage', async () => {
  vi.stubGlobal('indexedDB', undefined);
  const error = await new Store('test').get('key').catch((thrown) => thrown);
  expect(error).toBeInstanceOf(StoreError);
  expect(error.trouble).toBe('blocked');
});
