import { itemAt } from '../../../kernel/piles.ts';
import { searchCardsOf } from '../../core/actions/searching.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import type { Opening } from '../../model/changes.ts';
import { type Module, refusal } from '../../model/module.ts';

const U_TURN = refusal('drive', 'A fast drive cannot turn back.');
/** The zones of a fast drive, with the one that it leaves. */
const FAST_DRIVE = 3;
const RAMMING = { kind: 'car', dice: (): number => 3, damage: 2 } as const;

export const cars: Module = {
  procedures: {
    runOver(path, step, { table }) {
      const zone = itemAt(path, step);
      const isRammed = path.length === FAST_DRIVE && step > 0 && zombiesIn(table, zone) > 0;
      return isRammed ? RAMMING : undefined;
    },
  },
  bans: { drive: ({ path }) => (path[0] === path.at(-1) ? U_TURN : undefined) },
  modifiers: {
    searchCarCards: (_, survivor, scene) => searchCardsOf(scene, survivor),
  },
};

export const ramming: Opening = {
  change: { kind: 'hits', by: 'car', damage: RAMMING.damage },
  needs: 'car',
};
