import { expect, it } from 'vitest';
import { pariz, parizMissions } from '../../campaign/testing.ts';
import { playOut, randomBot } from '../../kernel/bot.ts';
import { checkConformance } from '../../kernel/conformance.ts';
import { compileZombicide } from '../compile.ts';
import { gameOf, mallMissions } from './testing.ts';

const GAMES = 200;

it.each([
  ...mallMissions.map(({ id, code }) => [id, () => gameOf(code)]),
  ...parizMissions.map((mission) => [mission.id, () => compileZombicide(mission, pariz)]),
])(
  `%s comes through ${GAMES} random games with every card and figure accounted for`,
  (_, compile) => {
    const { engine } = compile();
    expect(engine.rules.unenforced).toEqual([]);
    for (let game = 1; game <= GAMES; game++) {
      const state = engine.start(`${game}`);
      playOut(engine, state, randomBot(`${game}`));
      expect(engine.rules.audit(state.world), `game ${game}`).toEqual([]);
      expect(state.outcome, `game ${game}`).not.toBeNull();
    }
  },
  60_000,
);

it('keeps the contract while a team of twelve picks its weapons', () => {
  const { engine } = gameOf('M03', { survivors: 12 });
  expect(engine.start('1').decision.kind).toBe('extra-weapon');
  expect(checkConformance(engine, 'twelve', { roundCap: 1, sampling: 1 }).faults).toEqual([]);
});
