import { describe, expect, it } from 'vitest';
import { doing, END, from, member, move, open, refusing, shoot } from '../core/testing.ts';
import { ASK, whenAsked } from './testing.ts';

const PHIL = member('phil', 'A1', 'pistol, fire-axe');
/** Between the street zones A1 and B1. The other way round the block is seven moves long. */
const across = (keys) => `doors: [{ id: way, kind: gap, at: A1, side: east, ${keys} }]`;
const walker = (at) => `zombies: [{ zombie: walker, at: ${at} }]`;
const asking = (effects) => `special-rules: [${whenAsked(effects)}]`;

describe('a gap', () => {
  it('is opened by a rule and not by hand, and then fills its building', () => {
    from(
      {
        board: 'doors: [{ id: way, kind: gap, at: B1, side: south }]',
        rules: asking('{ open: way }'),
        team: member('phil', 'B1', 'fire-axe'),
      },
      refusing(open('way'), 'special-rules'),
      refusing(move('B2'), 'move'),
      doing(ASK, 'events: [{ kind: spawn-card-drawn, at: B2 }]'),
      doing(move('B2'), 'survivors: { phil: { at: B2 } }'),
    );
  });

  it.each([
    ['door', 'B1'],
    ['gap', 'A1'],
  ])(
    'is a wall to zombies: one that hears a survivor behind a closed %s ends in %s',
    (kind, at) => {
      from(
        {
          board: `doors: [{ kind: ${kind}, at: B1, side: south }], ${walker('A1')}`,
          team: member('phil', 'B2'),
        },
        doing(END, `zombies: { ${at}: { walker: 1 } }`),
      );
    },
  );

  it('is crossed one way, by survivors and by zombies', () => {
    from(
      { board: `${across('open: true, one-way: true')}, ${walker('B1')}`, team: PHIL },
      doing(END, 'zombies: { D1: { walker: 1 } }'),
      doing(move('B1'), 'survivors: { phil: { at: B1 } }'),
      refusing(move('A1'), 'move'),
    );
  });

  it('may be only for zombies, or only for survivors', () => {
    const situation = (only) => ({
      board: `${across(`open: true, only: ${only}`)}, ${walker('B1')}`,
      team: PHIL,
    });
    from(
      situation('zombies'),
      refusing(move('B1'), 'move'),
      doing(END, 'zombies: { A1: { walker: 1 } }'),
    );
    from(situation('survivors'), doing(END, 'zombies: { D1: { walker: 1 } }'), doing(move('B1')));
  });

  it('may be shot through while closed, or stop sight while open', () => {
    const situation = (keys, dice) => ({
      board: `${across(keys)}, ${walker('B1')}`,
      team: PHIL,
      dice,
    });
    from(
      situation('sight: clear', '6'),
      refusing(move('B1'), 'move'),
      doing(shoot('pistol', 'B1'), 'zombies: { B1: {} }'),
    );
    for (const keys of ['', 'open: true, sight: blocked'])
      expect(() => from(situation(keys, '6'), doing(shoot('pistol', 'B1')))).toThrow(/sight/);
  });
});

describe.each(['zombicide-1e', 'zombicide-2e'])('in %s, a token that blocks', (uses) => {
  const [id, other] = uses === 'zombicide-1e' ? ['phil', 'doug'] : ['amy', 'doug'];
  /** One street of four zones, A1 to D1. */
  const street = (keys, effects, board = '', at = 'A1') => ({
    uses,
    tiles: 'row',
    board: `faces: [{ id: row, grid: [stuv, aaaa, aaaa, aaaa], zones: { s: street, t: street, u: street, v: street, a: room } }],
      tokens: [{ id: fire, label: Fire, ${keys} }], ${board}`,
    rules: asking(effects),
    team: member(id, at),
  });
  const lit = (at) => `{ place: { tokens: fire, at: ${at} } }`;

  it('keeps survivors out until it is removed', () => {
    from(
      street('at: B1, blocks: survivors', '{ remove: fire }'),
      refusing(move('B1'), 'move'),
      doing(`${ASK}, ${move('B1')}`),
    );
  });

  it('lets whoever is there stay, and leave', () => {
    from(
      street('blocks: survivors', lit('A1')),
      doing(`${ASK}, ${move('B1')}`),
      refusing(move('A1'), 'move'),
    );
  });

  it('keeps zombies out, and those of cards too', () => {
    from(
      street('at: B1, blocks: zombies', lit('B1'), `${walker('C1')}, spawns: [{ at: B1 }]`),
      doing(END, 'zombies: { B1: {}, C1: { walker: 1 } }'),
    );
  });

  it('drives those whom it blocks to a zone of the players’ choice', () => {
    from(
      street('blocks: [survivors, zombies], occupants: flee', lit('B1'), walker('B1'), 'B1'),
      doing(
        `${ASK}, { kind: zone, zone: C1 }, { kind: zone, zone: A1 }`,
        `zombies: { C1: { walker: 1 } }, survivors: { ${id}: { at: A1 } }`,
      ),
    );
  });

  it('kills those who have nowhere to flee, as all copies come at once', () => {
    const situation = street(
      'blocks: survivors, occupants: flee',
      '{ add-token: { token: fire, at: [A1, B1] } }',
    );
    from(
      { ...situation, team: `${situation.team}, ${member(other, 'B1')}` },
      doing(ASK, `survivors: { ${id}: { status: dead } }`),
    );
  });

  it('spares those whom it does not block', () => {
    from(
      street('blocks: zombies, occupants: die', lit('A1'), walker('A1')),
      doing(ASK, `zombies: { A1: {} }, survivors: { ${id}: { status: standing, xp: 0 } }`),
    );
  });

  it('spreads by copies, which answer to its id', () => {
    const fires = (count) => `holds: [{ tokens: { which: fire, exactly: ${count} } }]`;
    from(
      street('at: D1, blocks: survivors', '{ add-token: { token: fire, at: { next-to: fire } } }'),
      doing(ASK, fires(2)),
      doing(ASK, fires(3)),
      refusing(move('B1'), 'move'),
    );
  });

  it('ends a line of sight', () => {
    const seen = (count) =>
      `holds: [{ zones: { in: { in-sight-of: A1, except: A1 }, exactly: ${count} } }]`;
    from(street('blocks: sight', lit('B1')), doing(move('B1'), seen(3)), doing(ASK, seen(1)));
  });
});

it('draws a card for each copy of a spawn zone', () => {
  const match = from(
    {
      board: 'spawns: [{ id: nest }]',
      rules: asking('{ add-token: { token: nest, at: [D1, D4] } }'),
      team: PHIL,
    },
    doing(
      `${ASK}, ${END}`,
      'events: [{ kind: spawn-card-drawn, at: D1 }, { kind: spawn-card-drawn, at: D4 }]',
    ),
  );
  expect(match.state.world.table.spawnDiscards).toHaveLength(2);
});

it('stops copying at 500 tokens', () => {
  const doubling =
    '{ add-token: { token: rat, at: A1, count: { number-of: { tokens: { which: rat } } } } }';
  from(
    {
      board: 'tokens: [{ id: rat, label: Rat, at: A1 }]',
      rules: asking(`{ repeat: { times: 12, then: [${doubling}] } }`),
      team: PHIL,
    },
    doing(ASK, 'holds: [{ tokens: { which: {}, exactly: 500 } }]'),
  );
});
