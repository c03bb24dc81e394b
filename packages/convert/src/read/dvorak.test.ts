import { expect, test } from 'vitest';
import { imported, stacksOf } from '../testing.ts';

test('reads a wiki page', () => {
  const { deck, report } = imported(`{{Infobox|title=Pests|designer=[[User:Ann|Ann]]|designer2=Bo}}
== Things ==
{{card|title=Bat|type=Thing|text=Hits hard.|cornervalue=2D}}
{{Card
 | text = Hits hard. | cornervalue = 2D
 | title = Bat | type = Thing | flavortext =
}}
<!-- {{card|title=Cut}} -->
{{card|title=Shoo|bgcolor=600|text='''Action:''' see [[Rules|the rules]].<br>''Now'' &amp; 1=1.[[File:x.png|9px]]}}
{{Subpage|page=More}}`);
  expect(deck).toMatchObject({ type: 'plain', title: 'Pests', authors: ['Ann', 'Bo'] });
  expect(deck.cards).toEqual([
    { name: 'Bat', count: 2, type: 'Thing', text: 'Hits hard.', fields: { corner: '2D' } },
    {
      name: 'Shoo',
      count: 1,
      text: '**Action:** see the rules.\n*Now* & 1=1.',
      fields: { bgcolor: '600' },
    },
  ]);
  expect(report.skipped.map(({ line }) => line)).toEqual([2, 8, 10]);
});

test('a card that is never closed is reported, and the next is read', () => {
  const result = imported('{{card|title=Bat\n{{card|title=Rat}}');
  expect(stacksOf(result)).toEqual(['1 Rat']);
  expect(result.report.skipped).toMatchObject([
    { line: 1, reason: expect.stringContaining('never closed') },
  ]);
});

test('reads both dialects of MUSHcode', () => {
  const code = 'cleardeck\nloadcard Bat/A/Hit.%rRun. ("Ow")\nloadcard hb/Rat/Pest/+1/+1';
  expect(imported(code).deck.cards).toEqual([
    { name: 'Bat', count: 1, type: 'Action', text: 'Hit.\nRun.', flavor: 'Ow' },
    { name: 'Rat', count: 1, type: 'Pest', text: '+1/+1' },
  ]);
});
