import type { Recording } from '@shamble/schema';
import { GENERATOR } from '../kernel/chance.ts';
import type { GameTypes, State } from '../kernel/contract.ts';
import type { Engine } from '../kernel/engine.ts';
import { ContentError } from '../kernel/errors.ts';
import { fingerprint } from '../kernel/hash.ts';
import { Match, type Stage } from '../kernel/match.ts';

type Round = Recording['rounds'][number];

/** Words an event for the log, or leaves it out. */
export type Tell<G extends GameTypes = GameTypes> = (event: G['event']) => string | undefined;

/** The first round that no longer goes as it was recorded. Round 0 is the set-up. */
export interface Divergence {
  readonly round: number;
  readonly reason: string;
}

export interface Resumed<G extends GameTypes = GameTypes> {
  /** After a divergence, it stops at the end of the round before. */
  readonly match: Match<G>;
  readonly divergence?: Divergence;
}

/** Unfinished work is left out: how the engine divides it up may change while the game does not. */
function stateHash({ rules }: Engine, { world, chance, decision, outcome }: State): string {
  return fingerprint([
    rules.landmarks?.(world) ?? world,
    chance,
    decision?.kind,
    decision?.seat,
    outcome?.result,
  ]);
}

export function recordPlay<G extends GameTypes>(match: Match<G>, tell: Tell<G>): Recording {
  const { engine, seed, opening, moves } = match;
  const rounds = [{ round: 0, answers: [] as Round['answers'], stages: [opening] }];
  let before = opening.state;
  for (const move of moves) {
    const round = engine.round(before);
    const last = rounds.at(-1);
    const answer: { kind: string } = move.answer;
    if (last?.round === round) {
      last.answers.push(answer);
      last.stages.push(move);
    } else rounds.push({ round, answers: [answer], stages: [move] });
    before = move.state;
  }
  const logOf = ({ events }: Stage<G>): string[] =>
    events.flatMap((event) => {
      const seen = engine.redact(event, 'onlooker');
      return (seen && tell(seen)) ?? [];
    });
  const { outcome } = match.state;
  return {
    rules: engine.rules.version,
    generator: GENERATOR,
    seed,
    ...(outcome && { result: outcome.result, cause: outcome.cause }),
    rounds: rounds.map(({ round, answers, stages }) => ({
      round,
      answers,
      hash: stateHash(engine, (stages.at(-1) ?? opening).state),
      log: stages.flatMap(logOf),
    })),
  };
}

/** Plays a round's answers, and says how it differs from the record, if it does. */
function differenceIn(match: Match, { answers, hash }: Round): string | undefined {
  try {
    for (const answer of answers) {
      const refusal = match.play(answer);
      if (refusal)
        return `The answer “${Object.values(answer).join(' ')}” is refused. ${refusal.reason}`;
    }
  } catch (error) {
    if (error instanceof ContentError) return error.message;
    throw error;
  }
  if (stateHash(match.engine, match.state) === hash) return undefined;
  return answers.length === 0
    ? 'The same seed sets the game up differently.'
    : 'The same answers lead to another position.';
}

/** Plays a recording again, as far as it still holds. */
export function resumePlay<G extends GameTypes>(
  engine: Engine<G>,
  { seed, rounds, result }: Recording,
): Resumed<G> {
  const match = new Match(engine, seed);
  for (const round of rounds) {
    const agreed = match.moves.length;
    const reason =
      differenceIn(match, round) ??
      (round === rounds.at(-1) && match.state.outcome?.result !== result
        ? 'The result is not the recorded one.'
        : undefined);
    if (reason === undefined) continue;
    while (match.moves.length > agreed) match.undo();
    return { match, divergence: { round: round.round, reason } };
  }
  return { match };
}
