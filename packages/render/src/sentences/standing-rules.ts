import {
  type ArgumentOf,
  dispatch,
  listOf,
  type RestrictableAction,
  type StandingRule,
  type WordTable,
} from '@shamble/schema';
import { abilityPhrase, moreOrFewer } from './abilities.ts';
import { quantity } from './amounts.ts';
import { eachZoneOf } from './effects.ts';
import { agree, list, noun, spaced, withArticle } from './english.ts';
import type { Names } from './names.ts';
import { inPlace, placePhrase, whoPhrase, zombiesNoun } from './selectors.ts';

const ACTION = noun('action');

const ACTIONS: Record<RestrictableAction, string> = {
  move: 'move',
  search: 'search',
  'open-door': 'open a door',
  'take-objective': 'take an objective',
  'take-crate': 'take an Epic weapon crate',
  melee: 'attack in melee',
  ranged: 'attack at range',
  trade: 'trade',
  'make-noise': 'make noise',
  'enter-car': 'get into a car',
  drive: 'drive',
};

function restricted(scope: ArgumentOf<StandingRule, 'forbid'>, names: Names): string {
  const verbs = listOf(scope.action).map((action) => ACTIONS[action]);
  return spaced(list(verbs, 'or'), scope.in && `while ${inPlace(scope.in, names, 'any')}`);
}

const STANDING_RULES: WordTable<StandingRule, Names, string> = {
  forbid: (scope, names) =>
    `${scope.who ? whoPhrase(scope.who, names, 'any').text : 'survivors'} cannot ${restricted(scope, names)}`,
  cost: (scope, names) =>
    `it costs ${scope.who ? whoPhrase(scope.who, names).text : 'a survivor'} ${moreOrFewer(scope.add, ACTION)} to ${restricted(scope, names)}`,
  grant: ({ to, abilities }, names) =>
    `${agree(whoPhrase(to, names), 'has', 'have')} ${list(abilities.map((ability) => abilityPhrase(ability, names)))}`,
  'fixed-weapon': ({ card, at }, names) =>
    `${withArticle(noun(names.card(card)))} is fixed ${inPlace(at, names)}, and one survivor there may attack with it in each round`,
  actions: ({ zombie, add }, names) =>
    `give ${zombiesNoun(zombie, names).many} ${moreOrFewer(add, ACTION)} in each activation`,
  invulnerable: (zombie, names) => `nothing can kill ${zombiesNoun(zombie, names).many}`,
  'stay-put': ({ zombie, on }, names) => {
    const thing = zombiesNoun(zombie, names);
    if (on === undefined) return `${thing.many} cannot move`;
    return `roll a die before ${withArticle(thing)} moves: on ${on === 6 ? 'a 6' : `${on} or more`}, it stays put`;
  },
  'only-activate': (zombie, names) =>
    `a card that would spawn ${zombiesNoun(zombie, names).many} activates those on the board instead`,
  'no-spawns': (place, names) => `no zombie card is drawn for ${placePhrase(place, names, 'any')}`,
  dormant: (place, names) => `zombies neither activate nor spawn ${inPlace(place, names, 'any')}`,
  noise: ({ at, amount }, names) =>
    `count ${quantity(amount, noun('extra noise token'))} in ${eachZoneOf(at, names)}`,
  noisiest: (place, names) => `no zone is noisier than ${placePhrase(place, names, 'any')}`,
  daylight: (place, names) => `it is always day ${inPlace(place, names)}`,
};

export function standingRuleClause(rule: StandingRule, names: Names): string {
  return dispatch(STANDING_RULES, rule, names);
}
