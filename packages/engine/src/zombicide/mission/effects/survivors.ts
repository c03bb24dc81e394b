import type { Who } from '@shamble/schema';
import { listOf, MAIN_PILE } from '@shamble/schema';
import { distinct } from '../../../kernel/piles.ts';
import { leaveCar } from '../../core/actions/cars.ts';
import { draw } from '../../core/actions/searching.ts';
import { arrange } from '../../core/survivors/arranging.ts';
import { gainSkill, gainXp } from '../../core/survivors/experience.ts';
import { discardCard, gainCard } from '../../core/survivors/inventory.ts';
import { fetchCard } from '../../core/survivors/supply.ts';
import { enlist, join, relocate, spareCards, teamOf } from '../../core/survivors/team.ts';
import { heal, wounds } from '../../core/survivors/wounds.ts';
import { countOf } from '../../model/amounts.ts';
import { nothing } from '../../model/changes.ts';
import { LARGEST_TEAM } from '../../model/plan.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Answer } from '../../model/protocol.ts';
import { isAmongCards } from '../selection/cards.ts';
import { type EffectTable, SPECIAL } from './table.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** Run by the companions module. Without a leader, the companion leaves the game. */
    'assign-companion': { companion: string; leader: string | null };
  }
}

/** The cards that an effect hands out, at one for each of these survivors. */
const oneEach = (who: Who): number => (who === 'event.survivor' ? 1 : LARGEST_TEAM);

export const survivorEffects = {
  wound: {
    perform: ({ to, amount }, run) =>
      run.forEachSurvivor(to, ({ id }) =>
        run.play.schedule(...wounds(id, countOf(run.play, amount), 'rule')),
      ),
    changes: ({ to }) => [{ kind: 'wound', who: to }],
    raises: ['wounded', 'died', 'card-lost'],
  },
  heal: {
    perform: ({ to, amount }, run) =>
      run.forEachSurvivor(to, (survivor) =>
        heal(run.play, survivor, countOf(run.play, amount), SPECIAL),
      ),
    changes: nothing,
    raises: [],
  },
  'give-xp': {
    perform: ({ to, amount }, run) =>
      run.forEachSurvivor(to, (survivor) =>
        gainXp(run.play, survivor, countOf(run.play, amount), SPECIAL),
      ),
    changes: ({ amount }) => [{ kind: 'xp', amount }],
    raises: ['level-reached'],
  },
  'give-skill': {
    perform: ({ to, skill }, run) =>
      run.forEachSurvivor(to, (survivor) => gainSkill(run.play, survivor, skill, SPECIAL)),
    changes: ({ skill }) => [{ kind: 'abilities', abilities: [{ skill }] }],
    raises: [],
  },
  'give-card': {
    perform: ({ to, card }, run) =>
      run.forEachSurvivor(to, (survivor) => {
        const { play } = run;
        if (survivor.companion || !fetchCard(play, card)) return;
        gainCard(play, survivor, card, SPECIAL);
        play.schedule(arrange(survivor));
      }),
    changes: ({ to, card }) => [{ kind: 'give', cards: [card], most: oneEach(to) }],
    raises: ['card-gained'],
  },
  'draw-card': {
    perform: ({ to, pile = MAIN_PILE, until = 'any' }, run) =>
      run.forEachSurvivor(to, (survivor) => {
        if (!survivor.companion)
          run.play.schedule(draw(survivor, SPECIAL, { pile, until: listOf(until) }));
      }),
    changes: ({ to, pile = MAIN_PILE, until }) => [
      { kind: 'draw', pile, only: until, most: oneEach(to) },
    ],
    raises: ['card-gained'],
  },
  discard: {
    perform: ({ from, card: names }, run) =>
      run.withSurvivors(from, (survivors) => {
        const { play } = run;
        const [survivor] = survivors;
        if (!survivor || survivors.length > 1) {
          run.goOn(survivors.map(({ id }) => ({ discard: { from: id, card: names } })));
          return;
        }
        const cards = distinct(cardsOf(survivor)).filter((card) => isAmongCards(play, card, names));
        const discard = (picked: readonly string[]): void => {
          for (const card of picked) discardCard(play, survivor, card, SPECIAL);
        };
        run.withPick(
          'chosen',
          cards,
          (card) => ({ kind: 'discard', card }),
          discard,
          survivor.seat,
        );
      }),
    changes: ({ card }) => [{ kind: 'discard', cards: card }],
    raises: ['card-lost'],
  },
  'move-survivors': {
    perform: ({ who, to }, run) =>
      run.withSurvivors(who, (survivors) =>
        run.withZones(to, (zones) => {
          survivors.forEach((survivor, index) => {
            const zone = zones[index % zones.length];
            if (zone === undefined || zone === survivor.zone) return;
            leaveCar(run.play, survivor);
            relocate(run.play, survivor, zone, SPECIAL);
          });
        }),
      ),
    changes: ({ who, to }) => [{ kind: 'move', who, at: to }],
    raises: ['entered'],
  },
  'add-survivor': {
    perform(terms, run) {
      const { play, scope } = run;
      const { plan, table } = play;
      const team = teamOf(play);
      const count = countOf(play, terms.count);
      if (count === 0 || team.length >= (terms['up-to'] ?? LARGEST_TEAM)) return;
      // A newcomer whom nobody found goes to the next player in turn.
      const seat = scope.survivor === undefined ? team.length % plan.players : run.seat;
      const answerFor = (survivor: string): Answer => ({ kind: 'survivor', survivor });
      run.withZones(terms.at, ([zone]) => {
        const admit = ([card]: readonly string[]): void => {
          if (zone === undefined || card === undefined) return;
          const newcomer = enlist(plan, table.survivors, card, seat);
          if (terms.zombivor) newcomer.side = 'zombivor';
          join(play, newcomer, zone, SPECIAL);
          run.goOn([{ 'add-survivor': { ...terms, count: count - 1 } }]);
        };
        run.withPick(terms.pick ?? 'chosen', spareCards(plan, team), answerFor, admit, seat);
      });
    },
    changes: ({ at }) => [{ kind: 'join', at }],
    raises: [],
  },
  'add-companion': {
    perform: ({ companion, to }, run) =>
      run.withSurvivors(to, ([leader]) => {
        if (leader) run.play.schedule({ kind: 'assign-companion', companion, leader: leader.id });
      }),
    changes: ({ companion }) => [{ kind: 'companion', companion, joins: true }],
    raises: [],
  },
  'remove-companion': {
    perform: (companion, { play }) =>
      play.schedule({ kind: 'assign-companion', companion, leader: null }),
    changes: (companion) => [{ kind: 'companion', companion, joins: false }],
    raises: [],
  },
} satisfies Partial<EffectTable>;
