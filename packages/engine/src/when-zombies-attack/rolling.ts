import type { DiceSetup } from '@shamble/schema';
import type { Seat } from '../kernel/contract.ts';
import { copiesOf, itemAt } from '../kernel/piles.ts';
import { activePlayer, type DicePlay, leave, rivals } from './turns.ts';
import type { DiceFace } from './types.ts';

/** The symbol on each side of a die, from side 1 up. */
function sidesOf({ faces }: DiceSetup): DiceFace[] {
  const order = ['hungry', 'wandering', 'dead'] as const;
  return order.flatMap((face) => copiesOf(face, faces[face]));
}

function breakOut(play: DicePlay, setup: DiceSetup): void {
  const { world } = play;
  const player = activePlayer(world);
  const outbreak = { kind: 'outbreak', rule: 'outbreak', player: world.active } as const;
  if (world.qZone > 0) {
    play.emit({ ...outbreak, dice: world.qZone, from: 'q-zone' });
    player.mob += world.qZone;
    world.qZone = 0;
  } else if (player.graveyard > 0) {
    player.graveyard--;
    player.mob++;
    play.emit({ ...outbreak, dice: 1, from: 'graveyard' });
  } else if (setup['zombie-meat']) {
    play.emit({ kind: 'cornered', rule: 'zombie-meat', player: world.active });
    const helpers = rivals(world).filter((seat) => itemAt(world.players, seat).graveyard > 0);
    play.schedule({ kind: 'seek-rescue', helpers });
  } else {
    play.emit({ ...outbreak, dice: 0, from: 'nowhere' });
  }
}

export function roll(play: DicePlay, setup: DiceSetup, dice: number): void {
  const { world } = play;
  const player = activePlayer(world);
  const sides = sidesOf(setup);
  const rolled = { hungry: 0, wandering: 0, dead: 0 };
  world.lastRoll = play.chance.rollMany(dice, sides.length).map((side) => itemAt(sides, side - 1));
  for (const face of world.lastRoll) rolled[face]++;
  play.emit({ kind: 'rolled', rule: 'sorting', player: world.active, ...rolled });

  if (rolled.hungry === dice) {
    if (setup['outbreak-on'] === 'batch' || dice === player.mob) breakOut(play, setup);
    return;
  }
  player.mob -= rolled.dead + rolled.wandering;
  player.graveyard += rolled.dead;
  world.wandering = rolled.wandering;
  play.schedule({ kind: 'pass' });
  if (rolled.hungry === 0 && player.mob > 0) {
    play.emit({ kind: 'rolls-on', rule: 'keeping-it-real', player: world.active });
    play.schedule({ kind: 'roll' });
  }
}

export function pass(play: DicePlay, dice: number, to: Seat | 'q-zone'): void {
  const { world } = play;
  world.wandering -= dice;
  if (to === 'q-zone') world.qZone += dice;
  else itemAt(world.players, to).mob += dice;
  play.emit({ kind: 'passed', rule: 'passing', player: world.active, dice, to });
  play.schedule({ kind: 'pass' });
}

export function seekRescue(play: DicePlay, [seat, ...later]: readonly Seat[]): void {
  const victim = play.world.active;
  if (seat !== undefined) {
    play.ask({ kind: 'rescue', seat, victim, later });
    return;
  }
  leave(play.world, 'dead');
  play.emit({ kind: 'eaten', rule: 'zombie-meat', player: victim });
}

export function rescue(play: DicePlay, by: Seat): void {
  itemAt(play.world.players, by).graveyard--;
  activePlayer(play.world).mob++;
  play.emit({ kind: 'rescued', rule: 'rescue', player: play.world.active, by });
}
