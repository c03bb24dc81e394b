import { distinct, without } from '../../../kernel/piles.ts';
import { NOWHERE, type ZoneId } from '../../board/index.ts';
import { extraActivation } from '../../core/zombies/activation.ts';
import { placeSquad, removeSquad, wholeHorde, zombiesIn } from '../../core/zombies/horde.ts';
import { drawSpawnCard } from '../../core/zombies/spawn-deck.ts';
import { spawningZoneOf } from '../../core/zombies/spawning.ts';
import { refusal } from '../../model/module.ts';
import type { NoFields } from '../../model/protocol.ts';
import { announce, holdersOf, type PowerRules, type Powers, RULE } from './power.ts';

interface SpawnSite {
  readonly token: string;
  readonly zone: ZoneId;
}

declare module '../../model/table.ts' {
  interface Table {
    /** While taunted zombies activate, the only survivor whom they notice. */
    taunter?: string | null;
  }
}

declare module '../../model/protocol.ts' {
  interface Frames {
    'end-taunt': NoFields;
    'allot-cards': { survivor: string; cards: readonly number[]; sites: readonly SpawnSite[] };
  }
  interface Decisions {
    /** Distributor: which of the drawn cards goes to the first of the sites. */
    'allot-card': Frames['allot-cards'];
  }
  interface Answers {
    /** By its index among the plan's spawn cards. */
    'spawn-card': { card: number };
  }
}

const TAUNT_REACH = 2;

const shove: PowerRules = {
  use: {
    targets: ({ scene, survivor }) =>
      zombiesIn(scene.table, survivor.zone) === 0
        ? []
        : scene.ways.zombies.walking
            .neighbours(survivor.zone)
            .map((zone) => ({ to: scene.nameOf(zone) })),
    perform({ to = '' }, survivor, play) {
      const from = play.nameOf(survivor.zone);
      const shoved = wholeHorde(play.table).filter(({ zone }) => zone === survivor.zone);
      for (const [index, squad] of shoved.entries()) {
        removeSquad(play.table, squad);
        placeSquad(play.table, { ...squad, zone: play.zoneAt(to) });
        play.emit({
          kind: 'zombies-moved',
          zombie: squad.type,
          count: squad.count,
          figure: squad.figure,
          from,
          to,
          behind: shoved.slice(0, index),
          rule: RULE,
        });
      }
    },
  },
};

const taunt: PowerRules = {
  use: {
    targets: ({ scene, survivor }) =>
      distinct(wholeHorde(scene.table).map(({ zone }) => zone))
        .filter((zone) => scene.ways.zombies.walking.distance(zone, survivor.zone) <= TAUNT_REACH)
        .map((zone) => ({ at: scene.nameOf(zone) })),
    perform({ at = '' }, survivor, play) {
      play.table.taunter = survivor.id;
      const cohort = wholeHorde(play.table).filter(({ zone }) => zone === play.zoneAt(at));
      play.schedule(extraActivation(cohort), { kind: 'end-taunt' });
    },
  },
  modifiers: {
    noticed: (isNoticed, { id }, { table }) => (table.taunter ? id === table.taunter : isNoticed),
    noise: (noise, _, scene) =>
      scene.table.taunter ? new Map([[scene.survivor(scene.table.taunter).zone, 1]]) : noise,
  },
  frames: {
    'end-taunt'(_, { table }) {
      table.taunter = null;
    },
  },
};

const distributor: PowerRules = {
  interceptors: {
    spawnTokens(tokens, _, play) {
      const [survivor] = holdersOf(play, 'distributor');
      if (!survivor) return tokens;
      const sites = tokens
        .map((token) => ({ token, zone: spawningZoneOf(play, token) }))
        .filter(({ zone }) => zone !== NOWHERE);
      const cards = sites.flatMap(() => drawSpawnCard(play) ?? []);
      if (cards.length > 1) announce(play, survivor, 'distributor');
      play.schedule({ kind: 'allot-cards', survivor: survivor.id, cards, sites });
      return [];
    },
  },
  frames: {
    'allot-cards'(frame, play) {
      if (frame.cards.length > 0)
        play.ask({ ...frame, kind: 'allot-card', seat: play.survivor(frame.survivor).seat });
    },
  },
  questions: {
    'allot-card': {
      otherwise: refusal(RULE, 'Pick one of the zombie cards that were drawn.'),
      options: ({ cards }) => distinct(cards).map((card) => ({ kind: 'spawn-card', card })),
      resolve(answer, { survivor, cards, sites: [site, ...sites] }, play) {
        if (answer.kind !== 'spawn-card' || !site) return;
        play.schedule(
          { kind: 'read-spawn-card', card: answer.card, ...site, rule: 'spawn' },
          { kind: 'allot-cards', survivor, cards: without(cards, answer.card), sites },
        );
      },
    },
  },
};

export const herdingPowers: Powers<'shove' | 'taunt' | 'distributor'> = {
  shove,
  taunt,
  distributor,
};
