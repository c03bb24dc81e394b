import type { ArgumentOf, WordName } from '@shamble/schema';
import {
  listOf,
  type Place,
  type RestrictableAction,
  type SpecialRule,
  type StandingRule,
  type Who,
  wordOf,
} from '@shamble/schema';
import type { ZoneId } from '../board/index.ts';
import { attacksWith } from '../core/combat/attacks.ts';
import { amountOf } from '../model/amounts.ts';
import type { Change } from '../model/changes.ts';
import { nothing } from '../model/changes.ts';
import type { ActionQuery } from '../model/hook-points.ts';
import { type Module, type ModuleMaker, refusal } from '../model/module.ts';
import { profileOf } from '../model/profile.ts';
import type { Scene } from '../model/scene.ts';
import { NO_SCOPE } from '../model/story.ts';
import { testOf } from './conditions.ts';
import { addMark, forThisRound } from './firings.ts';
import { isAmong } from './selection/survivors.ts';
import { isAmongZombies } from './selection/zombies.ts';
import { isIn, zonesOf } from './selection/zones.ts';

declare module '../model/hook-points.ts' {
  interface Modifiers {
    /** Whether a zone is spared the night. */
    daylight: [boolean, ZoneId];
  }
}

interface Context {
  readonly rule: SpecialRule;
  /** Whether the rule's `while` holds. */
  readonly applies: (scene: Scene) => boolean;
}

interface ActionScope {
  readonly action: RestrictableAction | RestrictableAction[];
  readonly who?: Who | undefined;
  readonly in?: Place | undefined;
}

/** More than any number of tokens, yet small enough to add to. */
const DEAFENING = 1_000_000;

function coverOf(scope: ActionScope): (query: ActionQuery, scene: Scene) => boolean {
  const actions = listOf(scope.action);
  return ({ survivor, countsAs }, scene) =>
    countsAs !== undefined &&
    actions.includes(countsAs) &&
    isIn(scene, survivor.zone, scope.in) &&
    isAmong(scene, survivor, scope.who);
}

function noSpawns(place: Place, { rule, applies }: Context): Module {
  const quiet = refusal('special-rules', `"${rule.title}" lets no zombies spawn there.`);
  return {
    bans: {
      spawn: ({ zone }, scene) => (applies(scene) && isIn(scene, zone, place) ? quiet : undefined),
    },
  };
}

function noiseIn(
  place: Place,
  { applies }: Context,
  level: (own: number, scene: Scene) => number,
): Module {
  return {
    modifiers: {
      noise(noise, _, scene) {
        for (const zone of applies(scene) ? zonesOf(scene, place) : [])
          noise.set(zone, level(noise.get(zone) ?? 0, scene));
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
    module(scope, { rule, applies }) {
      const forbidden = refusal('special-rules', `"${rule.title}" forbids that.`);
      const covers = coverOf(scope);
      return {
        bans: {
          action: (query, scene) =>
            covers(query, scene) && applies(scene) ? forbidden : undefined,
        },
      };
    },
    changes: ({ action, who, in: at = 'anywhere' }) => [
      { kind: 'forbid', actions: listOf(action), who, at },
    ],
  },
  cost: {
    module(scope, { applies }) {
      const covers = coverOf(scope);
      return {
        modifiers: {
          cost: (cost, query, scene) =>
            covers(query, scene) && applies(scene) ? cost + scope.add : cost,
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
          applies(scene) && isAmong(scene, survivor, to) ? [...own, ...abilities] : own,
      },
    }),
    changes: ({ abilities }) => [{ kind: 'abilities', abilities }],
  },
  'fixed-weapon': {
    module({ card, at }, { applies }) {
      const manned = `${card}:`;
      return {
        modifiers: {
          attacks(attacks, survivor, scene) {
            const gunner = scene.table.story.fired.find((mark) => mark.startsWith(manned));
            const isFree = gunner === undefined || gunner === forThisRound(manned + survivor.id);
            const hasOwn = attacks.some(({ choice }) => choice.with === card);
            if (!isFree || hasOwn || !applies(scene) || !isIn(scene, survivor.zone, at))
              return attacks;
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
    module: ({ zombie, add }, { applies }) => ({
      modifiers: {
        zombieActions: (actions, squad, scene) =>
          isAmongZombies(scene, squad, zombie) && applies(scene) ? actions + add : actions,
      },
    }),
    changes: ({ zombie }) => [{ kind: 'rouse', zombie }],
  },
  invulnerable: {
    module(zombies, { rule, applies }) {
      const unharmed = refusal('special-rules', `"${rule.title}" lets nothing kill it.`);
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
          context.applies(scene) && isIn(scene, zone, place) ? Number.NEGATIVE_INFINITY : actions,
      },
    }),
    changes: () => [{ kind: 'hold-back-spawns' }],
  },
  noise: {
    module: ({ at, amount }, context) =>
      noiseIn(at, context, (own, scene) => own + amountOf(scene, amount)),
    changes: nothing,
  },
  noisiest: {
    module: (place, context) => noiseIn(place, context, () => DEAFENING),
    changes: nothing,
  },
  daylight: {
    module: (place, { applies }) => ({
      modifiers: {
        daylight: (isLit, zone, scene) => isLit || (applies(scene) && isIn(scene, zone, place)),
      },
    }),
    changes: nothing,
  },
};

export function rulesOfStanding(rule: StandingRule): [StandingRules<unknown>, unknown] {
  const word = wordOf(rule);
  return [words[word], Reflect.get(rule, word)];
}

export const standingRules: ModuleMaker = ({ scenario }) =>
  scenario['special-rules'].flatMap((rule) => {
    const holds = testOf({ all: rule.while ?? [] });
    const context = { rule, applies: (scene: Scene): boolean => holds(scene, NO_SCOPE) };
    return listOf(rule.rule)
      .map(rulesOfStanding)
      .map(([rules, argument]) => rules.module(argument, context));
  });
