import type { HordeEffect, WordTable } from '@shamble/schema';
import { findToken } from './cards.ts';
import { changeLife, living, livingWith } from './survivors.ts';
import type { HordePlay } from './types.ts';
import { creatures, enter, moveCard, send, takeTop } from './zones.ts';

interface Context {
  readonly scene: HordePlay;
  /** The id of the permanent whose effect this is. */
  readonly source: number | null;
}

const RULE = 'card-effects';

export const effects: WordTable<HordeEffect, Context, void> = {
  'lose-life'({ who, amount }, { scene }) {
    const { world, play } = scene;
    const isAnyone = who === 'each' || who === 'random';
    const candidates = isAnyone
      ? living(world)
      : livingWith(world, who === 'weakest' ? 'lowest' : 'highest');
    const victims = who === 'each' ? candidates : [play.chance.pick('choices', candidates)];
    for (const seat of victims) changeLife(scene, seat, -amount, RULE);
  },
  create({ count = 1, tapped, ...token }, { scene }) {
    for (let made = 0; made < count; made++) enter(scene, findToken(scene, token), RULE, tapped);
  },
  draw(count, { scene }) {
    for (const card of takeTop(scene, count)) send(scene, card, 'library', 'hand', RULE);
  },
  reveal(cards, { scene }) {
    scene.play.schedule({ kind: 'reveal', cards });
  },
  raise({ to, count = 1 }, { scene }) {
    const { world, play } = scene;
    const dead = world.graveyard.filter((card) => world.bodies[card]?.type === 'creature');
    play.emit({ kind: 'raised', rule: RULE, cards: Math.min(count, dead.length), wanted: count });
    for (const card of play.chance.shuffled('choices', dead).slice(0, count)) {
      moveCard(scene, card, 'graveyard', to, 'random-picks');
    }
    if (to === 'library') world.library = play.chance.shuffled('library', world.library);
  },
  grow({ who, count = 1 }, { scene, source }) {
    const grown = creatures(scene).filter(({ id }) => who !== 'self' || id === source);
    for (const creature of grown) {
      creature.power += count;
      creature.toughness += count;
    }
    scene.play.emit({ kind: 'grown', rule: RULE, creatures: grown.length, by: count });
  },
  frenzy(power, { scene }) {
    const all = creatures(scene);
    for (const creature of all) creature.frenzy += power;
    scene.play.emit({ kind: 'frenzied', rule: RULE, creatures: all.length, by: power });
  },
  hasten(_, { scene }) {
    const all = creatures(scene);
    for (const creature of all) creature.isReady = true;
    scene.play.emit({ kind: 'hastened', rule: RULE, creatures: all.length });
  },
};
