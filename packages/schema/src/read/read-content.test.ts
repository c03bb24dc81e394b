import { describe, expect, it } from 'vitest';
import { ContentError } from '../common/content-error.ts';
import { FORMAT } from '../common/header.ts';
import { migrate, migrations } from './migrations.ts';
import { parseContent, readContent } from './read-content.ts';
import { readYaml } from './read-yaml.ts';
import { YamlSource } from './yaml-source.ts';

const MISSION = `format: 1
kind: mission
id: shop
title: Shop
uses: [zombicide-1e]
board:
  tiles:
    - [1B, 5B 180]
  start: A1
  doors:
    - { at: F3, side: west, color: blue, open: true }
  objectives:
    - { id: pass, at: A4, xp: 5 }
goals:
  - take: pass
special-rules:
  - title: Alarm
    when: { objective-taken: pass }
    times: once
    then:
      - spawn: { zombie: runner, at: G2 }
`;

function findings(...changes) {
  const text = changes.reduce((all, [from, to]) => all.replace(from, to), MISSION);
  return readContent(text).problems.map(
    ({ code, span, message }) => `${code} [${text.slice(span.start, span.end)}] ${message}`,
  );
}

describe('values are read as their key wants them', () => {
  it.each(['No', '1984', '1.10', '007', 'true', 'null', '1e3', '2026-12-25'])(
    'the title %s stays as typed',
    (title) => {
      expect(parseContent(MISSION.replace('Shop', title)).title).toBe(title);
    },
  );

  it.each([
    ['color: blue', 'color: BLUE'],
    ['side: west', 'side: West'],
    ['kind: mission', 'kind: Mission'],
    ['start: A1', 'start: a1'],
    ['xp: 5', 'xp: "5"'],
    ['open: true', 'open: yes'],
    ['format: 1', 'format: "1"'],
  ])('%s may be written %s', (clean, written) => {
    expect(parseContent(MISSION.replace(clean, written))).toEqual(parseContent(MISSION));
  });

  it('an anchor may be text in one place and a number in another', () => {
    const text = MISSION.replace('Shop', '&n 5').replace('xp: 5', 'xp: *n');
    expect(parseContent(text)).toMatchObject({ title: '5', board: { objectives: [{ xp: 5 }] } });
  });
});

describe('one mistake draws one finding', () => {
  it.each([
    ['title: Shop', 'titel: Shop', /^unknown-key \[titel\] .*Did you mean "title"\?/],
    ['title: Shop', 'name: Shop', /^unknown-key \[name\] .*Did you mean "title"\?/],
    ['title: Shop', 'title: [Shop]', /^invalid-value .*Put it in quotes/],
    ['title: Shop', 'title:', /^invalid-value \[title\] "title" has no value/],
    ['title: Shop\n', '', /^missing-key .*"title"/],
    ['kind: mission', 'kind: misson', /^invalid-value \[misson\] .*Did you mean "mission"\?/],
    ['kind: mission', 'kind: ｍｉｓｓｉｏｎ', /Did you mean "mission"\?/],
    ['kind: mission', 'kind: quest', /^invalid-value \[quest\] "kind" must be pack, mission/],
    ['kind: mission\n', '', /^missing-key .*"kind"/],
    ['format: 1', 'format: 2\nnovelty: 1', /^newer-format \[2\]/],
    ['[zombicide-1e]', 'zombicide-1e', /^invalid-value .*must be a list/],
    ['side: west', 'side: wset', /^invalid-value \[wset\] .*Did you mean "west"\?/],
    ['xp: 5', 'xp: 500', /^invalid-value \[500\] "xp" must be a whole number from 0 to 100/],
    ['5B 180', '5B 45', /^invalid-value \[5B 45\] .*turn of 90, 180 or 270/],
    ['5B 180', '5B\u00A0180', /^no-break-space/],
    ['color: blue', 'color: “blue”', /^curly-quotes/],
    ['side: west', 'side:west', /^unknown-key .*A space must follow/],
    ['xp: 5', 'title: Pass, key', /^unknown-key .*a comma ends a value/],
    ['goals:', 'exit: H4\ngoals:', /^unknown-key \[exit\] .*belongs inside "board"/],
    ['  start:', '  minutes: 5\n  start:', /^unknown-key \[minutes\] .*indent it less/],
    ['take: pass', 'tak: pass', /^unknown-word \[tak\] Unknown goal "tak". Did you mean "take"/],
    ['take: pass', 'take: pass\n    escape: all', /^invalid-value \[escape\] One goal is expected/],
    ['    times: once\n', '', /^invalid-value \[title: Alarm\] .*needs "times"/],
    [
      /\{ zombie.*/,
      '\n        zombie: runner\n        at: G2',
      /\[zombie\] .*belongs inside "spawn"/,
    ],
  ])('%j written as %j', (from, to, expected) => {
    expect(findings([from, to])).toEqual([expect.stringMatching(expected)]);
  });

  it('inside an anchor too', () => {
    const doors = '- &d { at: F3, side: up }\n    - { <<: *d, at: F2 }';
    expect(findings([/- \{ at: F3.*/, doors])).toHaveLength(1);
  });

  it("in a deck, against the deck's own type", () => {
    const deck = 'format: 1\nkind: deck\nid: d\ntitle: D\ntype: Plain\ncards: [{ nmae: A }]';
    expect(readContent(deck).problems.map(({ message }) => message)).toEqual([
      'Unknown key "nmae" in an item of "cards". Did you mean "name"?',
    ]);
  });
});

it('reports every mistake in one run, under a misspelt key too', () => {
  const found = findings(['doors', 'door'], ['west', 'up'], ['xp: 5', 'xp: x'], ['spawn', 'spwan']);
  expect(found.map((finding) => finding.match(/\[(.*?)\]/)[1]).sort()).toEqual([
    'door',
    'spwan',
    'up',
    'x',
  ]);
});

it('says so when it stops at the most problems', () => {
  const strays = Array.from({ length: 300 }, (_, index) => `stray-${index}: 1\n`).join('');
  const found = findings(['goals:', `${strays}goals:`]);
  expect([found.length, found.at(-1)]).toEqual([201, expect.stringContaining('stopped after 200')]);
});

it('parseContent throws with the file, line and column', () => {
  const read = () => parseContent(MISSION.replace('title', 'titel'), 'shop.yaml');
  expect(read).toThrow(ContentError);
  expect(read).toThrow(/^shop.yaml:4:1 Unknown key/);
});

describe('migrations', () => {
  const renaming = (from, to) => (root) => ({
    ...root,
    entries: root.entries.map(({ key, value }) => ({
      key: key.text === from ? { ...key, text: to } : key,
      value,
    })),
  });
  const steps = [renaming('name', 'label'), renaming('label', 'title')];

  it('lead from format 1 to the current one', () => {
    expect(migrations).toHaveLength(FORMAT - 1);
  });

  it.each([
    [1, 'format: 1\nname: Shop'],
    [2, 'format: 2\nlabel: Shop'],
    [3, 'format: 3\ntitle: Shop'],
  ])('bring format %i up to date, and keep its positions', (format, text) => {
    const source = new YamlSource(text, migrate(readYaml(text).source.root, format, steps));
    expect(source.data).toEqual({ format: 3, title: 'Shop' });
    expect(source.span(['title']).start).toBe(text.indexOf('Shop'));
  });
});
