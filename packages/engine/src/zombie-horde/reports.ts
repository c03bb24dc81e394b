import type { Seat } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import { nameOf } from './cards.ts';
import { counter } from './casting.ts';
import { changeLife } from './survivors.ts';
import { beginSurvivorTurn } from './turns.ts';
import type { CardMove, Counted, HordePlay, Permanent, Report } from './types.ts';
import { sizer } from './view.ts';
import { creatures, destroy, mill, moveCard, remove, send } from './zones.ts';

export const BLAST_DAMAGE = 2;

const RULE = 'reporting';

function permanentWith({ world }: HordePlay, id: number): Permanent {
  return itemAt(
    world.battlefield,
    world.battlefield.findIndex((permanent) => permanent.id === id),
  );
}

function damage(scene: HordePlay, id: number, amount: number, rule: string): void {
  const creature = permanentWith(scene, id);
  creature.damage += amount;
  scene.play.emit({ kind: 'damaged', rule, card: nameOf(scene, creature.card), amount });
}

/** The players give the size that they see, with boosts counted. */
function resize(scene: HordePlay, id: number, stat: 'power' | 'toughness', value: number): void {
  const creature = permanentWith(scene, id);
  const sizeOf = sizer(scene, scene.world);
  creature[stat] += value - sizeOf(creature)[stat];
  const card = nameOf(scene, creature.card);
  scene.play.emit({ kind: 'resized', rule: RULE, card, ...sizeOf(creature) });
}

function damageHorde(scene: HordePlay, amount: number): void {
  const total = scene.world.spareDamage + amount;
  const perCard = scene.setup['damage-per-card'];
  scene.world.spareDamage = total % perCard;
  mill(scene, Math.floor(total / perCard));
}

function createTokens({ cards, play, world }: HordePlay, name: string, count: number): void {
  const card = cards.findIndex(({ copies, printed }) => copies === 0 && printed.name === name);
  for (let made = 0; made < count; made++) {
    world.spells.unshift({ card, isFlashback: false });
    play.schedule({ kind: 'resolve' });
  }
}

export function applyCounted(scene: HordePlay, report: Counted, amount: number): void {
  switch (report.kind) {
    case 'damage-horde':
      damageHorde(scene, amount);
      break;
    case 'mill':
      mill(scene, amount);
      break;
    case 'attack-player':
      changeLife(scene, report.player, -amount, 'infighting');
      break;
    case 'lose-life':
    case 'gain-life':
      changeLife(scene, report.player, report.kind === 'gain-life' ? amount : -amount, 'life');
      break;
    case 'damage':
      damage(scene, report.id, amount, RULE);
      break;
    case 'set-power':
    case 'set-toughness':
      resize(scene, report.id, report.kind === 'set-power' ? 'power' : 'toughness', amount);
      break;
    case 'create':
      createTokens(scene, report.card, amount);
  }
}

/** Moves the named card, or without a name one picked at random. */
export function applyMove(scene: HordePlay, { from, to }: CardMove, name?: string): void {
  const pile = scene.world[from];
  const named = pile.find((card) => nameOf(scene, card) === name);
  if (named === undefined) {
    moveCard(scene, scene.play.chance.pick('choices', pile), from, to, 'random-picks');
  } else {
    moveCard(scene, named, from, to, RULE);
  }
}

function blast(scene: HordePlay, player: Seat, id: number): void {
  const survivor = itemAt(scene.world.survivors, player);
  const rule = 'defensive-blast';
  survivor.blasts--;
  scene.play.emit({ kind: 'item-used', rule, player, item: 'blast' });
  damage(scene, id, BLAST_DAMAGE, rule);
  if (survivor.blasts === 0) scene.play.emit({ kind: 'blast-exiled', rule, player });
}

function explode(scene: HordePlay, player: Seat, id: number | undefined): void {
  const rule = 'targeted-explosives';
  itemAt(scene.world.survivors, player).hasExplosives = false;
  scene.play.emit({ kind: 'item-used', rule, player, item: 'explosives' });
  if (id !== undefined) destroy(scene, [permanentWith(scene, id)], rule);
}

function bandage(scene: HordePlay, by: Seat, player: Seat): void {
  itemAt(scene.world.survivors, by).bandaged++;
  scene.play.emit({ kind: 'item-used', rule: 'bandage', player: by, item: 'bandage' });
  changeLife(scene, player, 1, 'bandage');
}

function mark(scene: HordePlay, id: number, kind: 'block' | 'tap' | 'untap'): void {
  const permanent = permanentWith(scene, id);
  const card = nameOf(scene, permanent.card);
  if (kind === 'block') {
    permanent.combat = 'blocked';
    scene.play.emit({ kind: 'blocked', rule: 'blocking', card });
  } else {
    permanent.isTapped = kind === 'tap';
    scene.play.emit({ kind: permanent.isTapped ? 'tapped' : 'untapped', rule: RULE, card });
  }
}

/** Applies a report that needs no further question. */
export function applyReport(scene: HordePlay, report: Exclude<Report, Counted>): void {
  const { world, play } = scene;
  switch (report.kind) {
    case 'block':
    case 'tap':
    case 'untap':
      mark(scene, report.id, report.kind);
      break;
    case 'destroy':
      destroy(scene, [permanentWith(scene, report.id)], RULE);
      break;
    case 'destroy-all':
      destroy(scene, creatures(scene), RULE);
      break;
    case 'sacrifice':
      destroy(scene, [play.chance.pick('choices', creatures(scene))], 'random-picks');
      break;
    case 'move':
      remove(scene, permanentWith(scene, report.id), report.to, RULE);
      break;
    case 'move-card':
      for (const top of world.library.splice(-1)) send(scene, top, 'library', report.to, RULE);
      break;
    case 'counter':
      counter(scene, report.card);
      break;
    case 'eliminate':
      changeLife(scene, report.player, -itemAt(world.survivors, report.player).life, 'life');
      break;
    case 'extra-turn':
      beginSurvivorTurn(scene);
      break;
    case 'bandage':
      bandage(scene, report.by, report.player);
      break;
    case 'blast':
      blast(scene, report.by, report.id);
      break;
    case 'explosives':
      explode(scene, report.by, report.id);
  }
}
