import { type Module, refusal } from '../../model/module.ts';
import { isDark } from './darkness.ts';

const LIT_ROOM = refusal('building-spawn', 'Only the dark zones of a building draw zombie cards.');

export const zombieWays: Module = {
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
