import type { Outcome, Play, Seat } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import type { DicePlayer, DiceTypes, DiceWorld } from './types.ts';

export type DicePlay = Play<DiceTypes>;

const CLOSING_TURNS = 3;

export function activePlayer(world: DiceWorld): DicePlayer {
  return itemAt(world.players, world.active);
}

/** The others who are still running, in seat order after the active player. */
export function rivals({ players, active }: DiceWorld): Seat[] {
  return players
    .map((_, offset) => (active + offset) % players.length)
    .filter((seat) => seat !== active && itemAt(players, seat).status === 'running');
}

/** The active player leaves the game, and their dice with them. */
export function leave(world: DiceWorld, status: 'safe' | 'dead'): void {
  const player = activePlayer(world);
  world.outOfPlay += player.mob + player.graveyard;
  Object.assign(player, { status, mob: 0, graveyard: 0, turnsLeft: null });
}

function reachSafety(play: DicePlay): void {
  const { world } = play;
  const player = world.active;
  leave(world, 'safe');
  if (world.winner !== null) {
    play.emit({ kind: 'escaped', rule: 'closing-rounds', player });
    return;
  }
  world.winner = player;
  for (const seat of rivals(world)) itemAt(world.players, seat).turnsLeft = CLOSING_TURNS;
  play.emit({ kind: 'won', rule: 'winning', player });
}

export function startTurn(play: DicePlay): void {
  const { world } = play;
  play.emit({ kind: 'turn-started', rule: 'turn', player: world.active, round: world.round });
  if (activePlayer(world).mob === 0) reachSafety(play);
  else play.schedule({ kind: 'roll' });
  play.schedule({ kind: 'end-turn' });
}

function outcomeOf({ players, winner }: DiceWorld): Outcome {
  if (winner === null) return { result: 'lost', cause: 'zombie meat', rule: 'zombie-meat' };
  const cause = players.every(({ status }) => status === 'safe') ? 'all escaped' : 'some escaped';
  return { result: 'won', cause, rule: 'winning', winners: [winner] };
}

function countClosingTurn(play: DicePlay): void {
  const player = activePlayer(play.world);
  if (player.turnsLeft === null) return;
  player.turnsLeft--;
  if (player.turnsLeft > 0) return;
  if (player.mob === 0) {
    reachSafety(play);
    return;
  }
  leave(play.world, 'dead');
  play.emit({ kind: 'overrun', rule: 'closing-rounds', player: play.world.active });
}

export function endTurn(play: DicePlay): void {
  const { world } = play;
  countClosingTurn(play);
  const next = rivals(world)[0] ?? world.active;
  if (itemAt(world.players, next).status !== 'running') {
    play.finish(outcomeOf(world));
    return;
  }
  const placeInRound = (seat: Seat): number =>
    (seat - world.first + world.players.length) % world.players.length;
  if (placeInRound(next) <= placeInRound(world.active)) world.round++;
  world.active = next;
  play.schedule({ kind: 'start-turn' });
}
