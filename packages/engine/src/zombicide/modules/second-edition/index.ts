import { itemAt } from '../../../kernel/piles.ts';
import { searchCardsOf } from '../../core/actions/searching.ts';
import { bystandersOf } from '../../core/combat/bystanders.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import type { Opening } from '../../model/changes.ts';
import type { Feature, ModuleMaker } from '../../model/module.ts';
import { type Module, refusal } from '../../model/module.ts';
import { abominations } from './abominations.ts';
import { crates, cratesToTake } from './crates.ts';
import { darkness, isDark } from './darkness.ts';
import { kids, oneDeathLoses, survivors } from './survivors.ts';

const U_TURN = refusal('drive', 'A fast drive cannot turn back.');
/** The fewest zones of a fast drive, with the one that it leaves. */
const FAST_DRIVE = 3;
const RAMMING = { kind: 'car', dice: (): number => 3, damage: 2 } as const;

const cars: Module = {
  procedures: {
    runOver(path, step, { table }) {
      const zone = itemAt(path, step);
      const isRammed = path.length >= FAST_DRIVE && step > 0 && zombiesIn(table, zone) > 0;
      return isRammed ? RAMMING : undefined;
    },
  },
  bans: { drive: ({ path }) => (path[0] === path.at(-1) ? U_TURN : undefined) },
  modifiers: {
    searchCarCards: (_, survivor, scene) => searchCardsOf(scene, survivor),
  },
};

const ramming: Opening = {
  change: { kind: 'hits', by: 'car', damage: RAMMING.damage },
  needs: 'car',
};

/** Each miss wounds a teammate in the zone. */
const friendlyFire: Module = {
  modifiers: { strayWounds: (wounds, { misses }) => wounds + misses },
  reactions: {
    'volley-ended'({ volley }, play) {
      const among = bystandersOf(play, volley)
        .filter(({ car }) => volley.kind !== 'car' || car === null)
        .map(({ id }) => id);
      play.schedule({
        kind: 'share-wounds',
        among,
        wounds: play.modify('strayWounds', 0, volley),
        each: volley.damage,
        cause: 'friendly-fire',
      });
    },
  },
};

const LIT_ROOM = refusal('building-spawn', 'Only the dark zones of a building draw zombie cards.');

const zombieWays: Module = {
  procedures: {
    stranded: () => [],
    shareOfSplit: ({ count }, routes) => Math.floor(count / routes),
  },
  modifiers: {
    picksRoomOrder: () => true,
    spawnActivations: (activations, { card }) => activations + (card.rush ? 1 : 0),
  },
  bans: {
    spawn: ({ zone, token }, scene) => (token || isDark(scene, zone, null) ? undefined : LIT_ROOM),
  },
};

const modules: ModuleMaker = (plan) => [
  survivors,
  ...(plan.modes.has('ko') ? [] : [oneDeathLoses]),
  kids,
  darkness,
  friendlyFire,
  zombieWays,
  abominations,
  cars,
  ...crates(plan),
];

export const secondEdition: Feature = {
  modules,
  opens: (scene) => [ramming, ...cratesToTake(scene)],
};
