import { catalogFor, contentSchemas } from '@shamble/schema';
import { expect, test } from 'vitest';
import { exportTabletop } from './tabletop.ts';

function exported(cards: object[]) {
  const deck = contentSchemas.deck.parse({
    format: 1,
    kind: 'deck',
    id: 'pests',
    title: 'Pests',
    type: 'plain',
    cards,
  });
  const printer = { png: (svg: string) => new TextEncoder().encode(svg) };
  const files = exportTabletop(deck, catalogFor(new Map(), []), printer, {
    imageBase: 'https://example.org/art',
  });
  return { files, objects: JSON.parse(String(files.get('pests.json'))).ObjectStates };
}

test('the seventieth card starts a second sheet', () => {
  const { files, objects } = exported(
    Array.from({ length: 70 }, (_, at) => ({ name: `Rat ${at}`, count: at ? 1 : 2 })),
  );
  expect([...files.keys()].sort()).toEqual([
    'pests-back-pests.png',
    'pests-sheet-1.png',
    'pests-sheet-2.png',
    'pests.json',
  ]);
  expect(objects[0].DeckIDs).toEqual([
    100,
    ...Array.from({ length: 69 }, (_, at) => 100 + at),
    200,
  ]);
  expect(objects[0].ContainedObjects.at(-1)).toMatchObject({
    Name: 'Card',
    CardID: 200,
    Nickname: 'Rat 69',
  });
  expect(objects[0].CustomDeck).toMatchObject({
    1: { NumWidth: 10, NumHeight: 7, FaceURL: 'https://example.org/art/pests-sheet-1.png' },
    2: { NumWidth: 2, NumHeight: 2 },
  });
});

test('each pile is an object, and a pile of one is a card', () => {
  const { objects } = exported([{ name: 'Rat', count: { main: 3, starting: 1 } }]);
  expect(objects).toMatchObject([{ Name: 'DeckCustom' }, { Name: 'Card', CustomDeck: { 1: {} } }]);
});
