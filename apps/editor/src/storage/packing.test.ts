import { expect, test } from 'vitest';
import { DraftStore } from './draft-store.ts';
import { pack, unpack } from './packing.ts';

// Frozen: links and drafts like these are out in the world. Add new samples; never change these.
const LINK_1 = '1.q1ZKTC7JLEtVslJKTkw7vFKvMjE3R0lHKS0zJ7VYySo6GlW4JLMkJ9VKwRkkpvBh_vL5MXlKsbG1AA';
const DRAFT_1 = `{"id":"k3","title":"Café","savedAt":1798000000000,"content":"${LINK_1}"}`;

const bundle = { active: 'café.yaml', files: new Map([['café.yaml', 'title: Café 🧟\n']]) };

test('a link of format 1 opens', () => {
  expect(unpack(LINK_1)).toEqual(bundle);
});

test('a draft of format 1 opens', () => {
  const store = new DraftStore({ getItem: (key) => (key === 'shamble-draft/k3' ? DRAFT_1 : null) });
  expect(unpack(store.get('k3').content)).toEqual(bundle);
});

test('what is packed comes back, and needs no escaping in an address', () => {
  expect(unpack(pack(bundle))).toEqual(bundle);
  expect(pack(bundle)).toMatch(/^1\.[\w-]+$/);
});

test('a link that cannot be opened says why', () => {
  expect(() => unpack(LINK_1.slice(0, -12))).toThrow('damaged or cut short');
  expect(() => unpack(LINK_1.replace('1', '2'))).toThrow('newer version');
});
