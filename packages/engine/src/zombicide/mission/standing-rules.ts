import type { ArgumentOf, WordName } from '@shamble/schema';
import {
  listOf,
  type Place,
  type RestrictableAction,
  type StandingRule,
  type Who,
  wordOf,
} from '@shamble/schema';
import type { ZoneId } from '../board/index.ts';
import { attacksWith } from '../core/combat/attacks.ts';
import { amountOf, countOf } from '../model/amounts.ts';
import type { Change } from '../model/changes.ts';
import { nothing } from '../model/changes.ts';
import type { ActionQuery } from '../model/hook-points.ts';
import { type Module, type ModuleMaker, refusal } from '../model/module.ts';
import { profileOf } from '../model/profile.ts';
import type { Scene } from '../model/scene.ts';
import type { Scope } from '../model/story.ts';
import { NO_SCOPE } from '../model/story.ts';
import { testOf } from './conditions.ts';
import { addMark, forThisRound } from './firings.ts';
import { extremes } from './selection/ranking.ts';
import { isAmong } from './selection/survivors.ts';
import { isAmongZombies } from './selection/zombies.ts';
import { isIn, zonesOf } from './selection/zones.ts';

declare module '../model/hook-points.ts' {
  interface Modifiers {
    /** Whether a zone is spared the night. */
    daylight: [boolean, ZoneId];
  }
}

interface Source {
  readonly title: string;
  /** One for each time that the rule is in force just now. */
  scopes(scene: Scene): readonly Scope[];
}

interface Context extends Source {
  /** Whether the rule is in force, for an event that passes the test. */
  applies(scene: Scene, test?: (scope: Scope) => boolean): boolean;
}

interface ActionScope {
  readonly action: RestrictableAction | RestrictableAction[];
  readonly who?: Who | undefined;
  readonly in?: Place | undefined;
}

/** More than any number of tokens, yet small enough to add to. */
const DEAFENING = 1_000_000;

export function coverOf(
  terms: ActionScope,
): (query: Omit<ActionQuery, 'answer'>, scene: Scene, scope?: Scope) => boolean {
  const actions = listOf(terms.action);
  return ({ survivor, countsAs }, scene, scope) =>
    countsAs !== undefined &&
    actions.includes(countsAs) &&
    isIn(scene, survivor.zone, terms.in, scope) &&
    isAmong(scene, survivor, terms.who, scope);
}

function appliesIn({ applies }: Context, place: Place, zone: ZoneId, scene: Scene): boolean {
  return applies(scene, (scope) => isIn(scene, zone, place, scope));
}

function noSpawns(place: Place, context: Context): Module {
  const quiet = refusal('special-rules', `"${context.title}" lets no zombies spawn there.`);
  return {
    bans: {
      spawn: ({ zone }, scene) => (appliesIn(context, place, zone, scene) ? quiet : undefined),
    },
  };
}

function noiseIn(
  place: Place,
  { scopes }: Context,
  level: (own: number, scene: Scene, scope: Scope) => number,
): Module {
  return {
    modifiers: {
      noise(noise, _, scene) {
        for (const scope of scopes(scene))
          for (const zone of zonesOf(scene, place, scope))
            noise.set(zone, level(noise.get(zone) ?? 0, scene, scope));
        return noise;
      },
    },
  };
}

interface StandingRules<Argument> {
  module(argument: Argument, context: Context): Module;
  /** What it does that bears on winning, for as long as it applies. */
  changes(argument: Argument): readonly Change[];
}

