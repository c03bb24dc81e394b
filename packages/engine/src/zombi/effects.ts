import {
  dispatch,
  isZombiCardNamed,
  listOf,
  type WordTable,
  type ZombiEffect,
} from '@shamble/schema';
import { distinct, itemAt } from '../kernel/piles.ts';
import { cardOf, isAction, isFigure, PILES_OF, sideOf } from './cards.ts';
import { canRun, figures } from './conditions.ts';
import { hurt, kill } from './damage.ts';
import { discardThing } from './equipment.ts';
import { addProgress, completeIfReady, leadingGoal } from './goals.ts';
import type { Source, Step } from './types.ts';
import { type Pile, ZOMBIE_SEAT } from './world.ts';
import { discardFromHand, drawing, handOf, isInGame, paying, receive } from './zones.ts';

type Running = Step & { readonly source: Source };

const rule = 'card-effects';

/** Takes the uppermost such card from the side's piles or discards, and says from which. */
function takeNamed(run: Running, zone: 'piles' | 'discards', name: string): Pile | undefined {
  const { play, world, scene, source } = run;
  if (!isInGame(run, source.seat)) return undefined;
  for (const pile of Object.values(PILES_OF[sideOf(source.seat)])) {
    const cards = world[zone][pile];
    const index = cards.findLastIndex((id) => isZombiCardNamed(cardOf(scene.kit, id), name));
    if (index < 0) continue;
    const card = itemAt(cards.splice(index, 1), 0);
    play.emit({ kind: 'took', rule, seat: source.seat, card });
    receive(run, source.seat, card);
    return pile;
  }
  return undefined;
}

const effects: WordTable<ZombiEffect, Running, void> = {
  damage({ to, amount, piercing }, run) {
    for (const figure of figures(to, run)) hurt(run, figure, { damage: amount, rule, piercing });
  },
  heal({ to, amount: most }, run) {
    for (const figure of figures(to, run)) {
      const amount = Math.min(most, figure.damage);
      figure.damage -= amount;
      if (amount > 0) run.play.emit({ kind: 'healed', rule: 'damage', target: figure.ref, amount });
    }
  },
  destroy(who, run) {
    for (const figure of figures(who, run)) kill(run, figure);
  },
  stun(who, run) {
    for (const figure of figures(who, run)) {
      figure.stunned = true;
      run.play.emit({ kind: 'stunned', rule: 'stun', target: figure.ref });
    }
  },
  break({ card, on }, run) {
    for (const figure of figures(on, run)) {
      const broken = run.scene.carriedBy(figure).find((thing) => run.scene.is(thing, card));
      if (broken) discardThing(run, broken, rule);
    }
  },
  boost(amount, { play, world, source }) {
    if (!world.attack) return;
    world.attack = { ...world.attack, boost: world.attack.boost + amount };
    play.emit({ kind: 'boosted', rule, card: source.ref, amount });
  },
  'cancel-attack'(_, { world }) {
    world.attack &&= { ...world.attack, cancelled: true };
  },
  draw({ pile, count = 1 }, { play, source: { seat } }) {
    play.schedule(...drawing(seat, PILES_OF[sideOf(seat)][pile], count, rule));
  },
  fetch(name, run) {
    const pile = takeNamed(run, 'piles', name);
    if (pile) run.world.piles[pile] = run.play.chance.shuffled(pile, run.world.piles[pile]);
  },
  recover(name, run) {
    takeNamed(run, 'discards', name);
  },
  discard({ from, count = 1 }, run) {
    for (const seat of distinct(figures(from, run).map(({ owner }) => owner))) {
      const lost = run.play.chance.shuffled('discard', handOf(run.world, seat)).slice(0, count);
      for (const card of lost) discardFromHand(run, seat, card, rule);
    }
  },
  'see-hands'(_, { play, world, scene, source: { seat } }) {
    for (const of of seat === ZOMBIE_SEAT ? scene.living() : [ZOMBIE_SEAT]) {
      play.emit({ kind: 'hand-seen', rule: 'hands', seat, of, cards: [...handOf(world, of)] });
    }
  },
  'extra-actions'(amount, { play, world, source: { seat } }) {
    if (world.active !== seat) return;
    world.actions += amount;
    play.emit({ kind: 'actions-gained', rule, seat, amount });
  },
  progress({ side, amount }, run) {
    const goal = leadingGoal(run.scene, side);
    if (!goal) return;
    addProgress(run, goal, amount);
    // The Zombie player's goals are judged only at the end of their turn.
    const { seat } = run.source;
    if (side === 'human' && seat !== ZOMBIE_SEAT) completeIfReady(run, goal, seat);
  },
  attach(who, run) {
    const thing = run.scene.find(run.source.ref);
    const [figure] = figures(who, run);
    if (!thing || !figure || !isAction(run.scene.card(thing))) return;
    thing.on = figure.ref;
    run.play.emit({ kind: 'attached', rule: 'lasting-actions', card: thing.ref, on: figure.ref });
  },
  'add-counters'(amount, { play, scene, source }) {
    const thing = scene.find(source.ref);
    if (!thing) return;
    thing.counters = Math.max(0, thing.counters + amount);
    play.emit({ kind: 'counted', rule, card: thing.ref, counters: thing.counters });
  },
  'discard-this'(_, run) {
    const thing = run.scene.find(run.source.ref);
    if (!thing) return;
    if (isFigure(run.scene.card(thing))) kill(run, thing);
    else discardThing(run, thing, rule);
  },
};

export function runEffect(step: Step, source: Source, effect: ZombiEffect): void {
  dispatch(effects, effect, { ...step, source });
}

/** Runs a card's rule if it can run, first asking for its figure if it has yet to choose one. */
export function runRule({ play, world, scene }: Step, source: Source, index: number): void {
  const { seat } = source;
  const written = itemAt(cardOf(scene.kit, source.card).rules, index);
  const hasLeftPlay = written.when !== 'dies' && !scene.find(source.ref);
  if (hasLeftPlay || !canRun(written, { scene, source }, handOf(world, seat).length)) return;
  if (written.choose && source.chosen === undefined) {
    play.ask({ kind: 'choose', seat, source, index });
    return;
  }
  play.schedule(...paying(seat, written.cost ?? 0));
  for (const effect of listOf<ZombiEffect>(written.then)) {
    play.schedule({ kind: 'effect', source, effect });
  }
}
