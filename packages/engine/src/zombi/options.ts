import type { Seat } from '../kernel/contract.ts';
import { distinct, itemAt } from '../kernel/piles.ts';
import { cardOf, isShared, sideOf } from './cards.ts';
import { canRun, sourceOf, waysToRun } from './conditions.ts';
import { droppable } from './equipment.ts';
import { canAdvance, openGoals } from './goals.ts';
import {
  type Asked,
  hasAction,
  isRightMoment,
  meetsTerms,
  placesFor,
  takesAction,
} from './playable.ts';
import type { ZombiScene } from './scene.ts';
import { canTrade, offers } from './trade.ts';
import type { Answer } from './types.ts';
import { type Thing, ZOMBIE_SEAT } from './world.ts';

const PASS: Answer = { kind: 'pass' };

function plays(asked: Asked): Answer[] {
  const { scene, decision, hand } = asked;
  return distinct(hand).flatMap((id) => {
    const card = cardOf(scene.kit, id);
    if (!isRightMoment(card, decision)) return [];
    if (takesAction(card) && !hasAction(scene, decision.seat)) return [];
    return placesFor(scene, decision.seat, card)
      .filter((on) => meetsTerms(asked, id, on))
      .map((on): Answer => ({ kind: 'play', card: id, ...(on !== undefined && { on }) }));
  });
}

function loads(scene: ZombiScene, seat: Seat): Answer[] {
  const own = scene.table.things.filter(({ owner }) => owner === seat);
  const spares = scene
    .all('character', 'ally')
    .flatMap((holder) => (holder.owner === seat ? scene.on(holder) : []));
  return spares.flatMap((ammo) =>
    own
      .filter((weapon) => scene.takes(weapon, scene.card(ammo)))
      .map((weapon): Answer => ({ kind: 'load', ammo: ammo.ref, weapon: weapon.ref })),
  );
}

/** An answer names a card's rule, counted from 1, only when it is not the first. */
function uses({ scene, decision: { seat }, hand }: Asked): Answer[] {
  return scene.ofSide(sideOf(seat)).flatMap((thing) => {
    const card = scene.card(thing);
    if (thing.owner !== seat && !isShared(card)) return [];
    return card.rules.flatMap((rule, index): Answer[] => {
      const isOpen =
        rule.when === 'used' ? hasAction(scene, seat) : rule.when === 'used-freely' && !thing.used;
      if (!isOpen) return [];
      if (!canRun(rule, { scene, source: sourceOf(scene, thing, seat) }, hand.length)) return [];
      return [{ kind: 'use', card: thing.ref, ...(index > 0 && { power: index + 1 }) }];
    });
  });
}

function attacksBy(scene: ZombiScene, attacker: Thing): Answer[] {
  const by = attacker.ref;
  const zombies = attacker.owner === ZOMBIE_SEAT ? [] : scene.all('zombie');
  const weapons = scene.readyWeaponsOf(attacker);
  return [...zombies, ...scene.all('character', 'ally')]
    .filter((figure) => figure !== attacker)
    .flatMap(({ ref: target }): Answer[] => [
      ...weapons.map(({ ref }): Answer => ({ kind: 'attack', by, target, weapon: ref })),
      { kind: 'attack', by, target },
    ]);
}

function attacksByAny(scene: ZombiScene, figures: readonly Thing[]): Answer[] {
  return figures.flatMap((figure) => (figure.spent ? [] : attacksBy(scene, figure)));
}

function humanActions(scene: ZombiScene, seat: Seat): Answer[] {
  const character = scene.characterOf(seat);
  if (!character || !hasAction(scene, seat)) return [];
  const goals = openGoals(scene, 'human').filter((goal) => canAdvance(scene, goal, seat));
  const partners = scene.living().filter((partner) => canTrade(scene, seat, partner));
  return [
    ...goals.map(({ ref }): Answer => ({ kind: 'work', goal: ref })),
    ...attacksBy(scene, character),
    ...partners.map((partner): Answer => ({ kind: 'trade', with: partner })),
  ];
}

/** With no Action to play, a card is drawn unasked: it may be one. */
function whileDrawing(asked: Asked, left: number): Answer[] {
  const actions = plays(asked);
  const sizes = actions.length > 0 ? distinct([left, 1]) : [1];
  return [...sizes.map((cards): Answer => ({ kind: 'draw', cards })), ...actions];
}

export function optionsFor(asked: Asked): Answer[] {
  const { scene, decision, hand } = asked;
  const { seat } = decision;
  switch (decision.kind) {
    case 'search':
      return [...plays(asked), ...loads(scene, seat), PASS];
    case 'act':
      return [...plays(asked), ...uses(asked), ...humanActions(scene, seat), PASS];
    case 'ally-attack':
      return [...attacksByAny(scene, scene.alliesOf(seat)), PASS];
    case 'offer': {
      const all = [...offers(scene, seat, decision.partner)];
      return [...all.map((offer): Answer => ({ kind: 'offer', ...offer })), PASS];
    }
    case 'consent':
      return [{ kind: 'accept' }, PASS];
    case 'make-room':
      return droppable(scene, decision.holder, decision.keep).map(({ ref }) => ({
        kind: 'drop',
        card: ref,
      }));
    case 'draw':
      return whileDrawing(asked, decision.piles.length);
    case 'resources':
      return [...plays(asked), ...uses(asked), PASS];
    case 'zombie-attack':
      return [...attacksByAny(scene, scene.all('zombie')), ...plays(asked), ...uses(asked), PASS];
    case 'combat':
      return [...plays(asked), PASS];
    case 'choose': {
      const { source, index } = decision;
      const rule = itemAt(cardOf(scene.kit, source.card).rules, index);
      return waysToRun(rule, { scene, source }).flatMap(({ chosen }): Answer[] =>
        chosen === undefined ? [] : [{ kind: 'choose', target: chosen }],
      );
    }
    case 'discard':
      return distinct(hand).map((card) => ({ kind: 'discard', card }));
  }
}
