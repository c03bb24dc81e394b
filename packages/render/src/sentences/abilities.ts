import {
  type Ability,
  type AttackBonus,
  dispatch,
  type FreeAction,
  listOf,
  type WordTable,
} from '@shamble/schema';
import {
  counted,
  list,
  type Noun,
  noun,
  quoted,
  sentence,
  spaced,
  spellOut,
  withArticle,
} from './english.ts';
import { cardNoun, type Names } from './names.ts';

const FREE_ACTIONS: Record<FreeAction, string> = {
  move: 'move',
  search: 'search',
  'open-door': 'door opening',
  combat: 'attack',
  melee: 'melee attack',
  ranged: 'ranged attack',
};

const SIXES: Record<NonNullable<AttackBonus['on-six']>, string> = {
  'extra-die': 'another die for each 6',
  'extra-damage': '+1 damage for each 6',
  'damage-2': 'damage 2 on a 6',
};

const COPIES: Record<NonNullable<AttackBonus['copies']>, string | undefined> = {
  'add-up': undefined,
  'count-once': '(more copies add nothing)',
  'one-per-weapon': '(a dual pair needs two copies)',
};

function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** `1 more action`, `2 fewer actions`. */
export function moreOrFewer(change: number, { one, many }: Noun): string {
  const word = change < 0 ? 'fewer' : 'more';
  return counted(Math.abs(change), noun(`${word} ${one}`, `${word} ${many}`));
}

function attackPhrase(bonus: AttackBonus, names: Names): string {
  const { dice, roll, damage, range, 'min-damage': least, 're-rolls': reRolls } = bonus;
  const changes = list([
    dice && `${signed(dice)} ${Math.abs(dice) === 1 ? 'die' : 'dice'}`,
    roll && `${signed(roll)} to each die`,
    damage && `${signed(damage)} damage`,
    least && `at least damage ${least}`,
    range && `${signed(range)} maximum range`,
    reRolls && counted(reRolls, noun('re-roll')),
    bonus['on-six'] && SIXES[bonus['on-six']],
    bonus.dual && 'dual use of any matching pair',
    bonus.sniper && 'free choice of targets',
  ]);
  const weapons = listOf(bonus.with).map((name) => {
    const card = names.catalog.cards.get(name);
    return card ? `the ${card.name}` : withArticle(cardNoun(name, names));
  });
  return spaced(
    changes || 'no change',
    `in ${bonus.kind ?? 'all'} attacks`,
    weapons.length > 0 && `with ${list(weapons, 'or')}`,
    bonus.copies && COPIES[bonus.copies],
  );
}

const ABILITIES: WordTable<Ability, Names, string> = {
  actions: (change) => `${moreOrFewer(change, noun('action'))} in each turn`,
  'free-action': (action) => `a free ${FREE_ACTIONS[action]} in each turn`,
  attack: attackPhrase,
  'move-zones': (zones) => `${moreOrFewer(zones, noun('zone'))} in each move`,
  'search-cards': (cards) => `${moreOrFewer(cards, noun('card'))} in each search`,
  slots: (slots) => `room for ${moreOrFewer(slots, noun('card'))}`,
  'starts-with': (card, names) => `${withArticle(cardNoun(card, names))} at set-up`,
  'starts-with-xp': (xp, names) => `${counted(xp, names.point)} at set-up`,
  skill: (skill, names) => `the ${names.skill(skill)} skill`,
  power: (power, { catalog }) => {
    const skill = [...catalog.skills.values()].find(
      ({ abilities: [first, second] }) =>
        !second && first && 'power' in first && first.power === power,
    );
    return skill ? `the effect of the ${skill.name} skill` : `the power ${quoted(spellOut(power))}`;
  },
};

/** The ability as something to have: `a free move in each turn`. */
export function abilityPhrase(ability: Ability, names: Names): string {
  return dispatch(ABILITIES, ability, names);
}

export function abilitySentence(ability: Ability, names: Names): string {
  return sentence(`you have ${abilityPhrase(ability, names)}`);
}
