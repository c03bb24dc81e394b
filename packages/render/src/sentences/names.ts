import {
  type Catalog,
  contentsOf,
  type Goal,
  listOf,
  type Scenario,
  withScenario,
  type ZombieType,
} from '@shamble/schema';
import { capitalise, ruleName, zombiePlural } from '@shamble/schema/internal';
import { list, type Noun, noun, quoted, spellOut } from './english.ts';
import { type Piece, piecesOf, pointOut } from './pieces.ts';

/** What players call the things that content names by id. An unknown id is spelt out. */
export interface Names {
  readonly catalog: Catalog;
  readonly scenario: Scenario | undefined;
  readonly pieces: readonly Piece[];
  /** An experience point, or in the second edition an adrenaline point. */
  readonly point: Noun;
  card(id: string): string;
  skill(id: string): string;
  /** A survivor or a companion, as in the middle of a sentence. */
  survivor(id: string): string;
  /** The keyword that a campaign has players write down. */
  achievement(id: string): string;
  /** The name of a type, in the plural unless the count is 1. */
  zombie(id: string, count?: number): string;
  /** The tokens with an id or tag, such as "the blue door". */
  token(id: string): string;
}

function titleOf(id: string): string {
  return capitalise(spellOut(id));
}

/** "The porter" is a description, whose capital only opens it. "The Butcher" is a name. */
function midSentence(name: string): string {
  return name.replace(/^The(?= \p{Ll})/u, 'the');
}

function typeNoun(type: ZombieType): Noun {
  return noun(type.name, zombiePlural(type));
}

export function namesIn(packs: Catalog, scenario?: Scenario): Names {
  const catalog = scenario ? withScenario(packs, scenario) : packs;
  const pieces = scenario ? piecesOf(scenario.board) : [];
  const names: Names = {
    catalog,
    scenario,
    pieces,
    point: noun(catalog.modules.has('second-edition') ? 'adrenaline point' : 'experience point'),
    card: (id) => catalog.cards.get(id)?.name ?? titleOf(id),
    skill: (id) => catalog.skills.get(id)?.name ?? titleOf(id),
    survivor: (id) =>
      midSentence(
        (scenario?.board.companions.find((one) => one.id === id) ?? catalog.survivors.get(id))
          ?.name ?? titleOf(id),
      ),
    achievement: (id) =>
      contentsOf(catalog.packs, 'campaign')
        .flatMap(({ achievements }) => achievements)
        .findLast((one) => one.id === id)?.name ?? spellOut(id),
    zombie: (id, count = 1) => zombieNoun(id, names)[count === 1 ? 'one' : 'many'],
    token: (id) => {
      const named = piecesNamed(id, names);
      return named.length > 0 ? pointOut(named, pieces, 'every').text : `the ${spellOut(id)}`;
    },
  };
  return names;
}

export function piecesNamed(name: string, { pieces }: Names): Piece[] {
  return pieces.filter((piece) => piece.names.includes(name));
}

/** A type, a tag, one named figure, or `any`. */
export function zombieNoun(name: string, names: Names): Noun {
  if (name === 'any') return noun('zombie');
  const type = names.catalog.zombies.get(name);
  if (type) return typeNoun(type);

  const tagged = [...names.catalog.zombies.values()].filter(({ tags }) => tags.includes(name));
  if (tagged.length > 0) {
    const role = tagged.map(typeNoun).find(({ many }) => many.toLowerCase() === spellOut(name));
    if (!role) return noun(`${spellOut(name)} zombie`);
    return tagged.length === 1 ? role : noun(`${role.one} of any kind`, `${role.many} of any kind`);
  }

  const group = names.scenario?.board.zombies.find(({ id }) => id === name);
  const groupType = group && names.catalog.zombies.get(group.zombie);
  const figure = groupType
    ? `the ${groupType.name} that starts at ${list(listOf(group.at))}`
    : `the ${spellOut(name)}`;
  return { one: figure, many: figure, proper: true };
}

/** A card, a tag, `weapon` or `any`. */
export function cardNoun(name: string, { catalog }: Names): Noun {
  if (name === 'any') return noun('equipment card');
  const card = catalog.cards.get(name);
  if (card) return noun(`${card.name} card`);
  const words = spellOut(name).replace(/^ultrared/, 'Ultrared');
  return noun(words.endsWith('weapon') ? words : `${words} card`);
}

/** A counter, flag or timer, which has no name but its id. */
export function labelled(what: 'counter' | 'timer', id: string): string {
  return `the ${quoted(spellOut(id))} ${what}`;
}

export function achievementName(id: string, names: Names): string {
  return `the ${quoted(names.achievement(id))} achievement`;
}

export function subgoalsOf(goal: Goal): readonly Goal[] {
  if ('in-order' in goal) return goal['in-order'];
  if ('any-order' in goal) return goal['any-order'];
  return 'either' in goal ? goal.either : [];
}

function withSubgoals(goals: readonly Goal[]): Goal[] {
  return goals.flatMap((goal) => [goal, ...withSubgoals(subgoalsOf(goal))]);
}

export function goalName(id: string, { scenario }: Names): string {
  const text = withSubgoals(scenario?.goals ?? []).find((goal) => goal.id === id)?.text;
  return `the goal ${quoted(text?.trim().replace(/\.$/, '') ?? spellOut(id))}`;
}

/** The label of a mission's own action, given the id or number by which an answer names its rule. */
export function actionLabel(rule: string, { scenario }: Names): string {
  const named = scenario?.['special-rules'].find((each, index) => ruleName(each, index) === rule);
  return named?.action?.label ?? rule;
}
