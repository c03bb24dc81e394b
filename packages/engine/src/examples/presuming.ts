import { type ExampleStep, listOf } from '@shamble/schema';
import type { Answer } from '../kernel/contract.ts';
import type { Match } from '../kernel/match.ts';

/** Something that an example says: an answer to give, or one that a rule must refuse. */
export interface Line {
  readonly answer: Answer;
  readonly rule?: string;
}

export function linesOf(step: ExampleStep): Line[] {
  const given = listOf(step.do).map((answer) => ({ answer }));
  return step.refused ? [...given, step.refused] : given;
}

/**
 * Gives the answers that go without saying, up to a question that the example's next line is
 * meant for. A turn with no action left ends unbidden, so an `end-turn` is the next survivor's.
 */
export function presumeUpTo(match: Match, next: () => Line | undefined): void {
  const { engine } = match;
  for (let usual = engine.presumed(match.state); usual; usual = engine.presumed(match.state)) {
    const line = next();
    const isForThis =
      line &&
      line.answer.kind !== 'end-turn' &&
      engine.check(match.state, line.answer)?.rule === line.rule;
    if (isForThis) return;
    match.play(usual);
  }
}
