import { expect, it } from 'vitest';
import { checkConformance } from '../../kernel/conformance.ts';
import { gameOf } from './testing.ts';

it('keeps the contract while a team of twelve picks its weapons', () => {
  const { engine } = gameOf('M03', { survivors: 12 });
  expect(engine.start('1').decision.kind).toBe('extra-weapon');
  expect(checkConformance(engine, 'twelve', { roundCap: 1, sampling: 1 }).faults).toEqual([]);
});
