import { itemAt } from '../../../kernel/piles.ts';
import { rollVolley } from '../../core/combat/plain-volley.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import { type Module, refusal } from '../../model/module.ts';
import { profileOf } from '../../model/profile.ts';

const U_TURN = refusal('drive', 'A fast drive cannot turn back.');
/** The zones of a fast drive, with the one that it leaves. */
const FAST_DRIVE = 3;

export const cars: Module = {
  procedures: {
    runOver(driver, path, step, play) {
      const zone = itemAt(path, step);
      const isRammed = path.length === FAST_DRIVE && step > 0 && zombiesIn(play.table, zone) > 0;
      if (isRammed) rollVolley(play, driver, zone, { kind: 'car', dice: () => 3, damage: 2 });
    },
  },
  bans: { drive: ({ path }) => (path[0] === path.at(-1) ? U_TURN : undefined) },
  modifiers: {
    searchCarCards: (_, survivor, scene) =>
      scene.modify('searchCards', profileOf(scene, survivor).searchCards, survivor),
  },
};
