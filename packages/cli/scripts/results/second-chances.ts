import { type Answer, askBot, Chance, type Game, type State } from '@shamble/engine';

const LAST_ROUND = 70;

/** One more round is taken back after so many failures in a row. */
const PATIENCE = 4;
/** On a second try, about one answer in so many is left to chance, until one has been. */
const WHIM = 8;

interface Bookmark {
  readonly state: State;
  readonly answers: number;
}

/**
 * Looks for answers that win a seed, as a player with an undo button would: after a defeat it takes
 * rounds back and plays them differently. It shows that a mission can be won, not how often.
 */
export function winWithSecondChances(
  { engine, referenceBot }: Game,
  seed: string,
  chances: number,
): Answer[] | undefined {
  const chance = Chance.fromSeed(seed);
  const answers: Answer[] = [];
  const rounds: Bookmark[] = [{ state: engine.start(seed), answers: 0 }];
  let furthest = 0;
  let failures = 0;
  for (let attempt = 0; attempt <= chances; attempt++) {
    const [start] = rounds.slice(-1);
    if (!start) break;
    const state = engine.clone(start.state);
    answers.length = start.answers;
    let bot = referenceBot(`${seed}/${attempt}`);
    let hasStrayed = attempt === 0;
    while (state.decision && engine.round(state) <= LAST_ROUND) {
      const round = engine.round(state);
      const strays = !hasStrayed && chance.below('whim', WHIM) === 0;
      const answer = strays
        ? chance.pick('whim', engine.options(state))
        : askBot(engine, state, bot);
      // The bot's plan for the turn no longer holds.
      if (strays) bot = referenceBot(`${seed}/${attempt}`);
      hasStrayed ||= strays;
      answers.push(answer);
      engine.apply(state, answer);
      if (state.decision && engine.round(state) > round)
        rounds.push({ state: engine.clone(state), answers: answers.length });
    }
    if (state.outcome?.result === 'won') return answers;
    if (!state.outcome) break;
    failures = rounds.length > furthest ? 0 : failures + 1;
    furthest = Math.max(furthest, rounds.length);
    rounds.length = Math.max(
      1,
      Math.min(rounds.length, furthest - 1 - Math.floor(failures / PATIENCE)),
    );
  }
  return undefined;
}
