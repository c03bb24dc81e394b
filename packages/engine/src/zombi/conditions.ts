import {
  dispatch,
  listOf,
  type WordTable,
  type ZombiChoice,
  type ZombiCondition,
  type ZombiMoment,
  type ZombiRule,
  type ZombiWho,
} from '@shamble/schema';
import type { Seat } from '../kernel/contract.ts';
import { sideOf } from './cards.ts';
import type { ZombiScene } from './scene.ts';
import type { Frame, Source } from './types.ts';
import type { Thing } from './world.ts';

export interface Reading {
  readonly scene: ZombiScene;
  readonly source: Source;
}

/** A shared card outlives the human who drew it, and then falls to the first who is alive. */
function playerOf(scene: ZombiScene, { owner }: Thing): Seat {
  if (sideOf(owner) === 'zombie' || scene.characterOf(owner)) return owner;
  return scene.living()[0] ?? owner;
}

export function sourceOf(scene: ZombiScene, thing: Thing, seat = playerOf(scene, thing)): Source {
  const self = scene.figureOf(thing) ?? scene.characterOf(seat);
  return { card: thing.card, ref: thing.ref, seat, self: self?.ref ?? null };
}

/** The frames that run the rules of these cards for one moment. */
export function rulesAt(scene: ZombiScene, when: ZombiMoment, things: readonly Thing[]): Frame[] {
  return things.flatMap((thing) =>
    scene
      .card(thing)
      .rules.flatMap((rule, index): Frame[] =>
        rule.when === when ? [{ kind: 'rule', source: sourceOf(scene, thing), index }] : [],
      ),
  );
}

export function figures(who: ZombiWho, { scene, source }: Reading): readonly Thing[] {
  switch (who) {
    case 'self':
    case 'chosen':
      return listOf(scene.find(source[who]));
    case 'attacker':
      return listOf(scene.find(scene.table.attack?.by));
    case 'defender':
      return listOf(scene.find(scene.table.attack?.target));
    case 'humans':
      return scene.all('character');
    case 'allies':
      return scene.all('ally');
    case 'people':
      return scene.all('character', 'ally');
    case 'zombies':
      return scene.all('zombie');
  }
}

const conditions: WordTable<ZombiCondition, Reading, boolean> = {
  'in-play': ({ card, 'at-least': wanted = 1 }, { scene }) =>
    scene.table.things.filter((thing) => scene.is(thing, card)).length >= wanted,
  is: ({ who, card }, reading) =>
    figures(who, reading).some((figure) => reading.scene.is(figure, card)),
  has: ({ who, card }, reading) =>
    figures(who, reading)
      .flatMap((figure) => reading.scene.carriedBy(figure))
      .some((thing) => reading.scene.is(thing, card)),
  wounded: (who, reading) => figures(who, reading).some((figure) => figure.damage > 0),
  counters: (wanted, { scene, source }) => (scene.find(source.ref)?.counters ?? 0) >= wanted,
  'from-round': (round, { scene }) => scene.table.round >= round,
  'you-are': (role, { scene, source }) => scene.table.attack?.[`${role}Seat`] === source.seat,
  weapon: (name, { scene }) =>
    listOf(scene.find(scene.table.attack?.weapon)).some((weapon) => scene.is(weapon, name)),
  not: (condition, reading) => !holds(condition, reading),
};

export function holds(all: ZombiRule['if'] | readonly ZombiCondition[], reading: Reading): boolean {
  return listOf<ZombiCondition>(all).every((one) => dispatch(conditions, one, reading));
}

function group(choice: ZombiChoice, { scene, source }: Reading): Thing[] {
  switch (choice) {
    case 'human':
      return scene.all('character');
    case 'other-human':
      return scene.all('character').filter(({ owner }) => owner !== source.seat);
    case 'own-ally':
      return scene.alliesOf(source.seat);
    case 'person':
      return scene.all('character', 'ally');
    case 'ally':
    case 'zombie':
      return scene.all(choice);
  }
}

/** The ways in which a rule can run now: one for each figure that it may choose, or none. */
export function waysToRun(rule: ZombiRule, reading: Reading): Source[] {
  const { scene, source } = reading;
  const ways = rule.choose
    ? group(rule.choose, reading).map(({ ref }) => ({ ...source, chosen: ref }))
    : [source];
  return ways.filter((way) => holds(rule.if, { scene, source: way }));
}

export function canRun(rule: ZombiRule, reading: Reading, handSize: number): boolean {
  return handSize >= (rule.cost ?? 0) && waysToRun(rule, reading).length > 0;
}
