import type { EquipmentCard } from '@shamble/schema';
import type { Module } from '../../../model/module.ts';
import { profileOf } from '../../../model/profile.ts';

const POWER = 'off-hand-die';

const lendsADie = ({ abilities }: EquipmentCard): boolean =>
  abilities.some((ability) => 'power' in ability && ability.power === POWER);

export const offHandDie: Module = {
  modifiers: {
    attacks(attacks, survivor, scene) {
      const { powers } = profileOf(scene, survivor);
      if (!powers.includes(POWER)) return attacks;
      const lenders = powers.filter((power) => power === POWER).length;
      return attacks.map((attack) => {
        const others = lenders - (lendsADie(scene.card(attack.choice.with)) ? 1 : 0);
        return attack.kind === 'melee' && others > 0
          ? { ...attack, dice: attack.dice + attack.copies }
          : attack;
      });
    },
  },
};
