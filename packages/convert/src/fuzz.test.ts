import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Imported } from './import-deck.ts';
import { ImportError } from './import-error.ts';
import { imported } from './testing.ts';

const RUNS = Number(process.env.FUZZ_RUNS ?? 100);
const settings = { numRuns: RUNS, seed: Number(process.env.FUZZ_SEED ?? 14), endOnFailure: true };

/** How each format writes a file, and one card in it. */
const FORMATS = {
  list: ['', (name) => `2 ${name} (ISD) 1 *F* [Ramp{top}]`, ''],
  csv: ['name,count,text\n', (name) => `${name},2,"Bites, ""hard"""`, ''],
  tsv: ['Qty\tCard\tText\n', (name) => `2\t${name}\tBites`, ''],
  spawn: ['name;blue;red\n', (name) => `${name};2 walkers;${name}`, ''],
  weapons: ['name;accuracy;tags\n', (name) => `${name};4;${name}`, ''],
  lackey: ['Name\tSet\tImageFile\tText\n', (name) => `${name}\ts\ti\t"Bites"`, ''],
  wikitext: ['{{Infobox|title=P}}\n', (name) => `{{card|title=${name}|text=''a'' [[b|c]]}}`, ''],
  mush: ['cleardeck\n', (name) => `loadcard ${name}/T/Bites.%r ("Ow")`, ''],
  xml: ['<Deck>\n', (name) => `<Cards Quantity="2" Name="${name}"/>`, '\n</Deck>'],
};
const NAMES = ['Qalpha', 'Qbravo', 'Qcharlie', 'Qdelta', 'Qecho', 'Qfoxtrot'];
const SPLINTERS = [
  ...'\n\t",;|{}[]<>#*:=0/\\% \u001b\uD800',
  ...['{{', '}}', '[[', ']]', '<!--', '-->', '<nowiki>', '</nowiki>', '{{card|', '|title=', '//'],
  ...['\n\n', '\nSideboard\n', '\nAbout\n', '__proto__', 'constructor', '9999999999', '&#0;'],
];
const GAMES = [undefined, 'zombi', 'zombicide', 'zombie-horde', 'plain'];

const edit = fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', ...SPLINTERS));

function damage(text, [place, length, splinter]) {
  const at = place % (text.length + 1);
  return text.slice(0, at) + splinter + text.slice(at + length);
}

describe.each(Object.entries(FORMATS))('%s', (_, [head, lineOf, foot]) => {
  test('damage to some cards loses no other card without a word', {
    timeout: RUNS * 100,
  }, async () => {
    const edits = fc.array(edit, { minLength: 1, maxLength: 3 });
    const property = fc.property(edits, edits, fc.constantFrom(...GAMES), (early, late, game) => {
      const lines = NAMES.map(lineOf);
      lines[1] = early.reduce(damage, lines[1]);
      lines[4] = late.reduce(damage, lines[4]);
      let result: Imported;
      try {
        result = imported(head + lines.join('\n') + foot, game);
      } catch (error) {
        if (!(error instanceof ImportError)) throw error;
        expect(error.message).not.toMatch(/do not make a deck/);
        return;
      }
      const { deck, report } = result;
      const isWarned = report.notes.some(({ message }) => /quote|swallow|Untitled/.test(message));
      for (const name of NAMES.filter((_, at) => at !== 1 && at !== 4)) {
        const isKept = deck.cards.some((card) => card.name === name);
        const isReported = report.skipped.some(({ text }) => text.includes(name));
        expect(isKept || isReported || isWarned, name).toBe(true);
      }
    });
    await fc.assert(property, settings);
  });

  test.each([' ', '"', '[[', '<!--'])('a flood of %j ends', (mark) => {
    const flooded = lineOf(`Bat${mark.repeat(100_000 / mark.length)}x`);
    try {
      expect(imported(`${head}${lineOf('Rat')}\n${flooded}${foot}`).yaml).toContain('Rat');
    } catch (error) {
      expect(error).toBeInstanceOf(ImportError);
    }
  });
});
