import type { ZombiCardType, ZombiFacts } from '@shamble/schema';

export const TYPE_NAMES: Record<ZombiCardType, string> = {
  character: 'Character',
  ally: 'Ally',
  melee: 'Melee Weapon',
  gun: 'Gun',
  ammo: 'Ammo',
  armor: 'Armour',
  item: 'Item',
  'shared-item': 'Shared Item',
  vehicle: 'Vehicle',
  objective: 'Objective',
  action: 'Action',
  'combat-action': 'Combat Action',
  instant: 'Instant',
  zombie: 'Zombie',
  enhancement: 'Enhancement',
};

/** Such as `Gun, two-handed`. */
export function zombiTypeLine({ type, hands }: ZombiFacts): string {
  return hands > 1 ? `${TYPE_NAMES[type]}, two-handed` : TYPE_NAMES[type];
}
