import {
  type Catalog,
  catalogFor,
  type Example,
  type ExampleStep,
  type Expectation,
  filesOf,
  type Library,
  packsInUse,
} from '@shamble/schema';
import { compileGame } from '../games.ts';
import type { Game } from '../kernel/bot.ts';
import type { Answer, GameEvent, State } from '../kernel/contract.ts';
import { ContentError } from '../kernel/errors.ts';
import { Match, type Stage } from '../kernel/match.ts';
import { compileZombicide } from '../zombicide/game.ts';
import { brief, type Mismatch, mismatchedEvents } from './expectations.ts';
import { type Line, linesOf, presumeUpTo } from './presuming.ts';
import { mismatchedTable, sceneIn, withZoneNames } from './zombicide-facts.ts';

export interface ExampleFailure {
  /** Where in the example's data. */
  readonly path: readonly (string | number)[];
  readonly message: string;
}

export interface ExampleRun {
  /** Both are missing if the example could not be set up. */
  readonly game?: Game;
  readonly match?: Match;
  /** How things stand after each step that was played, and what happened in it. */
  readonly stages: readonly Stage[];
  readonly failures: readonly ExampleFailure[];
}

function gameOf(example: Example, library: Library, catalog: Catalog): Game {
  const { position, of: id, seating } = example;
  if (position && id === undefined) {
    // One player for each survivor, so that they act in the order in which they are listed.
    const size = position.team.length;
    const seats = size > 0 && !seating?.survivors ? { survivors: size, players: size } : {};
    return compileZombicide(position, catalog, { ...seats, ...seating });
  }
  if (position || id === undefined)
    throw new ContentError('An example needs either `of` or `position`');
  const ids = catalog.packs.map(({ manifest }) => manifest.id);
  for (const pack of packsInUse(library, ids).reverse()) {
    const files = [...filesOf(pack, 'mission'), ...filesOf(pack, 'setup')];
    const content = files.find((file) => file.content.id === id)?.content;
    if (content)
      return compileGame(content, catalogFor(library, content.uses, pack.manifest.id), seating);
  }
  throw new ContentError(`No pack in use has the mission or set-up \`${id}\``);
}

function* mismatches(
  game: Game,
  state: State,
  events: readonly GameEvent[],
  expected: Expectation,
): Generator<Mismatch> {
  const result = state.outcome?.result ?? 'playing';
  if (expected.result && expected.result !== result) {
    const cause = state.outcome ? ` (${state.outcome.cause})` : '';
    yield [['result'], `expected the game to be ${expected.result}, but it is ${result}${cause}`];
  }
  const scene = sceneIn(game, state);
  const others = [
    ...mismatchedEvents(events, expected, (pattern) => withZoneNames(scene, pattern)),
    ...mismatchedTable(scene, expected),
  ];
  // An end that the author did not foresee is the likely cause.
  const hint = state.outcome && !expected.result ? `. The game is already ${result}` : '';
  for (const [path, message] of others) yield [path, `${message}${hint}`];
}

function* playLine(match: Match, { answer, rule }: Line, inGameTerms: Answer): Generator<Mismatch> {
  const { engine } = match;
  if (rule === undefined) {
    const refusal = match.play(inGameTerms);
    if (!refusal) return;
    const legal = engine.options(match.state).map(brief).join(', ') || 'none';
    yield [['do'], `${brief(answer)} is refused: ${refusal.reason} Legal answers: ${legal}`];
    return;
  }
  const refusal = engine.check(match.state, inGameTerms);
  if (!refusal) yield [['refused'], `expected ${brief(answer)} to be refused, but it is legal`];
  else if (refusal.rule !== rule) {
    yield [
      ['refused', 'rule'],
      `expected the rule ${rule}, but ${refusal.rule} refuses it: ${refusal.reason}`,
    ];
  }
}

/** Plays the first of these steps. The others say which questions are left for them to answer. */
function playStep(game: Game, match: Match, steps: readonly ExampleStep[]): Mismatch[] {
  const inGameTerms = ({ answer }: Line): Answer =>
    withZoneNames(sceneIn(game, match.state), answer);
  const reach = (line: Line | undefined): void =>
    presumeUpTo(match, () => line && { ...line, answer: inGameTerms(line) });
  const [own = [], ...later] = steps.map(linesOf);
  for (const line of own) {
    reach(line);
    const wrong = [...playLine(match, line, inGameTerms(line))];
    if (wrong.length > 0) return wrong;
  }
  reach(later.flat()[0]);
  return [];
}

/** Plays an example, which lies in the pack `ownPack` or in none, up to its first step that fails. */
export function runExample(example: Example, library: Library, ownPack?: string): ExampleRun {
  const stages: Stage[] = [];
  let started: { game: Game; match: Match } | undefined;
  const failing = (at: ExampleFailure['path'], found: readonly Mismatch[]): ExampleRun => ({
    ...started,
    stages,
    failures: found.map(([path, message]) => ({ path: [...at, ...path], message })),
  });
  try {
    const game = gameOf(example, library, catalogFor(library, example.uses, ownPack));
    const match = new Match(game.engine, 'example', { dice: example.dice, draws: example.draws });
    started = { game, match };
    for (const [index, step] of example.steps.entries()) {
      const played = match.moves.length;
      const refusals = playStep(game, match, example.steps.slice(index));
      if (refusals.length > 0) return failing(['steps', index], refusals);
      const moves = [...(index === 0 ? [match.opening] : []), ...match.moves.slice(played)];
      const stage = { state: match.state, events: moves.flatMap(({ events }) => events) };
      stages.push(stage);
      const wrong = [...mismatches(game, stage.state, stage.events, step.expect ?? {})];
      if (wrong.length > 0) return failing(['steps', index, 'expect'], wrong);
    }
    const unused = match.state.chance.dice ?? [];
    return failing(
      ['dice'],
      unused.length > 0 ? [[[], `these dice were never rolled: ${unused.join(', ')}`]] : [],
    );
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return failing(started ? ['steps', stages.length] : [], [[[], error.message]]);
  }
}
