import {
  type Amount,
  dispatch,
  type Effect,
  listOf,
  type Place,
  type TokenKind,
  type Tokens,
  type Who,
  type WordTable,
} from '@shamble/schema';
import { branchesOf, capitalise } from '@shamble/schema/internal';
import { bounded, quantity } from './amounts.ts';
import { conditionsClause } from './conditions.ts';
import {
  agree,
  counted,
  everyOne,
  list,
  type Noun,
  noun,
  quoted,
  sentence,
  spaced,
  spellOut,
  withArticle,
} from './english.ts';
import { achievementName, cardNoun, labelled, type Names, zombieNoun } from './names.ts';
import {
  cardsNoun,
  inPlace,
  placePhrase,
  tokensPhrase,
  whoPhrase,
  zombiesNoun,
} from './selectors.ts';

const WOUND = noun('wound');

/** Like `placePhrase`, but clear that every zone of a list gets the whole amount. */
export function eachZoneOf(place: Place, names: Names): string {
  const areas = names.scenario?.board.areas ?? [];
  const area = areas.find(({ id }) => id === place);
  const phrase = placePhrase(place, names);
  if (area && (area.tiles || listOf(area.at).length > 1)) {
    return area.label ? `each zone of ${phrase}` : `each of ${phrase}`;
  }
  return Array.isArray(place) && place.length > 1 ? `each of ${phrase}` : phrase;
}

/** `1 Fatty (with 2 Walkers)`. */
export function escorted(zombie: string, count: Amount, names: Names): string {
  const escort = Object.entries(names.catalog.zombies.get(zombie)?.escort ?? {}).map(
    ([type, size]) => counted(size, zombieNoun(type, names)),
  );
  return spaced(
    quantity(count, zombieNoun(zombie, names)),
    escort.length > 0 && `(${count === 1 ? 'with' : 'each with'} ${list(escort)})`,
  );
}

function onTokens(verb: string, kind?: TokenKind): (tokens: Tokens, names: Names) => string {
  return (tokens, names) => `${verb} ${tokensPhrase(tokens, names, 'every', kind).text}`;
}

function gains(who: Who, what: string, names: Names): string {
  return `${agree(whoPhrase(who, names), 'gains', 'each gain')} ${what}`;
}

function newcomer(zombivor: boolean | undefined, random: boolean): Noun {
  const kind = zombivor ? 'Zombivor' : 'survivor';
  if (random) return noun(`random ${kind}`);
  return noun(`${kind} of your choice`, `${kind}s of your choice`);
}

