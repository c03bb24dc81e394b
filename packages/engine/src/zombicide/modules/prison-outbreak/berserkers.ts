import { type Module, type ModuleMaker, refusal } from '../../model/module.ts';

const BULLET_PROOF = refusal('berserkers', 'Ranged hits do not hurt a Berserker.');

const bulletProof: Module = {
  bans: {
    kill: ({ type, by }, scene) =>
      by === 'ranged' && scene.zombieType(type).traits.includes('bullet-proof')
        ? BULLET_PROOF
        : undefined,
  },
};

export const berserkers: ModuleMaker = () => [bulletProof];
