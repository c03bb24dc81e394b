import { compileGame } from '../../src/games.ts';
import { type Bot, randomBot } from '../../src/kernel/bot.ts';
import { Chance } from '../../src/kernel/chance.ts';
import { checkConformance } from '../../src/kernel/conformance.ts';
import { drawVariant, type GameName } from './variants.ts';

export interface Soaking {
  games: number;
  decisions: number;
  /** The kinds of question that were asked, and of answer that were given. */
  readonly questions: Set<string>;
  readonly answers: Set<string>;
  readonly faults: string[];
}

const MOST_FAULTS = 20;
/** Random play seldom gets far, so in one game of so many the reference bot leads the way. */
const GAMES_PER_GUIDED = 10;
/** In a guided game, one decision of so many is random. Only those are counted. */
const DECISIONS_PER_RANDOM = 8;

function playOne(game: GameName, seed: string, soaking: Soaking): readonly string[] {
  const chance = Chance.fromSeed(seed);
  const { content, catalog, seating } = drawVariant(game, chance);
  const { engine, referenceBot } = compileGame(content, catalog, seating);
  const guide = chance.below('guide', GAMES_PER_GUIDED) === 0 ? referenceBot(seed) : undefined;
  const random = randomBot(seed);
  const bot: Bot = {
    choose(situation) {
      const isGuided = guide && chance.below('guide', DECISIONS_PER_RANDOM) > 0;
      const answer = (isGuided ? guide : random).choose(situation);
      if (!isGuided) soaking.decisions++;
      soaking.questions.add(situation.decision.kind);
      soaking.answers.add(answer.kind);
      return answer;
    },
  };
  return checkConformance(engine, seed, { bot }).faults;
}

/** Plays variants of a game at random for at least so many decisions, and checks the contract. */
export function playAtRandom(game: GameName, seed: string, decisions: number): Soaking {
  const soaking: Soaking = {
    games: 0,
    decisions: 0,
    questions: new Set(),
    answers: new Set(),
    faults: [],
  };
  while (soaking.decisions < decisions && soaking.faults.length < MOST_FAULTS) {
    const each = `${seed}/${soaking.games++}`;
    try {
      soaking.faults.push(...playOne(game, each, soaking));
    } catch (error) {
      soaking.faults.push(`seed ${each}: ${error instanceof Error ? error.stack : error}`);
    }
  }
  return soaking;
}
