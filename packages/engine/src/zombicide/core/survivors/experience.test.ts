import { it } from 'vitest';
import { doing, from, member, refusing, strike } from '../testing.ts';

const withXp = (xp) => ({
  board: 'zombies: [{ zombie: walker, at: B1 }]',
  team: member('phil', 'B1', 'crowbar', `xp: ${xp}`),
  dice: '4',
});
const KILL = strike('crowbar', 'B1');

it.each([
  [7, 'yellow'],
  [19, 'orange'],
  [43, 'red'],
])('reaches a level at %i points: %s', (xp, level) => {
  from(withXp(xp - 2), doing(KILL, 'no-events: [{ kind: level-reached }]'));
  from(withXp(xp - 1), doing(KILL, `events: [{ kind: level-reached, level: ${level} }]`));
});

it('gives the fourth action at once', () => {
  from(withXp(6), doing(KILL, 'survivors: { phil: { actions: 3 } }'));
});

it('offers only the skills of the level reached', () => {
  from(
    withXp(18),
    doing(KILL),
    refusing('{ kind: skill, skill: sniper }', 'skills'),
    doing(
      '{ kind: skill, skill: free-search }',
      'survivors: { phil: { skills: [starts-with-pistol, extra-action, free-search] } }',
    ),
  );
});
