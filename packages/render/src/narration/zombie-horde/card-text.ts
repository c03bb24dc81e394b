import {
  dispatch,
  type HordeAbility,
  type HordeCard,
  type HordeEffect,
  type HordeMoment,
  listOf,
  type WordTable,
} from '@shamble/schema';
import { capitalise, counted } from '@shamble/schema/internal';

const some = (count: number, noun: string): string =>
  count === 1 ? `a ${noun}` : counted(count, noun);

const victims = {
  each: 'each survivor',
  weakest: 'the survivor with the least life',
  strongest: 'the survivor with the most life',
  random: 'a random survivor',
};

const destinations = {
  hand: 'to its hand',
  battlefield: 'to the battlefield',
  library: 'to its library, then shuffles',
};

const clauses: WordTable<HordeEffect, undefined, string> = {
  'lose-life': ({ who, amount }) => `${victims[who]} loses ${amount} life`,
  create({ name, power, toughness, count = 1, tapped }) {
    const token = `${tapped ? 'tapped ' : ''}${power}/${toughness} ${name} token`;
    return `the Horde creates ${counted(count, token).replace(/^1 /, 'one ')}`;
  },
  draw: (count) => `the Horde draws ${some(count, 'card')}`,
  reveal: (count) => `the Horde reveals and casts ${counted(count, 'more card')}`,
  raise: ({ to, count = 1 }) =>
    `the Horde returns ${some(count, 'random creature card')} from its graveyard ${destinations[to]}`,
  grow: ({ who, count = 1 }) =>
    `${who === 'self' ? 'this creature' : 'each Horde creature'} gets ${some(count, '+1/+1 counter')}`,
  frenzy: (power) => `Horde creatures get +${power}/+0 this turn`,
  hasten: () => 'Horde creatures gain haste this turn',
};

const moments: Record<HordeMoment, string> = {
  resolves: 'When this arrives',
  dies: 'When this dies',
  'another-dies': 'Whenever another Horde creature dies',
  attacks: 'Whenever this attacks',
  upkeep: 'At the start of each Horde turn',
  'end-step': 'At the end of each Horde turn',
};

function abilityText({ when, then, text }: HordeAbility, isSpell: boolean): string {
  const needsNoMoment = isSpell && when === 'resolves';
  if (text) return then || needsNoMoment ? text : `${moments[when]}: ${text}`;
  const what = listOf(then)
    .map((effect) => dispatch(clauses, effect, undefined))
    .join(', then ');
  return needsNoMoment ? `${capitalise(what)}.` : `${moments[when]}, ${what}.`;
}

/** A Horde card's rules, a paragraph each: its own `text`, or else English made from its logic. */
export function hordeCardText(card: HordeCard): string[] {
  const { text, type = '', haste, boost, effects = [], flashback } = card;
  if (text) return [text];
  const isSpell = /sorcery|instant/i.test(type);
  const boosted = card.power === undefined ? 'Horde creatures' : 'Other Horde creatures';
  return [
    ...(haste ? ['Haste.'] : []),
    ...(boost ? [`${boosted} get +${boost.power}/+${boost.toughness}.`] : []),
    ...effects.map((ability) => abilityText(ability, isSpell)),
    ...(flashback ? ['Flashback: the Horde casts this again after combat, then exiles it.'] : []),
  ];
}
