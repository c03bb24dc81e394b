import { readdirSync, readFileSync } from 'node:fs';
import { builtInLibrary, ruleLink } from '@shamble/packs';
import { catalogFor, filesOf } from '@shamble/schema';
import { expect, it } from 'vitest';
import { runExample } from '../examples/index.ts';
import { compileGame } from '../games.ts';
import { checkConformance } from '../kernel/conformance.ts';

const PACKS = ['zombicide-1e', 'toxic-city-mall', 'prison-outbreak'];

const contentOf = (kind) =>
  PACKS.flatMap((pack) =>
    filesOf(builtInLibrary.get(pack), kind).map(({ content }) => [content.id, content, pack]),
  );
const unwritten = (rules, packs) => [...new Set(rules)].filter((rule) => !ruleLink(rule, packs));

it.each(contentOf('mission'))(
  '%s keeps the contract, and cites only written rules',
  (_, mission, pack) => {
    const catalog = catalogFor(builtInLibrary, mission.uses, pack);
    for (const modes of [[], ['resurrection', 'ultrared']]) {
      const { engine } = compileGame(mission, catalog, { modes });
      const { faults, rules } = checkConformance(engine, `rules ${modes}`, {
        roundCap: 10,
        sampling: 40,
      });
      expect(faults).toEqual([]);
      expect(unwritten(rules, [...mission.uses, pack])).toEqual([]);
    }
  },
);

it.each(contentOf('example'))('%s cites only written rules', (_, example, pack) => {
  const events = runExample(example, builtInLibrary, pack).stages.flatMap((stage) => stage.events);
  const refusals = example.steps.flatMap(({ refused }) => refused ?? []);
  const rules = [example, ...events, ...refusals].map(({ rule }) => rule);
  expect(unwritten(rules, [...example.uses, pack])).toEqual([]);
});

// Play meets only some refusals, so the source is read too.
it.each([
  ['core', 'zombicide-1e'],
  ['modules/first-edition', 'zombicide-1e'],
  ['modules/toxic-city-mall', 'toxic-city-mall'],
  ['modules/prison-outbreak', 'prison-outbreak'],
])('%s names only rules of %s', (folder, pack) => {
  const root = new URL(`${folder}/`, import.meta.url);
  const rules = readdirSync(root, { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .flatMap((file) => [
      ...readFileSync(new URL(file, root), 'utf8').matchAll(
        /(?:refusal\(|\brule:|\brule =|RULE =)\s*'([a-z-]+)'/g,
      ),
    ])
    .map(([, rule]) => rule);
  expect(rules).not.toEqual([]);
  expect(unwritten(rules, [pack])).toEqual([]);
});
