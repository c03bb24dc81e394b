import {
  dispatch,
  listOf,
  type Moment,
  type Times,
  type Tokens,
  type Trigger,
  type WordTable,
  type Zombies,
} from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { conditionsClause } from './conditions.ts';
import { list, spaced, withArticle } from './english.ts';
import { goalName, labelled, type Names } from './names.ts';
import {
  cardsNoun,
  inPlace,
  placePhrase,
  tokensPhrase,
  whoPhrase,
  zombiesNoun,
} from './selectors.ts';

const PARTS: Record<Exclude<Moment, 'game'>, string> = {
  round: 'a round',
  'players-phase': "a players' phase",
  'zombies-phase': "a zombies' phase",
};

function aZombie(zombies: Zombies | undefined, names: Names): string {
  return withArticle(zombiesNoun(zombies, names));
}

function aSwitch(which: Tokens, names: Names): string {
  return tokensPhrase(which, names, 'any', 'switch').text;
}

const EVENTS: WordTable<Trigger, Names, string> = {
  'start-of': (moment) => (moment === 'game' ? 'set-up is done' : `${PARTS[moment]} begins`),
  'end-of': (moment) => (moment === 'game' ? 'the mission is won' : `${PARTS[moment]} ends`),
  becomes: conditionsClause,
  'objective-taken': (which, names) =>
    `a survivor takes ${tokensPhrase(which, names, 'any', 'objective').text}`,
  'door-opened': (which, names) => `${tokensPhrase(which, names, 'any', 'door').text} is opened`,
  'switched-on': (which, names) => `a survivor turns on ${aSwitch(which, names)}`,
  'switched-off': (which, names) => `a survivor turns off ${aSwitch(which, names)}`,
  'picked-up': (which, names) => `a survivor picks up ${tokensPhrase(which, names, 'any').text}`,
  removed: (which, names) => `${tokensPhrase(which, names, 'any').text} leaves play`,
  entered: ({ at, who }, names) =>
    `${who ? whoPhrase(who, names, 'any').text : 'a survivor'} enters ${placePhrase(at, names, 'any')}`,
  searched: (place, names) => `a survivor searches ${inPlace(place, names, 'any')}`,
  'card-gained': (cards, names) => `a survivor gains ${withArticle(cardsNoun(cards, names))}`,
  'card-lost': (cards, names) => `a survivor loses ${withArticle(cardsNoun(cards, names))}`,
  'shot-at': ({ at, rolling }, names) =>
    spaced(
      `a survivor shoots into ${placePhrase(at, names, 'any')}`,
      rolling && `and rolls a ${rolling}`,
    ),
  burned: (place, names) => `fire sweeps ${placePhrase(place, names, 'any')}`,
  'zombie-killed': (event, names) =>
    spaced(`a survivor kills ${aZombie(event.zombie, names)}`, inPlace(event.in, names, 'any')),
  'zombie-spawned': (event, names) =>
    spaced(`${aZombie(event.zombie, names)} appears`, inPlace(event.in, names, 'any')),
  'zombie-entered': (event, names) =>
    `${aZombie(event.zombie, names)} moves into ${placePhrase(event.in ?? 'anywhere', names, 'any')}`,
  wounded: (who, names) => `${whoPhrase(who, names, 'any').text} is wounded`,
  died: (who, names) => `${whoPhrase(who, names, 'any').text} dies`,
  escaped: (who, names) => `${whoPhrase(who, names, 'any').text} escapes`,
  'level-reached': (level) => `a survivor reaches ${capitalise(level)}`,
  'goal-reached': (goals, names) => {
    const called = listOf(goals).map((id) => goalName(id, names));
    return `${list(called, 'or')} is reached`;
  },
  'timer-ended': (timer) => `${labelled('timer', timer)} runs out`,
};

const OPENINGS: Record<Times, string> = {
  once: 'the first time that',
  'once-per-round': 'once a round, when',
  'once-per-survivor': 'once for each survivor, when',
  always: 'whenever',
};

function happensOnlyOnce(trigger: Trigger): boolean {
  if ('start-of' in trigger) return trigger['start-of'] === 'game';
  return 'end-of' in trigger ? trigger['end-of'] === 'game' : 'goal-reached' in trigger;
}

/** The opening of a rule's sentence: `the first time that the blue door is opened`. */
export function triggerClause(trigger: Trigger, times: Times, names: Names): string {
  const isPlain = happensOnlyOnce(trigger) && (times === 'once' || !('goal-reached' in trigger));
  return `${isPlain ? 'when' : OPENINGS[times]} ${dispatch(EVENTS, trigger, names)}`;
}
