import { it } from 'vitest';
import { doing, END, from, member, move, refusing } from '../testing.ts';

const NOISE = '{ kind: make-noise }';
const at = (cell, zombie = 'walker') =>
  `zombies: [{ zombie: ${zombie}, at: ${cell}, alone: true }]`;

it('prefers a survivor in sight to any noise', () => {
  from(
    { board: at('B1'), team: `${member('phil', 'D4')}, ${member('doug', 'A1')}` },
    doing(`${NOISE}, ${NOISE}, ${NOISE}, ${END}`, 'zombies: { A1: { walker: 1 } }'),
  );
});

it('prefers the noisier of two survivors in sight, however far', () => {
  from(
    { board: at('A1'), team: `${member('phil', 'A4')}, ${member('doug', 'B1')}` },
    doing(`${NOISE}, ${END}, ${END}`, 'zombies: { A2: { walker: 1 }, B1: {} }'),
  );
});

it('counts each survivor as a noise', () => {
  const team = [member('phil', 'A2'), member('doug', 'D2'), member('ned', 'D2')].join();
  from(
    { board: at('B1'), team },
    doing(`${END}, ${END}, ${END}`, 'zombies: { D1: { walker: 1 }, A1: {} }'),
  );
});

it('splits between targets that are equally noisy', () => {
  from(
    { board: at('B1'), team: `${member('phil', 'A1')}, ${member('doug', 'D1')}` },
    doing(`${END}, ${END}`, 'zombies: { A1: { walker: 1 }, D1: { walker: 1 } }'),
  );
});

it('has the players route an Abomination, with no extra activation', () => {
  from(
    { board: at('B4', 'abomination'), team: member('phil', 'B1') },
    doing(END),
    refusing('{ kind: zone, zone: B2 }', 'splitting'),
    doing('{ kind: zone, zone: D4 }', 'zombies: { D4: { abomination: 1 }, A4: {} }'),
  );
});

it('lets a Walker move or attack, and a Runner do both', () => {
  from(
    { board: at('B1'), team: member('phil', 'A1') },
    doing(END, 'survivors: { phil: { wounds: 0 } }'),
  );
  from(
    { board: at('B1', 'runner'), team: member('phil', 'A1') },
    doing(END, 'survivors: { phil: { wounds: 1 } }'),
  );
});

it('settles all attacks before anyone picks a target', () => {
  from(
    {
      board: 'zombies: [{ zombie: runner, at: A1 }, { zombie: walker, at: B1 }]',
      team: `${member('phil', 'A1', '', 'wounds: 1')}, ${member('doug', 'D2')}`,
    },
    doing(
      `${NOISE}, ${END}, ${move('D4')}, ${move('D2')}, ${move('D1')}`,
      'survivors: { phil: { status: dead } }, zombies: { D1: { walker: 1 } }',
    ),
  );
});

it('splits towards a closed door too, and those who get that way wait at it', () => {
  const board = `faces: [{ id: pair, grid: [sstt, sstt, aabb, aabb], zones: { s: alley, t: alley, a: room, b: room } }], doors: [{ at: A3, side: north }, { at: C3, side: north }], zombies: [{ zombie: walker, count: 4, at: A1 }]`;
  from(
    { tiles: 'pair', board, team: `${member('phil', 'A3')}, ${member('doug', 'C3')}` },
    doing(`${END}, ${END}`, 'zombies: { A1: { walker: 2 }, C1: { walker: 2 } }'),
  );
});
