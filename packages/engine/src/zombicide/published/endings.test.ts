import { dangerLevels } from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import { playOut, randomBot } from '../../kernel/bot.ts';
import { teamLevel } from '../core/survivors/experience.ts';
import { gameOf, mallMissions } from './testing.ts';

const ROUND_CAP = 50;
const MOST_DEALS = 40;

/** The zombie cards that are left, with the mildest at the team's level on top. */
function kindestOrder(game, { world }) {
  const scene = game.sceneOf(world.table);
  const level = dangerLevels[teamLevel(scene)];
  const threatOf = (index) => {
    const card = game.plan.spawnCards[index];
    const groups = typeof card[level] === 'object' ? Object.entries(card[level]) : [];
    const threats = groups.map(([type, count]) => {
      const { toughness, actions } = scene.zombieType(type);
      return count * actions * toughness ** 3;
    });
    return threats.reduce(
      (sum, threat) => sum + threat,
      card.activates && level !== 'blue' ? 9 : 0,
    );
  };
  return world.secrets.spawnDeck.toSorted((one, other) => threatOf(other) - threatOf(one));
}

/** A whole game from set-up under the real rules, in which every answer is checked to be legal. */
function play(game, state, bot, beforeRound) {
  const events = [];
  let round = 0;
  playOut(game.engine, state, bot, {
    roundCap: ROUND_CAP,
    sink: (event) => events.push(event),
    onAnswer(answer) {
      const refusal = game.engine.check(state, answer);
      if (refusal) throw new Error(refusal.reason);
      if (round !== state.world.table.round) beforeRound?.();
      round = state.world.table.round;
    },
  });
  const told = (kind) => events.filter((event) => event.kind === kind);
  return { state, told };
}

/** The first deal that the reference bot wins when every die shows 6 and the zombie cards are kind. */
function luckyVictory(game) {
  for (let deal = 1; deal <= MOST_DEALS; deal++) {
    const state = game.engine.start(`${deal}`, undefined, { dice: Array(5000).fill(6) });
    const played = play(game, state, game.referenceBot('lucky'), () => {
      state.world.secrets.spawnDeck = kindestOrder(game, state);
    });
    if (state.outcome?.result === 'won') return played;
  }
  throw new Error(`None of ${MOST_DEALS} deals was won`);
}

/** Wanders and opens doors, but never fights. */
function reckless() {
  const bot = randomBot('reckless');
  return {
    choose(situation) {
      const options = situation.options.filter(({ kind }) =>
        ['move', 'open-door', 'end-turn'].includes(kind),
      );
      return bot.choose(options.length > 0 ? { ...situation, options } : situation);
    },
  };
}

// From the rulebook: the fewest objectives that win, and who must get out.
const MISSIONS = [
  ['M01', 2, 'all'],
  ['M02', 3, 'nobody'],
  ['M03', 4, 'the living'],
  ['M04', 4, 'the living'],
  ['M05', 1, 'all'],
  ['M06', 8, 'all'],
  ['M07', 7, 'all'],
  ['M08', 4, 'all'],
  ['M09', 1, 'all'],
  ['M10', 2, 'all'],
];

it('covers every mission of Toxic City Mall', () => {
  expect(mallMissions.map(({ code }) => code)).toEqual(MISSIONS.map(([code]) => code));
});

describe.each(MISSIONS)('%s', (code, objectives, escapees) => {
  const game = gameOf(code);

  it('leaves no rule to the players', () => {
    expect(game.engine.rules.unenforced).toEqual([]);
  });

  it('is won from set-up, with zombies on', () => {
    const { state, told } = luckyVictory(game);
    const { survivors, kills } = state.world.table;
    const statuses = new Set(survivors.map(({ status }) => status));
    expect(game.engine.rules.audit(state.world)).toEqual([]);
    expect(kills.any).toBeGreaterThan(0);
    expect(told('objective-taken').length).toBeGreaterThanOrEqual(objectives);
    if (escapees === 'nobody') expect(kills['toxic-abomination']).toBeGreaterThan(0);
    else {
      if (escapees === 'the living') statuses.delete('dead');
      expect([...statuses]).toEqual(['escaped']);
    }
  }, 120_000);

  it('is lost by a team that never fights', () => {
    const { state } = play(game, game.engine.start('1'), reckless());
    const { survivors } = state.world.table;
    const dead = survivors.filter(({ status }) => status === 'dead');
    expect(state.outcome?.result).toBe('lost');
    if (escapees === 'all') expect(state.outcome.cause).toBe('A survivor who had to escape died');
    expect(dead.length).toBeGreaterThanOrEqual(escapees === 'all' ? 1 : survivors.length);
  });
});
