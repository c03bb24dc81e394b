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

export const survivorEffects: EffectTable<
  | 'wound'
  | 'heal'
  | 'give-xp'
  | 'give-skill'
  | 'give-card'
  | 'draw-card'
  | 'discard'
  | 'move-survivors'
  | 'add-survivor'
  | 'add-companion'
  | 'remove-companion'
> = {
  wound: ({ to, amount }, errand) =>
    errand.forEachSurvivor(to, ({ id }) =>
      errand.play.schedule(...wounds(id, countOf(errand.play, amount), 'rule')),
    ),
  heal: ({ to, amount }, errand) =>
    errand.forEachSurvivor(to, (survivor) =>
      heal(errand.play, survivor, countOf(errand.play, amount), SPECIAL),
    ),
  'give-xp': ({ to, amount }, errand) =>
    errand.forEachSurvivor(to, (survivor) =>
      gainXp(errand.play, survivor, countOf(errand.play, amount), SPECIAL),
    ),
  'give-skill': ({ to, skill }, errand) =>
    errand.forEachSurvivor(to, (survivor) => gainSkill(errand.play, survivor, skill, SPECIAL)),
  'give-card': ({ to, card }, errand) =>
    errand.forEachSurvivor(to, (survivor) => {
      const { play } = errand;
      if (survivor.companion || !fetchCard(play, card)) return;
      gainCard(play, survivor, card, SPECIAL);
      play.schedule(arrange(survivor));
    }),
  'draw-card': ({ to, pile = MAIN_PILE, until = 'any' }, errand) =>
    errand.forEachSurvivor(to, (survivor) => {
      if (!survivor.companion)
        errand.play.schedule(draw(survivor, SPECIAL, { pile, until: listOf(until) }));
    }),
  discard: ({ from, card: names }, errand) =>
    errand.withSurvivors(from, (survivors) => {
      const { play } = errand;
      const [survivor] = survivors;
      if (!survivor || survivors.length > 1) {
        errand.goOn(survivors.map(({ id }) => ({ discard: { from: id, card: names } })));
        return;
      }
      const cards = distinct(cardsOf(survivor)).filter((card) => isAmongCards(play, card, names));
      const discard = (picked: readonly string[]): void => {
        for (const card of picked) discardCard(play, survivor, card, SPECIAL);
      };
      errand.withPick(
        'chosen',
        cards,
        (card) => ({ kind: 'discard', card }),
        discard,
        survivor.seat,
      );
    }),
  'move-survivors': ({ who, to }, errand) =>
    errand.withSurvivors(who, (survivors) =>
      errand.withZones(to, (zones) => {
        survivors.forEach((survivor, index) => {
          const zone = zones[index % zones.length];
          if (zone === undefined || zone === survivor.zone) return;
          leaveCar(errand.play, survivor);
          relocate(errand.play, survivor, zone, SPECIAL);
        });
      }),
    ),
  'add-survivor'(terms, errand) {
    const { play, scope } = errand;
    const { plan, table } = play;
    const team = teamOf(play);
    const count = countOf(play, terms.count);
    if (count === 0 || team.length >= (terms['up-to'] ?? LARGEST_TEAM)) return;
    // A newcomer whom nobody found goes to the next player in turn.
    const seat = scope.survivor === undefined ? team.length % plan.players : errand.seat;
    const answerFor = (survivor: string): Answer => ({ kind: 'survivor', survivor });
    errand.withZones(terms.at, ([zone]) => {
      const admit = ([card]: readonly string[]): void => {
        if (zone === undefined || card === undefined) return;
        const newcomer = enlist(plan, table.survivors, card, seat);
        if (terms.zombivor) newcomer.side = 'zombivor';
        join(play, newcomer, zone, SPECIAL);
        errand.goOn([{ 'add-survivor': { ...terms, count: count - 1 } }]);
      };
      errand.withPick(terms.pick ?? 'chosen', spareCards(plan, team), answerFor, admit, seat);
    });
  },
  'add-companion': ({ companion, to }, errand) =>
    errand.withSurvivors(to, ([leader]) => {
      if (leader) errand.play.schedule({ kind: 'assign-companion', companion, leader: leader.id });
    }),
  'remove-companion': (companion, { play }) =>
    play.schedule({ kind: 'assign-companion', companion, leader: null }),
};
