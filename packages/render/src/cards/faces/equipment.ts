import type { EquipmentCard, Weapon } from '@shamble/schema';
import type { Language } from '../../languages/language.ts';
import { abilitySentence } from '../../sentences/abilities.ts';
import type { Names } from '../../sentences/names.ts';
import { type CardBack, type Design, paragraphsOf, type Rating } from '../face.ts';
import { FRAMES } from '../palette.ts';

type Benefit = NonNullable<EquipmentCard['discard-for']>[number];

export function equipmentBack(language: Language): CardBack {
  return {
    name: language.say('card.back.equipment'),
    color: FRAMES.steel,
    emblem: 'bag',
    size: 'mini',
  };
}

export function equipmentDesign(card: EquipmentCard, names: Names): Design {
  const { language } = names;
  const { melee, ranged, text } = card;
  const effects = text === undefined ? effectsOf(card, names) : paragraphsOf(language.name(text));
  return {
    name: card.name,
    ...lookOf(card, language),
    ratings: [
      ...(melee
        ? [{ title: ranged && language.say('card.melee'), ratings: ratingsOf(melee, language) }]
        : []),
      ...(ranged
        ? [{ title: melee && language.say('card.ranged'), ratings: ratingsOf(ranged, language) }]
        : []),
    ],
    rules: [...effects, traitsOf(card, names).join(' ')].filter(Boolean),
  };
}

function lookOf(
  { melee, ranged, ambush, ultrared }: EquipmentCard,
  language: Language,
): Pick<Design, 'type' | 'color' | 'emblem'> {
  if (ambush)
    return { type: language.say('card.type.ambush'), color: FRAMES.moss, emblem: 'skull' };
  if (!melee && !ranged)
    return { type: language.say('card.type.item'), color: FRAMES.ochre, emblem: 'bag' };
  const type = language.say(`card.type.${melee && ranged ? 'weapon' : melee ? 'melee' : 'ranged'}`);
  const color = ultrared ? FRAMES.plum : ranged ? FRAMES.steel : FRAMES.rust;
  return { type, color, emblem: ranged ? 'sights' : 'axe' };
}

function ratingsOf(
  { range: { min, max }, dice, accuracy, damage, burns }: Weapon,
  language: Language,
): Rating[] {
  const values = [
    ['range', min === max ? `${min}` : `${min}–${max}`],
    ['dice', `${dice}`],
    ['accuracy', `${accuracy}+`],
    ['damage', `${damage}`],
  ] as const;
  return values.slice(0, burns ? 1 : undefined).map(([key, value]) => ({
    label: language.say(`card.rating.${key}`),
    short: language.say(`card.rating.${key}.short`),
    value,
  }));
}

/** What printed cards show as symbols, and so what an author's `text` does not replace. */
function traitsOf(card: EquipmentCard, names: Names): string[] {
  const { language } = names;
  const weapons = [card.melee, card.ranged].filter((weapon) => weapon !== undefined);
  const noisy = weapons.filter((weapon) => weapon.noisy);
  const partlyNoisy = card.melee?.noisy ? 'noisy-in-melee' : 'noisy-at-range';
  const noise =
    noisy.length === 0 ? 'silent' : noisy.length < weapons.length ? partlyNoisy : 'noisy';
  const allOut = weapons.find((weapon) => weapon['all-out'])?.['all-out'];
  const parts = card['made-from']?.map((id) => names.card(id));
  return [
    weapons.length > 0 && language.say(`card.trait.${noise}`),
    card.dual && language.say('card.trait.dual'),
    weapons.some(({ reload }) => reload) && language.say('card.trait.reload'),
    card['opens-doors'] && language.say(`card.trait.opens-${card['opens-doors']}`),
    card.ultrared && language.say('card.trait.ultrared'),
    allOut && language.say('card.trait.all-out', { count: allOut }),
    card.keep && language.say('card.trait.keep', { count: card.keep }),
    parts && language.say('card.trait.made-from', { parts: language.list(parts) }),
  ].filter((trait) => typeof trait === 'string');
}

function effectsOf(card: EquipmentCard, names: Names): string[] {
  const { language } = names;
  const attack = card.ranged ?? card.melee;
  const usedUp = attack?.['uses-up'];
  const benefits = card['discard-for']?.map((benefit) => benefitOf(benefit, language));
  return [
    usedUp &&
      language.say('card.uses-up', { card: usedUp === card.id ? undefined : names.card(usedUp) }),
    attack?.burns && language.say('card.burns'),
    card.works === 'in-hand' && card.abilities.length > 0 && language.say('card.in-hand'),
    ...card.abilities.map((ability) => abilitySentence(ability, names)),
    benefits?.length &&
      language.say('card.discard-for', {
        benefits: benefits.reduce((first, next) => language.say('card.or-to', { first, next })),
      }),
    card.cancels && language.say(`card.cancels-${card.cancels}`),
    card.ambush && language.say('card.ambush', { zombie: names.zombie(card.ambush, 1) }),
    card.separable && language.say('card.separable'),
    card['light-source'] && language.say('card.light-source'),
  ].filter((effect) => typeof effect === 'string');
}

function benefitOf({ xp, heal, actions }: Benefit, language: Language): string {
  return language.list([
    xp && language.say('card.gain-xp', { count: xp }),
    heal && language.say('card.heal', { count: heal }),
    actions && language.say('card.gain-actions', { count: actions }),
  ]);
}
