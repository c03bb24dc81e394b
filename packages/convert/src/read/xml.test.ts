import { expect, test } from 'vitest';
import { imported, stacksOf } from '../testing.ts';

test('reads an MTGO deck', () => {
  const result = imported(`\uFEFF<?xml version="1.0" encoding="utf-8"?>
<Deck><NetDeckID>0</NetDeckID>
<Cards CatID="1" Quantity="4" Sideboard="false" Name="Dusk/Dawn" />
<Cards CatID="2" Quantity="2" Sideboard="true" Name="Hag&apos;s Rat" />
<Cards CatID="3" Quantity="many" Sideboard="false" Name="Bat" />
</Deck>`);
  expect(stacksOf(result)).toEqual(['4 Dusk // Dawn', "2 Hag's Rat @sideboard"]);
  expect(result.report).toMatchObject({ source: 'mtgo-dek', skipped: [{ line: 5 }] });
});

test('reads a Cockatrice deck', () => {
  const result = imported(`<cockatrice_deck version="1"><deckname>Rats</deckname><comments/>
<zone name="main"><card number="4" name="Rat" setShortName="ISD" collectorNumber="1a"/></zone>
<zone name="side"><card number="2" name="Bat"/></zone></cockatrice_deck>`);
  expect(stacksOf(result)).toEqual(['4 Rat', '2 Bat @sideboard']);
  expect(result.deck).toMatchObject({
    title: 'Rats',
    type: 'horde',
    cards: [{ number: '1a' }, {}],
  });
});

test('counts the copies of a Lackey deck', () => {
  const card = '<card><name id="rat">Rat</name><set>pests</set></card>';
  const deck = `<deck version="0.8"><meta><game>x</game></meta><superzone name="Deck">${card}${card}</superzone><superzone name="Spare Cards">${card}</superzone></deck>`;
  expect(stacksOf(imported(deck))).toEqual(['2 Rat', '1 Rat @spare-cards']);
});

test('says where XML is broken, and expands no entities', () => {
  expect(() => imported('<Deck>\n<Cards Name="Rat">\n</Deck>')).toThrow(/broken.*line 3/);
  const entity = '<!DOCTYPE Deck [<!ENTITY a "Rat">]><Deck><Cards Name="&a;"/></Deck>';
  expect(() => imported(entity)).toThrow(/broken/);
});

test("Cockatrice's tokens play, and what it notes of a deck is no skipped line", () => {
  const result = imported(`<cockatrice_deck><lastLoadedTimestamp>1</lastLoadedTimestamp><format/>
<bannerCard/><tags/><zone name="tokens"><card number="9" name="Skeleton"/></zone></cockatrice_deck>`);
  expect(result.deck.cards).toEqual([{ name: 'Skeleton', count: 9, token: true }]);
  expect(result.report).toMatchObject({ skipped: [], notes: [{ line: 2 }] });
});
