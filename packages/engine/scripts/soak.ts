// Plays every game at random with its optional rules mixed, and fails on a broken invariant.
import { parseArgs } from 'node:util';
import { playAtRandom } from './soak/random-play.ts';
import { GAME_NAMES } from './soak/variants.ts';

const { values, positionals } = parseArgs({
  options: {
    decisions: { type: 'string', default: '1000000' },
    seed: { type: 'string', default: 'soak' },
  },
  allowPositionals: true,
});
const chosen = GAME_NAMES.filter((game) => positionals.length === 0 || positionals.includes(game));
if (chosen.length < positionals.length) throw new Error(`The games are ${GAME_NAMES.join(', ')}`);

for (const game of chosen) {
  const { games, decisions, questions, answers, faults } = playAtRandom(
    game,
    values.seed,
    Number(values.decisions),
  );
  const kinds = `${questions.size} kinds of question, ${answers.size} of answer`;
  console.log(
    `${game}: ${decisions} decisions in ${games} games, ${kinds}, ${faults.length} faults`,
  );
  for (const fault of faults) console.error(fault);
  if (faults.length > 0) process.exitCode = 1;
}
