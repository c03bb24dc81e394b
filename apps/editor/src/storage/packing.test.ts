import { expect, test } from 'vitest';
import { pack, packedIn, unpack } from './packing.ts';

// Frozen: links like these are out in the world. Add new samples; never change these.
const LINK_1 = '1.q1ZKTC7JLEtVslJKTkw7vFKvMjE3R0lHKS0zJ7VYySo6GlW4JLMkJ9VKwRkkpvBh_vL5MXlKsbG1AA';

const bundle = { active: 'café.yaml', files: new Map([['café.yaml', 'title: Café 🧟\n']]) };

test('a link of format 1 opens', () => {
  expect(unpack(LINK_1)).toEqual(bundle);
});

test('what is packed comes back, and needs no escaping in an address', () => {
  expect(unpack(pack(bundle))).toEqual(bundle);
  expect(pack(bundle)).toMatch(/^1\.[\w-]+$/);
});

test('a link that cannot be opened says why', () => {
  expect(() => unpack(LINK_1.slice(0, -12))).toThrow('damaged or cut short');
  expect(() => unpack(LINK_1.replace('1', '2'))).toThrow('newer version');
});

test.each([
  ['an escaped sign', `#share%3D${LINK_1}`],
  ['a sign escaped twice', `#share%253D${LINK_1}`],
  ['escaped letters', `#share=${LINK_1.replace('.', '%2E').replace('_', '%5f')}`],
  ['a closing bracket', `#share=${LINK_1})`],
  ['the end of a sentence', `#share=${LINK_1}.`],
  ['an escaped quote', `#share=${LINK_1}%22,`],
  ['a broken line', `#share=${LINK_1.slice(0, 30)}%0D%0A${LINK_1.slice(30)}`],
  ['a tracker', `#share=${LINK_1}?utm_source=chat`],
])('a link with %s opens', (_, fragment) => {
  expect(unpack(packedIn(fragment))).toEqual(bundle);
});

test('a link that has lost its content is damaged, and another fragment is no link', () => {
  expect(() => unpack(packedIn('#share='))).toThrow('damaged');
  expect(packedIn('#shared-things')).toBeUndefined();
});
