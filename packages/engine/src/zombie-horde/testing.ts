import { catalogFor, hordeDeck, hordeSetup } from '@shamble/schema';
import type { Answer, Viewer } from '../kernel/contract.ts';
import { Match } from '../kernel/match.ts';
import { compileHorde } from './compile.ts';
import type { HordeEvent, HordeTypes, HordeView } from './types.ts';

export const bear = { name: 'Bear', power: 2, toughness: 2 };

const header = { format: 1, id: 'test', title: 'Test' };

/** With no set-up turns and one card a turn, a test reaches the Horde at once. */
const brisk = {
  players: 2,
  'setup-turns': 0,
  waves: [{ from: 1, cards: 1 }],
  'pause-for-responses': false,
};

class TestTable {
  readonly match: Match<HordeTypes>;

  constructor(match: Match<HordeTypes>) {
    this.match = match;
  }

  play(...answers: Answer[]): void {
    for (const answer of answers) {
      const refusal = this.match.play(answer);
      if (refusal) throw new Error(`${JSON.stringify(answer)} is refused: ${refusal.reason}`);
    }
  }

  count(report: Answer, amount: number): void {
    const number = { kind: 'amount', amount };
    this.play(report, number);
  }

  done(times = 1): void {
    for (let time = 0; time < times; time++) this.play({ kind: 'done' });
  }

  nextTurn(): void {
    do this.play({ kind: this.match.state.decision?.kind === 'target' ? 'random' : 'done' });
    while (this.match.state.decision && this.match.state.decision.kind !== 'turn');
  }

  refusal(answer: Answer): string | undefined {
    return this.match.engine.check(this.match.state, answer)?.rule;
  }

  view(viewer: Viewer = 'onlooker'): HordeView {
    return this.match.engine.view(this.match.state, viewer);
  }

  lives(): number[] {
    return this.view().survivors.map(({ life }) => life);
  }

  events(...kinds: string[]): HordeEvent[] {
    const stages = [this.match.opening, ...this.match.moves];
    return stages.flatMap(({ events }) => events).filter(({ kind }) => kinds.includes(kind));
  }
}

/** A game whose library holds the given cards, in order, on top of thirty Bears. */
export function table(
  keys: object = {},
  top: readonly { name: string }[] = [],
  { seed = 'seed', roles }: { seed?: string; roles?: string[] } = {},
): TestTable {
  const setup = hordeSetup.parse({
    ...header,
    kind: 'setup',
    game: 'zombie-horde',
    ...brisk,
    ...keys,
  });
  const cards = [...top, { ...bear, count: 30 }];
  const deck = hordeDeck.parse({ ...header, kind: 'deck', type: 'horde', cards });
  const { engine } = compileHorde(setup, catalogFor(new Map(), []), {}, deck);
  const draws = { library: top.map(({ name }) => name), ...(roles && { roles }) };
  return new TestTable(new Match(engine, seed, { draws }));
}
