import { builtInLibrary } from '@shamble/packs';
import {
  abilityWords,
  catalogFor,
  conditionWords,
  effectWords,
  eventWords,
  goalWords,
  parseContent,
  readYaml,
  standingRuleWords,
} from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import { abilitySentence } from './abilities.ts';
import { conditionsClause } from './conditions.ts';
import { effectsSentence } from './effects.ts';
import { goalSentence, namesIn, ruleSentence } from './index.ts';

const mission = parseContent(`
format: 1
kind: mission
id: samples
title: Samples
board:
  tiles: [[1B, 5B 180]]
  areas: [{ id: d1, label: Dock, at: [A2, A4] }]
  doors: [{ id: shutter, at: F3, side: west, color: blue }]
  spawns: [{ id: nest, at: E1 }]
  objectives:
    - { id: pass, at: A4, color: blue }
    - { id: insulin, at: G1 }
    - { id: secret, at: G2, shuffle: hidden }
    - { at: B4, shuffle: hidden }
  switches: [{ id: generator, at: B2, color: yellow }]
  tokens: [{ id: crate, label: Crate, at: B2, count: 3 }]
  zombies: [{ id: boss, zombie: fatty, at: G2 }]
  companions: [{ id: doctor, name: Dr Okafor }]
timers: { fuse: 3 }
`);
const names = namesIn(catalogFor(builtInLibrary, ['toxic-city-mall']), mission);
const read = (yaml) => readYaml(yaml).source.data;

const say = {
  goal: (goal) => goalSentence(goal, names),
  condition: (condition) => conditionsClause([condition], names),
  event: (when) => ruleSentence({ when, times: 'always', then: [{ open: 'shutter' }] }, names),
  effect: (effect) => effectsSentence([effect], names),
  standing: (rule) => ruleSentence({ rule }, names),
  ability: (ability) => abilitySentence(ability, names),
  rule: (rule) => ruleSentence(rule, names),
};

describe.each([
  ['goal', goalWords],
  ['condition', conditionWords],
  ['event', eventWords],
  ['effect', effectWords],
  ['standing', standingRuleWords],
  ['ability', abilityWords],
])('the sample of every %s word', (vocabulary, words) => {
  const texts = Object.values(words).map((word) => say[vocabulary](read(word.meta().sample)));

  it('reads as English, with names in the place of ids', () => {
    for (const text of texts) {
      expect(text).toMatch(/\w \w/);
      expect(text).not.toMatch(/undefined|false|\[object|event\.| {2}| [,.]|\.\./);
      expect(text).not.toMatch(/shutter|insulin|nest|generator|doctor|power-on|\bamy\b/);
    }
  });

  it('reads unlike any other word', () => {
    expect(new Set(texts).size).toBe(texts.length);
  });
});

it.each([
  ['goal', 'take: insulin', 'Take the objective at G1.'],
  ['goal', 'take: hidden', 'Take the objectives at G2 and B4.'],
  ['goal', 'take: secret', 'Take the secret objective.'],
  ['goal', 'take: { objectives: all, count: 2 }', 'Take 2 objectives.'],
  ['goal', '{ take: pass, text: Get the pass! }', 'Get the pass!'],
  ['goal', 'kill: boss', 'Kill the Fatty that starts at G2.'],
  ['goal', 'kill: { zombie: fatties, count: 3 }', 'Kill 3 Fatties of any kind.'],
  ['goal', 'kill: { zombie: toxic, count: { per-player: 2 } }', 'Kill 2 toxic zombies per player.'],
  ['goal', 'reach: { at: d1 }', 'Bring any survivor to the Dock (A2 or A4).'],
  ['condition', 'not: { taken: pass }', 'the blue objective has not been taken'],
  ['condition', 'not: { zombies: { at-least: 3 } }', 'there are fewer than 3 zombies on the board'],
  ['condition', 'zombies: { zombie: runner, in: G2, at-most: 0 }', 'there are no Runners in G2'],
  [
    'condition',
    'tokens: { which: { named: crate, aboard: any } }',
    'there is at least 1 Crate token aboard any car',
  ],
  ['condition', 'survivors: { who: amy, status: dead }', 'Amy is dead'],
  [
    'condition',
    'round: { at-least: 2, at-most: 4 }',
    'the round number is at least 2 and at most 4',
  ],
  [
    'condition',
    'not: { any: [{ open: shutter }, { night: true }] }',
    'the blue door is not open and it is day',
  ],
  ['effect', 'wound: { to: [amy, doug], amount: 2 }', 'Amy and Doug each take 2 wounds.'],
  ['effect', 'remove: { kind: spawn, pick: chosen }', 'Remove one spawn zone of your choice.'],
  ['effect', 'add: { counter: alarms, amount: -2 }', 'Take 2 off the “alarms” counter.'],
  [
    'effect',
    'spawn: { zombie: fatty, count: 2, at: d1 }',
    'Place 2 Fatties (each with 2 Walkers) in each zone of the Dock (A2 and A4).',
  ],
  [
    'effect',
    'add-noise: { at: G2, amount: { per-survivor: 1, plus: -2 } }',
    'Place 1 noise token per survivor (minus 2) in G2.',
  ],
  [
    'rule',
    '{ when: { door-opened: shutter }, times: once, then: [{ spawn: { zombie: toxic-runner, at: G2 } }, { start: nest }] }',
    'The first time that the blue door is opened, place 1 Toxic Runner in G2, then activate the spawn zone at E1.',
  ],
  [
    'rule',
    '{ action: { label: Work the radio, cost: 2, at: G2 }, times: once-per-round, then: [{ start-timer: fuse }] }',
    'Once a round, a survivor in G2 may “Work the radio” for 2 actions. When they do, start the “fuse” timer (3 rounds).',
  ],
  [
    'rule',
    '{ while: [{ danger: red }], rule: { forbid: { action: [search, trade] } } }',
    'As long as the danger level is Red, survivors cannot search or trade.',
  ],
])('says the %s %s', (vocabulary, yaml, english) => {
  expect(say[vocabulary](read(yaml))).toBe(english);
});

it('counts adrenaline in the second edition', () => {
  const second = namesIn(catalogFor(builtInLibrary, ['pariz']));
  expect(effectsSentence([{ 'give-xp': { to: 'all', amount: 5 } }], second)).toBe(
    'Every survivor gains 5 adrenaline points.',
  );
});
