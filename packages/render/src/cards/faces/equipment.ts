import type { EquipmentCard, Weapon } from '@shamble/schema';
import { abilitySentence } from '../../sentences/abilities.ts';
import type { Names } from '../../sentences/index.ts';
import { type Design, paragraphsOf, type RatingRow } from '../face.ts';
import { FRAMES } from '../palette.ts';

type Benefit = NonNullable<EquipmentCard['discard-for']>[number];

export function equipmentDesign(card: EquipmentCard, names: Names): Design {
  const { melee, ranged } = card;
  const effects = card.text === undefined ? effectsOf(card, names) : paragraphsOf(card.text);
  return {
    name: card.name,
    ...lookOf(card),
    ratings: [
      ...(melee ? [ratingsOf(melee, ranged && 'Melee')] : []),
      ...(ranged ? [ratingsOf(ranged, melee && 'Ranged')] : []),
    ],
    rules: [...effects, traitsOf(card, names).join(' ')].filter(Boolean),
  };
}

function lookOf({
  melee,
  ranged,
  ambush,
  ultrared,
}: EquipmentCard): Pick<Design, 'type' | 'color' | 'emblem'> {
  if (ambush) return { type: 'Ambush', color: FRAMES.moss, emblem: 'skull' };
  if (!melee && !ranged) return { type: 'Item', color: FRAMES.ochre, emblem: 'bag' };
  const type =
    melee && ranged ? 'Melee and ranged weapon' : melee ? 'Melee weapon' : 'Ranged weapon';
  const color = ultrared ? FRAMES.plum : ranged ? FRAMES.steel : FRAMES.rust;
  return { type, color, emblem: ranged ? 'sights' : 'axe' };
}

function ratingsOf(weapon: Weapon, title: string | undefined): RatingRow {
  const { min, max } = weapon.range;
  const range = { label: 'Range', value: min === max ? `${min}` : `${min}–${max}` };
  const roll = [
    { label: 'Dice', value: `${weapon.dice}` },
    { label: 'Accuracy', value: `${weapon.accuracy}+` },
    { label: 'Damage', value: `${weapon.damage}` },
  ];
  return { title, ratings: weapon.burns ? [range] : [range, ...roll] };
}

/** What printed cards show as symbols, and so what an author's `text` does not replace. */
function traitsOf(card: EquipmentCard, names: Names): string[] {
  const weapons = [card.melee, card.ranged].filter((weapon) => weapon !== undefined);
  const noisy = weapons.filter((weapon) => weapon.noisy);
  const partlyNoisy = card.melee?.noisy ? 'Noisy in melee.' : 'Noisy at range.';
  const noise =
    noisy.length === 0 ? 'Silent.' : noisy.length < weapons.length ? partlyNoisy : 'Noisy.';
  const allOut = weapons.find((weapon) => weapon['all-out'])?.['all-out'];
  return [
    weapons.length > 0 && `**${noise}**`,
    card.dual && '**Dual.**',
    weapons.some(({ reload }) => reload) && '**Reload** after each attack.',
    card['opens-doors'] && `**Opens doors** ${card['opens-doors']}.`,
    card.ultrared && '**Ultrared:** attacks only at Red.',
    allOut && `**All-Out**\u00A0${allOut}.`,
    card.keep && `**Keep**\u00A0${card.keep}.`,
    card['made-from'] &&
      `**Made from** ${card['made-from'].map((id) => names.card(id)).join(' and ')}.`,
  ].filter((trait) => typeof trait === 'string');
}

function effectsOf(card: EquipmentCard, names: Names): string[] {
  const attack = card.ranged ?? card.melee;
  const usedUp = attack?.['uses-up'];
  const cancelled = card.cancels === 'wound' ? 'a wound' : 'the Breaks of an attack';
  return [
    usedUp && `Each attack discards ${usedUp === card.id ? 'it' : `one ${names.card(usedUp)}`}.`,
    attack?.burns && 'Everything in the zone dies.',
    card.works === 'in-hand' && card.abilities.length > 0 && 'While it is in your hand:',
    ...card.abilities.map((ability) => abilitySentence(ability, names)),
    card['discard-for'] && `Discard it to ${card['discard-for'].map(benefitOf).join(', or to ')}.`,
    card.cancels && `Discard it to cancel ${cancelled}.`,
    card.ambush && `Stop searching. Place one ${names.zombie(card.ambush, 1)} in your zone.`,
    card.separable && 'It can be taken apart again.',
    card['light-source'] && 'A light source.',
  ].filter((effect) => typeof effect === 'string');
}

function benefitOf({ xp, heal, actions }: Benefit): string {
  return [
    xp && `gain ${xp} experience`,
    heal && `heal ${heal === 1 ? 'a wound' : `${heal} wounds`}`,
    actions && `gain ${actions === 1 ? 'an action' : `${actions} actions`}`,
  ]
    .filter(Boolean)
    .join(' and ');
}
