import type { ZombiSide } from '@shamble/schema';
import type { RuleId, Seat } from '../kernel/contract.ts';
import { copiesOf } from '../kernel/piles.ts';
import { cardOf, isAction } from './cards.ts';
import { endAttack, strike } from './combat.ts';
import { rulesAt } from './conditions.ts';
import { dealGame } from './deal.ts';
import { runEffect, runRule } from './effects.ts';
import { droppable } from './equipment.ts';
import { advanceZombieGoals } from './goals.ts';
import { asking, type Frame, type Step } from './types.ts';
import { type Phase, type Pile, type Thing, ZOMBIE_SEAT } from './world.ts';
import { discardFromHand, draw, drawing, handOf, isInGame, removeFromPlay } from './zones.ts';

const HAND_LIMIT = 10;
const ZOMBIE_ACTION_DRAW = 2;
const ZOMBIE_RESOURCE_DRAW = 3;

const phase = (name: Phase, rule: RuleId): Frame => ({ kind: 'phase', phase: name, rule });

function humanTurn(seats: readonly Seat[]): Frame[] {
  return [
    phase('draw', 'human-draw'),
    ...seats.flatMap((seat) => drawing(seat, 'human-actions', 1, 'human-draw')),
    ...seats.flatMap((seat) => drawing(seat, 'search', 1, 'human-draw')),
    phase('search', 'search-phase'),
    ...seats.map((seat) => asking({ kind: 'search', seat })),
    phase('human', 'human-phase'),
    ...seats.map((seat): Frame => ({ kind: 'segment', seat })),
    phase('hand-size', 'hand-limit'),
    ...seats.map((seat): Frame => ({ kind: 'hand-size', seat })),
    { kind: 'end-turn', side: 'human' },
  ];
}

function zombieTurn({ world, scene }: Step): Frame[] {
  const seat = ZOMBIE_SEAT;
  const isScaled = scene.kit.setup['zombie-draw'] === 'one-per-human';
  const piles = [
    ...copiesOf<Pile>('zombie-actions', ZOMBIE_ACTION_DRAW),
    ...copiesOf<Pile>('resources', isScaled ? world.humans : ZOMBIE_RESOURCE_DRAW),
  ];
  return [
    phase('draw', 'zombie-draw'),
    { kind: 'zombie-draws', piles },
    phase('resource', 'resource-phase'),
    asking({ kind: 'resources', seat }),
    phase('attack', 'attack-phase'),
    asking({ kind: 'zombie-attack', seat }),
    phase('hand-size', 'hand-limit'),
    { kind: 'hand-size', seat },
    { kind: 'end-turn', side: 'zombie' },
    { kind: 'zombie-goals' },
  ];
}

function startTurn(step: Step, side: ZombiSide): void {
  const { play, world, scene } = step;
  world.active = side === 'zombie' ? ZOMBIE_SEAT : null;
  world.actions = side === 'zombie' ? 1 : 0;
  for (const thing of world.things) thing.used = false;
  play.emit({ kind: 'turn-started', rule: 'turn-order', side, round: world.round });
  play.schedule(
    ...rulesAt(scene, 'turn-start', scene.ofSide(side)),
    ...(side === 'human' ? humanTurn(scene.living()) : zombieTurn(step)),
  );
}

/** Readies figures for their turn, which those that are stunned miss. */
function ready({ play }: Step, figures: readonly Thing[]): void {
  for (const figure of figures) {
    if (figure.stunned) play.emit({ kind: 'missed-turn', rule: 'stun', figure: figure.ref });
    figure.spent = figure.stunned;
    figure.stunned = false;
  }
}

function startSegment(step: Step, seat: Seat): void {
  const { play, world, scene } = step;
  const character = scene.characterOf(seat);
  if (!character) return;
  ready(step, [character, ...scene.alliesOf(seat)]);
  world.active = seat;
  world.actions = character.spent ? 0 : 1;
  play.ask({ kind: 'act', seat, opening: true });
}

function checkHandSize(step: Step, seat: Seat): void {
  const rule = 'hand-limit';
  const hand = handOf(step.world, seat);
  if (seat === ZOMBIE_SEAT) {
    const actions = hand.filter((id) => isAction(cardOf(step.scene.kit, id)));
    for (const card of actions) discardFromHand(step, seat, card, rule);
  }
  for (let size = hand.length; size > HAND_LIMIT; size--) {
    step.play.schedule(asking({ kind: 'discard', seat, rule }));
  }
}

export function runFrame(frame: Frame, step: Step): void {
  const { play, world, scene } = step;
  switch (frame.kind) {
    case 'deal':
      dealGame(step);
      break;
    case 'round':
      world.round++;
      play.schedule(
        { kind: 'start-turn', side: 'human' },
        { kind: 'start-turn', side: 'zombie' },
        frame,
      );
      break;
    case 'start-turn':
      startTurn(step, frame.side);
      break;
    case 'phase':
      world.phase = frame.phase;
      play.emit({ kind: 'phase-started', rule: frame.rule, phase: frame.phase });
      if (frame.phase === 'attack') ready(step, scene.all('zombie'));
      if (frame.phase === 'hand-size') world.active = null;
      break;
    case 'end-turn':
      play.schedule(...rulesAt(scene, 'turn-end', scene.ofSide(frame.side)));
      break;
    case 'zombie-goals':
      advanceZombieGoals(step);
      break;
    case 'draw':
      draw(step, frame.seat, frame.pile, frame.rule);
      break;
    case 'zombie-draws':
      if (frame.piles.length > 0) play.ask({ kind: 'draw', seat: ZOMBIE_SEAT, piles: frame.piles });
      break;
    case 'segment':
      startSegment(step, frame.seat);
      break;
    case 'ask':
      if (isInGame(step, frame.decision.seat)) play.ask(frame.decision);
      break;
    case 'hand-size':
      checkHandSize(step, frame.seat);
      break;
    case 'limits': {
      const { holder, keep } = frame;
      const [excess] = droppable(scene, holder, keep);
      if (!excess) break;
      play.ask({ kind: 'make-room', seat: excess.owner, holder, keep });
      play.schedule(frame);
      break;
    }
    case 'rule':
      runRule(step, frame.source, frame.index);
      break;
    case 'effect':
      runEffect(step, frame.source, frame.effect);
      break;
    case 'discard-action': {
      const action = scene.find(frame.ref);
      if (action?.on === null) removeFromPlay(step, action);
      break;
    }
    case 'strike':
      strike(step);
      break;
    case 'end-attack':
      endAttack(step, frame.ammo);
      break;
  }
}
