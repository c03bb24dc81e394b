import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ImportError } from './import-error.ts';
import { imported } from './testing.ts';

const SEEDS = [
  'Deck\n4 Rat (ISD) 1 *F*\n2x Bat [Ramp{top}] ^a,#fff^\n\nSideboard\n1 [ISD:1] Hag|X|1\n',
  'Pests\nname;count;pile;dice\n"Rat; big";4;main;2\nBat;2;side;{ a: [1] }\n',
  "{{Infobox|title=P}}\n{{card|title=Rat|type=Zombie|cornervalue=2W|text=''a''<br>[[b|c]]}}\n",
  '<Deck>\n<Cards Quantity="4" Sideboard="false" Name="Rat &amp; Bat"/>\n</Deck>',
  'cleardeck\nloadcard Rat/T/Bites.%r ("Ow")\n',
];
const SPLINTERS = [
  ...'\n\t",;|{}[]<>#*:=0 \0\u001b\uD800',
  '{{',
  '}}',
  '__proto__',
  'constructor',
  '9999999999',
  '&#0;',
];

test('a damaged file gives a deck or an ImportError, whatever the game', async () => {
  const edit = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...SPLINTERS));
  const game = fc.constantFrom(undefined, 'zombi', 'zombicide', 'zombie-horde', 'plain');
  const property = fc.property(
    fc.constantFrom(...SEEDS),
    fc.array(edit),
    game,
    (seed, edits, chosen) => {
      const text = edits.reduce((damaged, [place, length, splinter]) => {
        const at = place % (damaged.length + 1);
        return damaged.slice(0, at) + splinter + damaged.slice(at + length);
      }, seed);
      try {
        const { skipped } = imported(text, chosen).report;
        for (const { line } of skipped) expect(line).toBeLessThanOrEqual(text.split('\n').length);
      } catch (error) {
        if (!(error instanceof ImportError)) throw error;
        expect(error.message).not.toMatch(/do not make a deck/);
      }
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 1000 });
});

test('every line of a list is a card or is reported', async () => {
  const junk = fc.stringMatching(/^[a-z?!.]{12,20}$/);
  const card = fc.stringMatching(/^1 Q[a-z]{3,9}$/);
  const property = fc.property(fc.array(fc.oneof(junk, card)), (lines) => {
    const { piles, skipped } = imported(['1 Rat', ...lines].join('\n')).report;
    expect((piles.main ?? 0) + skipped.length).toBe(lines.length + 1);
  });
  await fc.assert(property, { seed: 5 });
});

test.each([
  ['', /No cards/],
  ['PK\u0003\u0004', /Save the sheet as CSV/],
  ['{ "cards": [] }', /JSON/],
  ['format: 1\nkind: deck\n', /already/],
  ['1 Rat\n'.repeat(400_000), /larger than/],
])('says why input %# cannot be imported', (text, reason) => {
  expect(() => imported(text)).toThrow(reason);
});

test('names that YAML would take for something else stay names', () => {
  const names = ['No', 'null', '1e3', '*Rat', 'a: b', '2024-01-02'];
  const { deck } = imported(['name,count', ...names.map((name) => `${name},1`)].join('\n'));
  expect(deck.cards.map(({ name }) => name)).toEqual(names);
});