const words: {
  readonly [Name in WordName<StandingRule>]: StandingRules<ArgumentOf<StandingRule, Name>>;
} = {
  forbid: {
    module(scope, { title, applies }) {
      const forbidden = refusal('special-rules', `"${title}" forbids that.`);
      const covers = coverOf(scope);
      return {
        bans: {
          action: (query, scene) =>
            applies(scene, (event) => covers(query, scene, event)) ? forbidden : undefined,
        },
      };
    },
    changes: ({ action, who, in: at = 'anywhere' }) => [
      { kind: 'forbid', actions: listOf(action), who, at },
    ],
  },
  allow: {
    module(terms, { applies }) {
      const covers = coverOf(terms);
      const allows = (query: Omit<ActionQuery, 'answer'>, scene: Scene): boolean =>
        applies(scene, (event) => covers(query, scene, event));
      return {
        modifiers: {
          fromSeat: (isAllowed, query, scene) => isAllowed || allows(query, scene),
          searchable: (isSearchable, survivor, scene) =>
            isSearchable || allows({ survivor, countsAs: 'search' }, scene),
        },
      };
    },
    changes: ({ action, in: at = 'anywhere' }) =>
      listOf(action).includes('search') ? [{ kind: 'allow-search', at }] : [],
  },
  cost: {
    module(scope, { scopes }) {
      const covers = coverOf(scope);
      return {
        modifiers: {
          cost: (cost, query, scene) =>
            scopes(scene).reduce(
              (total, event) =>
                total + (covers(query, scene, event) ? countOf(scene, scope.add, event) : 0),
              cost,
            ),
        },
      };
    },
    changes: ({ action, who, in: at = 'anywhere', add }) => [
      { kind: 'forbid', actions: listOf(action), who, at, surcharge: add },
    ],
  },
  grant: {
    module: ({ to, abilities }, { applies }) => ({
      modifiers: {
        abilities: (own, survivor, scene) =>
          applies(scene, (scope) => isAmong(scene, survivor, to, scope))
            ? [...own, ...abilities]
            : own,
      },
    }),
    changes: ({ abilities }) => [{ kind: 'abilities', abilities }],
  },
  'fixed-weapon': {
    module({ card, at }, context) {
      const manned = `${card}:`;
      return {
        modifiers: {
          attacks(attacks, survivor, scene) {
            const gunner = scene.table.story.fired.find((mark) => mark.startsWith(manned));
            const isFree = gunner === undefined || gunner === forThisRound(manned + survivor.id);
            const hasOwn = attacks.some(({ choice }) => choice.with === card);
            if (!isFree || hasOwn || !appliesIn(context, at, survivor.zone, scene)) return attacks;
            return [
              ...attacks,
              ...attacksWith(scene, profileOf(scene, survivor), scene.card(card), 1),
            ];
          },
        },
        reactions: {
          attacked(event, play) {
            const isFixed =
              event.with === card &&
              !profileOf(play, play.survivor(event.survivor)).inHand.includes(card);
            if (isFixed) addMark(play, forThisRound(manned + event.survivor));
          },
        },
      };
    },
    changes: ({ card, at }) => [{ kind: 'weapon', card, at }],
  },
  actions: {
    module: ({ zombie, add }, { scopes }) => ({
      modifiers: {
        zombieActions: (actions, squad, scene) =>
          isAmongZombies(scene, squad, zombie)
            ? scopes(scene).reduce((total, scope) => total + amountOf(scene, add, scope), actions)
            : actions,
      },
    }),
    changes: ({ zombie }) => [{ kind: 'rouse', zombie }],
  },
  invulnerable: {
    module(zombies, { title, applies }) {
      const unharmed = refusal('special-rules', `"${title}" lets nothing kill it.`);
      return {
        bans: {
          kill: (zombie, scene) =>
            isAmongZombies(scene, zombie, zombies) && applies(scene) ? unharmed : undefined,
        },
      };
    },
    changes: (zombie) => [{ kind: 'invulnerable', zombie }],
  },
  'stay-put': {
    module: ({ zombie, on }, { applies }) => ({
      interceptors: {
        movers: (movers, _, play) =>
          movers.filter((squad) => {
            if (!isAmongZombies(play, squad, zombie) || !applies(play)) return true;
            if (on === undefined) return false;
            const die = play.chance.roll();
            play.emit({ kind: 'die-rolled', die, rule: 'special-rules' });
            return die < on;
          }),
      },
    }),
    changes: ({ zombie }) => [{ kind: 'rouse', zombie }],
  },
  'only-activate': {
    module: (zombies, { applies }) => ({
      interceptors: {
        arrival(arrival, _, play) {
          if (!arrival?.fromCard || !isAmongZombies(play, arrival, zombies) || !applies(play))
            return arrival;
          play.schedule({ kind: 'extra-activation', zombie: arrival.type, rule: 'special-rules' });
          return null;
        },
      },
    }),
    changes: (zombie) => [{ kind: 'hold-back-spawns' }, { kind: 'rouse', zombie }],
  },
  'skip-zombies': {
    module: ({ zombie, in: place = 'anywhere' }, context) => ({
      modifiers: {
        skippedZombies: (names, zone, scene) =>
          appliesIn(context, place, zone, scene) ? [...names, ...listOf(zombie)] : names,
      },
    }),
    changes: ({ zombie }) => [{ kind: 'hold-back-spawns' }, { kind: 'rouse', zombie }],
  },
  'skip-cards': {
    module: ({ cards, in: place = 'anywhere' }, context) => ({
      modifiers: {
        skippedCards: (names, { zone }, scene) =>
          appliesIn(context, place, zone, scene) ? [...names, ...listOf(cards)] : names,
      },
    }),
    changes: ({ cards, in: at = 'anywhere' }) => [{ kind: 'skip', cards, at }],
  },
  'spawn-as': {
    module: ({ zombie, as: type, in: place = 'anywhere' }, context) => ({
      interceptors: {
        arrival: (arrival, _, play) =>
          arrival?.fromCard &&
          isAmongZombies(play, arrival, zombie) &&
          appliesIn(context, place, arrival.zone, play)
            ? { ...arrival, type }
            : arrival,
      },
    }),
    changes: ({ zombie, as, in: at = 'anywhere' }) => [{ kind: 'replace', zombie, as, at }],
  },
  'drawn-to': {
    module: ({ zombie, at }, { scopes }) => ({
      modifiers: {
        destinations(usual, squad, scene) {
          const zones = isAmongZombies(scene, squad, zombie)
            ? scopes(scene).flatMap((scope) => zonesOf(scene, at, scope))
            : [];
          const { throughDoors } = scene.ways;
          return zones.length === 0
            ? usual
            : extremes(zones, 'fewest', (zone) => throughDoors.distance(squad.zone, zone));
        },
      },
    }),
    changes: ({ zombie }) => [{ kind: 'rouse', zombie }],
  },
  unnoticed: {
    module: (who, { applies }) => ({
      modifiers: {
        noticed: (isSo, survivor, scene) =>
          isSo && !applies(scene, (scope) => isAmong(scene, survivor, who, scope)),
      },
    }),
    changes: nothing,
  },
  sight: {
    module: ({ range: farthest, from: place }, { scopes }) => ({
      modifiers: {
        sight: (seen, { from }, scene) =>
          scopes(scene).reduce(
            (left, scope) =>
              isIn(scene, from, place, scope)
                ? left.filter(({ range }) => range <= countOf(scene, farthest, scope))
                : left,
            seen,
          ),
      },
    }),
    changes: nothing,
  },
  'no-spawns': {
    module: noSpawns,
    changes: () => [{ kind: 'hold-back-spawns' }],
  },
  dormant: {
    module: (place, context) => ({
      ...noSpawns(place, context),
      modifiers: {
        // No other rule's extra actions can wake them.
        zombieActions: (actions, { zone }, scene) =>
          appliesIn(context, place, zone, scene) ? Number.NEGATIVE_INFINITY : actions,
      },
    }),
    changes: () => [{ kind: 'hold-back-spawns' }],
  },
  noise: {
    module: ({ at, amount }, context) =>
      noiseIn(at, context, (own, scene, scope) => own + amountOf(scene, amount, scope)),
    changes: nothing,
  },
  noisiest: {
    module: (place, context) => noiseIn(place, context, () => DEAFENING),
    changes: nothing,
  },
  daylight: {
    module: (place, context) => ({
      modifiers: {
        daylight: (isLit, zone, scene) => isLit || appliesIn(context, place, zone, scene),
      },
    }),
    changes: nothing,
  },
};

export function rulesOfStanding(rule: StandingRule): [StandingRules<unknown>, unknown] {
  const word = wordOf(rule);
  return [words[word], Reflect.get(rule, word)];
}

export function modulesOfStanding(
  written: StandingRule | StandingRule[] | undefined,
  source: Source,
): Module[] {
  const context: Context = {
    ...source,
    applies: (scene, test = () => true) => source.scopes(scene).some(test),
  };
  return listOf(written)
    .map(rulesOfStanding)
    .map(([rules, argument]) => rules.module(argument, context));
}

const IN_FORCE = [NO_SCOPE];
const LAPSED: readonly Scope[] = [];

export const standingRules: ModuleMaker = ({ scenario }) =>
  scenario['special-rules'].flatMap(({ title, rule, while: conditions = [] }) => {
    const holds = testOf({ all: conditions });
    return modulesOfStanding(rule, {
      title,
      scopes: (scene) => (holds(scene, NO_SCOPE) ? IN_FORCE : LAPSED),
    });
  });
