import { expect, it } from 'vitest';
import { DONE, discard, doing, from, member, refusing, SEARCH } from '../testing.ts';

it('keeps five cards at most', () => {
  from(
    { team: member('phil', 'B2', 'pan, pistol, water, water, rice'), draws: 'equipment: [katana]' },
    doing(SEARCH),
    refusing(DONE, 'inventory'),
    doing(
      `${discard('rice')}, ${DONE}`,
      'survivors: { phil: { actions: 2, cards: [pan, pistol, water, water, katana] } }',
    ),
  );
});

it('trades unevenly for one action, with one partner in the zone', () => {
  from(
    {
      team: [
        member('phil', 'B1', 'water'),
        member('doug', 'B1', 'pan, pistol'),
        member('ned', 'A1', 'rice'),
      ].join(),
    },
    refusing('{ kind: trade, with: ned }', 'trade'),
    doing(
      `{ kind: trade, with: doug }, { kind: take, card: pan }, { kind: take, card: pistol }, { kind: give, card: water }, ${DONE}`,
      'survivors: { phil: { actions: 2, cards: [pan, pistol] }, doug: { cards: [water] } }',
    ),
  );
});

it('makes a Molotov for free from its two parts', () => {
  from(
    { team: member('phil', 'B1', 'gasoline, pan, glass-bottles') },
    doing(
      '{ kind: combine, into: molotov }',
      'survivors: { phil: { actions: 3, cards: [pan, molotov] } }',
    ),
  );
});

it('makes no Molotov while both cards are held', () => {
  from(
    { team: member('phil', 'B1', 'molotov, molotov, gasoline, glass-bottles') },
    refusing('{ kind: combine, into: molotov }', 'equipment-cards'),
  );
});

it('takes a scoped Rifle apart again', () => {
  from(
    { team: member('phil', 'B1', 'rifle, scope') },
    doing(
      `{ kind: combine, into: sniper-rifle }, { kind: separate, card: sniper-rifle }, ${DONE}`,
      'survivors: { phil: { cards: [rifle, scope] } }',
    ),
  );
});

it('leaves a hand empty once its card is put away, until a card is taken up again', () => {
  const STOW = `{ kind: reorganize }, { kind: stow, card: pistol }, ${DONE}`;
  const handsAfter = (answers) =>
    from({ team: member('phil', 'B1', 'pistol, pan') }, doing(answers)).state.world.table
      .survivors[0].hands;
  expect(handsAfter(STOW)).toEqual(['pan']);
  expect(handsAfter(`${STOW}, ${discard('pan')}`)).toEqual([]);
  expect(
    handsAfter(`${STOW}, { kind: reorganize }, { kind: hold, card: pistol }, ${DONE}`),
  ).toEqual(['pan', 'pistol']);
});
