import {
  type AttackBonus,
  type AttackKind,
  type EquipmentCard,
  listOf,
  type ZombieType,
} from '@shamble/schema';
import { isCardNamed } from '../../model/plan.ts';
import type { CardId } from '../../model/table.ts';
import { cardsThat, holding } from './cards.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { talentsOf } from './talents.ts';

const KINDS: readonly AttackKind[] = ['melee', 'ranged'];

function damageWith(
  card: EquipmentCard,
  kind: AttackKind,
  bonuses: readonly AttackBonus[],
): number {
  const weapon = card[kind];
  if (!weapon) return 0;
  if (weapon.burns) return Infinity;
  let base = weapon.damage;
  let extra = 0;
  for (const bonus of bonuses) {
    const suits = listOf(bonus.with ?? 'any').some((name) => isCardNamed(card, name));
    if (!suits || (bonus.kind ?? kind) !== kind) continue;
    if (bonus['on-six'] === 'extra-damage') return Infinity;
    base = Math.max(base, bonus['min-damage'] ?? 0, bonus['on-six'] === 'damage-2' ? 2 : 0);
    const copies = bonus.with && (bonus.copies ?? 'add-up') === 'add-up' ? 5 : 1;
    extra += Math.max(0, bonus.damage ?? 0) * copies;
  }
  return base + extra;
}

/** Whether a weapon kills a type of zombie, with these bonuses. */
export function slays(
  card: EquipmentCard,
  { toughness, traits }: ZombieType,
  bonuses: readonly AttackBonus[] = [],
): boolean {
  return KINDS.some((kind) => {
    const isStopped = kind === 'ranged' && traits.includes('bullet-proof') && !card.ranged?.burns;
    return !isStopped && damageWith(card, kind, bonuses) >= toughness;
  });
}

const fuelOf = (card: EquipmentCard): CardId | undefined =>
  (card.ranged ?? card.melee)?.['uses-up'];

export function weaponsAgainst(logic: Logic, type: ZombieType): readonly CardId[] {
  return cardsThat(logic, `slay ${type.id}`, (card) => !card.ultrared && slays(card, type));
}

/** The team holds one of these weapons, and whatever it uses up. */
export function armedWith(logic: Logic, weapons: readonly CardId[]): Fact {
  const fuelled = (id: CardId): Fact => {
    const fuel = fuelOf(logic.scene.card(id));
    if (fuel === undefined) return logic.never;
    return logic.playable(logic.all([holding(logic, [id], 1), holding(logic, [fuel], 1)]));
  };
  const lasting = weapons.filter((id) => !fuelOf(logic.scene.card(id)));
  return logic.any([...weapons.map(fuelled), holding(logic, lasting, 1)]);
}

export function armedAgainst(logic: Logic, type: ZombieType): Fact {
  const need = { kind: 'weapon', name: type.id, amount: type.toughness } as const;
  return logic.define(`armed against ${type.id}`, need, () => {
    const armed = armedWith(logic, weaponsAgainst(logic, type));
    // A car, or one of several skills, kills the weakest with no weapon at all.
    if (type.toughness === 1) return [armed, logic.conceivably];
    const { bonuses } = talentsOf(logic);
    const boosted = [...logic.scene.plan.catalog.cards.values()]
      .filter((card) => (card.melee ?? card.ranged) && !fuelOf(card))
      .filter((card) => bonuses.some((own) => slays(card, type, own)))
      .map(({ id }) => id);
    const isMounted = logic.outline.standing('fixed-weapon').length > 0;
    return [armed, logic.conceivable(isMounted ? logic.always : holding(logic, boosted, 1))];
  });
}