const EFFECTS: WordTable<Effect, Names, string> = {
  spawn: ({ zombie, count = 1, at }, names) =>
    `place ${escorted(zombie, count, names)} in ${eachZoneOf(at, names)}`,
  'draw-spawn': ({ at, count = 1 }, names) =>
    `draw ${quantity(count, noun('zombie card'))} for ${eachZoneOf(at, names)}`,
  activate: (which, names) =>
    spaced(
      `give an extra activation to ${everyOne(zombiesNoun(which.zombie, names))}`,
      inPlace(which.in, names),
      which.except && `except ${zombiesNoun(which.except, names).many}`,
    ),
  'remove-zombies': (which, names) =>
    spaced(`remove ${everyOne(zombiesNoun(which.zombie, names))}`, inPlace(which.in, names)),
  burn: (place, names) => `fire kills everything ${inPlace(place, names)}`,
  'add-noise': ({ at, amount, lasting }, names) =>
    `place ${quantity(amount, noun(lasting ? 'permanent noise token' : 'noise token'))} in ${eachZoneOf(at, names)}`,

  wound: ({ to, amount }, names) =>
    `${agree(whoPhrase(to, names), 'takes', 'each take')} ${quantity(amount, WOUND)}`,
  heal: ({ to, amount }, names) =>
    `${agree(whoPhrase(to, names), 'heals', 'each heal')} ${quantity(amount, WOUND)}`,
  'give-xp': ({ to, amount }, names) => gains(to, quantity(amount, names.point), names),
  'give-skill': ({ to, skill }, names) => gains(to, `the ${names.skill(skill)} skill`, names),
  'give-card': ({ to, card }, names) =>
    gains(to, `${withArticle(cardNoun(card, names))} (if one is left)`, names),
  'draw-card': ({ to, pile, until }, names) =>
    spaced(
      agree(whoPhrase(to, names), 'draws', 'each draw'),
      until ? 'equipment' : 'an equipment card',
      pile && `from the ${spellOut(pile)} pile`,
      until && `until ${withArticle(cardsNoun(until, names))} shows, keeping only that`,
    ),
  discard: ({ from, card }, names) =>
    `${agree(whoPhrase(from, names), 'discards', 'each discard')} ${withArticle(cardsNoun(card, names))}`,
  'move-survivors': ({ who, to }, names) =>
    `move ${whoPhrase(who, names).text} to ${placePhrase(to, names, 'any')}`,
  'add-survivor': ({ at, count = 1, zombivor, pick, 'up-to': most }, names) =>
    spaced(
      `place ${quantity(count, newcomer(zombivor, pick === 'random'))}`,
      `${inPlace(at, names, 'any')}, to join the team with no equipment or ${names.point.many}`,
      most && `(up to a team of ${most})`,
    ),
  'add-companion': ({ companion, to }, names) =>
    `${names.survivor(companion)} joins ${whoPhrase(to, names, 'any').text} as a companion`,
  'remove-companion': (companion, names) => `${names.survivor(companion)} leaves the game unharmed`,

  open: onTokens('open', 'door'),
  close: onTokens('close', 'door'),
  unlock: onTokens('unlock'),
  lock: onTokens('lock'),
  start: onTokens('activate', 'spawn'),
  stop: onTokens('deactivate', 'spawn'),
  place: ({ tokens, at }, names) =>
    `put ${tokensPhrase(tokens, names).text} ${inPlace(at, names, 'any')}`,
  remove: onTokens('remove'),
  'set-exit': (place, names) => `move the exit to ${placePhrase(place, names)}`,

  add: ({ counter, amount }) =>
    typeof amount === 'number' && amount < 0
      ? `take ${-amount} off ${labelled('counter', counter)}`
      : `add ${quantity(amount)} to ${labelled('counter', counter)}`,
  set: ({ counter, to }) => `set ${labelled('counter', counter)} to ${quantity(to)}`,
  'set-flag': (flag) => `mark ${quoted(spellOut(flag))}`,
  'clear-flag': (flag) => `unmark ${quoted(spellOut(flag))}`,
  'start-timer': (timer, { scenario }) => {
    const rounds = scenario?.timers[timer];
    return spaced(
      `start ${labelled('timer', timer)}`,
      rounds && `(${counted(rounds, noun('round'))})`,
    );
  },
  'stop-timer': (timer) => `stop ${labelled('timer', timer)}`,
  say: (text) => `read out ${quoted(text)}`,
  'read-note': (id, names) => `read the note ${quoted(noteTitle(id, names))}`,
  achieve: (ids, names) =>
    `the team earns ${list(listOf(ids).map((id) => achievementName(id, names)))}`,
  'give-cxp': ({ to, amount }, names) => gains(to, quantity(amount, noun('CXP', 'CXP')), names),
  win: (reason) => `the mission is won: ${quoted(reason)}`,
  lose: (reason) => `the mission is lost: ${quoted(reason)}`,

  choose: ({ by, options }, names) => {
    const chooser = by ? whoPhrase(by, names, 'any').text : 'the first player';
    const choices = options.map((option) => {
      const gate = option.if && `only if ${conditionsClause(option.if, names)}: `;
      return `${quoted(option.label)} (${gate ?? ''}${branch(option.then, names)})`;
    });
    return `${chooser} chooses ${list(choices, 'or')}`;
  },
  roll: (lines, names) => {
    const outcomes = lines.map((line, index) => {
      const number = bounded(line, 'holds').text.replace(/^exactly/, 'a');
      return `${index === 0 ? 'on' : 'otherwise on'} ${number}, ${branch(line.then, names)}`;
    });
    return `roll a die: ${outcomes.join('; ')}`;
  },
  check: (check, names) => {
    const first = `if ${conditionsClause(check.if, names)}, ${branch(check.then, names)}`;
    return check.else ? `${first}; otherwise ${branch(check.else, names)}` : first;
  },
  'for-each-survivor': ({ who, then }, names) =>
    `for ${whoPhrase(who, names).text} in turn, ${branch(then, names)}`,
  'for-each-zone': (each, names) =>
    `for ${eachZoneOf(each.in, names)}, ${branch(each.then, names)}`,
};

export function noteTitle(id: string, { scenario }: Names): string {
  return scenario?.notes.find((note) => note.id === id)?.title ?? capitalise(spellOut(id));
}

function holdsEffects(effect: Effect): boolean {
  return branchesOf(effect).length > 0;
}

/** Effects inside another. Brackets show where one that has effects of its own ends. */
function branch(effects: readonly Effect[], names: Names): string {
  return list(
    effects.map((effect) => {
      const clause = dispatch(EFFECTS, effect, names);
      return holdsEffects(effect) ? `(${clause})` : clause;
    }),
  );
}

/** What happens, to end a sentence: `open the blue door, then place 1 Runner in G2`. */
export function effectsClause(effects: readonly Effect[], names: Names): string {
  let text = '';
  for (const [index, effect] of effects.entries()) {
    const previous = effects[index - 1];
    // A new sentence keeps an effect from reading as part of the branch before it.
    const closes = previous && (holdsEffects(previous) || /[.!?]”$/.test(text));
    if (closes) text += /[.!?]”$/.test(text) ? ' Then ' : '. Then ';
    else if (previous) text += index === effects.length - 1 ? ', then ' : ', ';
    text += dispatch(EFFECTS, effect, names);
  }
  return text;
}

export function effectsSentence(effects: readonly Effect[], names: Names): string {
  return sentence(effectsClause(effects, names));
}
